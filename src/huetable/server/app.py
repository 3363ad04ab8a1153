"""All that a node serves."""

import logging
import time
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Mount, Route, Router, WebSocketRoute
from starlette.types import ASGIApp, ExceptionHandler

from huetable.server import metrics
from huetable.server.guards import Guards
from huetable.server.http import ZIPPED, json_response, over_http, response_of
from huetable.server.middleware import GuardedApp
from huetable.server.pages import SITE_PAGES, Files, site_page, solo_pages, stray_page
from huetable.server.phones import Phones
from huetable.server.settings import Settings
from huetable.server.socket import TableSocket
from huetable.tables import api
from huetable.tables.api import SOCKET
from huetable.tables.calls import Reply
from huetable.tables.messages.reading import REFUSAL_TYPES
from huetable.tables.messages.replies import ErrorMessage
from huetable.tables.runtime.manager import TableManager

logger = logging.getLogger(__name__)


def create_app(settings: Settings, manager: TableManager, phones: Phones) -> ASGIApp:
    guards = Guards(settings, manager)
    metrics.TABLES.set_function(lambda: len(manager.rooms))
    metrics.CONNECTIONS.set_function(lambda: guards.connections)
    page = partial(site_page, settings)
    routes = [
        *map(over_http, api.routes(manager, guards)),
        Route(SOCKET, _NotUpgraded().answer),
        *phones.routes(),
        Route("/healthz", partial(_health, manager)),
        Route("/metrics", partial(_metrics, phones)),
        *(
            Route(path, page, middleware=ZIPPED)
            for path in (*SITE_PAGES, "/t/{code}", "/t/{code}/{rest:path}")
        ),
        *(Route(f"/{name}", partial(_add_slash, settings.root_path, name)) for name in solo_pages()),
        *(Mount(f"/{name}", Files(name), middleware=ZIPPED) for name in solo_pages()),
        Mount("/pocket", Files("pocket")),
        Mount("/", Files("site"), middleware=ZIPPED),
    ]
    handlers: dict[type[Exception], ExceptionHandler] = {
        HTTPException: partial(_not_found, settings),
        ClientDisconnect: _abandoned,
        **dict.fromkeys(REFUSAL_TYPES, _refused),
    }
    http = Starlette(routes=routes, exception_handlers=handlers)
    sockets = Router([WebSocketRoute(SOCKET, TableSocket(manager, guards))], redirect_slashes=False)
    return GuardedApp(http, sockets, settings.root_path, guards)


class _NotUpgraded:
    """A plain request for a socket's address is the mark of a proxy that drops the upgrade."""

    _logged_at: float | None = None

    async def answer(self, _request: Request) -> Response:
        advice = (
            "A request for a socket came with no Upgrade header. A proxy must pass on Upgrade and Connection."
        )
        if self._logged_at is None or time.monotonic() - self._logged_at > 60:
            self._logged_at = time.monotonic()
            logger.warning(advice)
        return json_response(ErrorMessage("not_found", advice), 426, {"Upgrade": "websocket"})


async def _health(manager: TableManager, _request: Request) -> Response:
    await manager.save_clock()  # A write, since a full disk can still be read.
    return json_response({"status": "ok"})


async def _metrics(phones: Phones, request: Request) -> Response:
    if phones.is_from_one(request):
        raise HTTPException(404)
    return metrics.report()


async def _add_slash(root_path: str, name: str, _request: Request) -> Response:
    return RedirectResponse(f"{root_path}/{name}/")


async def _refused(_request: Request, error: Exception) -> Response:
    assert isinstance(error, REFUSAL_TYPES)
    return response_of(Reply.refusing(error))


async def _abandoned(_request: Request, _error: Exception) -> Response:
    return Response(status_code=400)  # Nobody is there to read it.


async def _not_found(settings: Settings, request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    for_api = f"{request.scope['path']}/".startswith("/api/")
    if error.status_code == 404 and request.method in ("GET", "HEAD") and not for_api:
        return stray_page(settings, request)
    return json_response(ErrorMessage("not_found", "There is no such page or request."), error.status_code)
