"""Every route that no game owns."""

import logging
import time
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Mount, Route, Router, WebSocketRoute
from starlette.types import ASGIApp, ExceptionHandler

from huetable.server import metrics, records
from huetable.server.guards import Guards
from huetable.server.http import ZIPPED, json_response, refusal_response
from huetable.server.messages import REFUSAL_TYPES
from huetable.server.middleware import GuardedApp
from huetable.server.overview import OverviewRoutes
from huetable.server.pages import SITE_PAGES, Files, site_page, solo_pages, stray_page
from huetable.server.phones import Phones
from huetable.server.settings import Settings
from huetable.server.socket import TableSocket
from huetable.server.tables import TableRoutes
from huetable.tables.messages.replies import ErrorMessage
from huetable.tables.runtime.manager import TableManager

SOCKET = "/api/tables/{code}/socket"

logger = logging.getLogger(__name__)


def create_app(settings: Settings, manager: TableManager, phones: Phones) -> ASGIApp:
    guards = Guards(settings, manager)
    metrics.TABLES.set_function(lambda: len(manager.rooms))
    metrics.CONNECTIONS.set_function(lambda: guards.connections)
    tables, overview = TableRoutes(manager, guards), OverviewRoutes(manager, guards)
    page = partial(site_page, settings)
    routes = [
        Route("/api/tables", tables.open, methods=["POST"]),
        Route("/api/tables/overview", overview.overview, methods=["POST"], middleware=ZIPPED),
        Route("/api/tables/{code}/players", tables.join, methods=["POST"]),
        Route("/api/tables/{code}/game", tables.choose_game, methods=["PUT"]),
        Route("/api/tables/{code}/cards", tables.cards),
        Route("/api/tables/{code}/record", tables.record),
        Route("/api/tables/{code}/games", tables.games),
        Route("/api/tables/{code}/games/{number}", overview.played_game, methods=["POST"]),
        Route(SOCKET, _NotUpgraded().answer),
        Route("/api/replay", records.replay, methods=["POST"]),
        *(route for plugin in manager.plugins.values() for route in plugin.routes()),
        *phones.routes(),
        Route("/healthz", partial(_health, manager)),
        Route("/metrics", partial(_metrics, phones)),
        *(
            Route(path, page, middleware=ZIPPED)
            for path in (*SITE_PAGES, "/t/{code}", "/t/{code}/{rest:path}")
        ),
        *(Route(f"/{name}", partial(_add_slash, settings.root_path, name)) for name in solo_pages()),
        *(Mount(f"/{name}", Files(name), middleware=ZIPPED) for name in solo_pages()),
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
    return refusal_response(error)


async def _abandoned(_request: Request, _error: Exception) -> Response:
    return Response(status_code=400)  # Nobody is there to read it.


async def _not_found(settings: Settings, request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    for_api = f"{request.scope['path']}/".startswith("/api/")
    if error.status_code == 404 and request.method in ("GET", "HEAD") and not for_api:
        return stray_page(settings, request)
    return json_response(ErrorMessage("not_found", "There is no such page or request."), error.status_code)
