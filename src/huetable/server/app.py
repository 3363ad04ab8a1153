"""Every route."""

from functools import partial
from typing import get_args

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from huetable.server import cards, metrics, records
from huetable.server.front import Front
from huetable.server.guards import Guards
from huetable.server.http import json_response, refusal_response
from huetable.server.messages import REFUSAL_TYPES
from huetable.server.pages import Files, site_page
from huetable.server.settings import Settings
from huetable.server.socket import serve_socket
from huetable.server.tables import TableRoutes
from huetable.tables.hall import Hall
from huetable.tables.replies import ErrorMessage, SiteInfo
from huetable.words.prompts import deck
from huetable.words.verdict import Language


def create_app(settings: Settings, hall: Hall) -> ASGIApp:
    guards = Guards(settings, hall)
    metrics.TABLES.set_function(lambda: len(hall.rooms))
    metrics.CONNECTIONS.set_function(lambda: guards.connections)
    tables = TableRoutes(hall, guards)
    page = partial(site_page, settings.root_path)
    zipped = [Middleware(GZipMiddleware, compresslevel=6)]
    routes = [
        WebSocketRoute("/api/tables/{code}/socket", partial(serve_socket, hall, guards)),
        Route("/api/tables", tables.open, methods=["POST"]),
        Route("/api/tables/{code}/players", tables.join, methods=["POST"]),
        Route("/api/tables/{code}/game", tables.choose_game, methods=["PUT"]),
        Route("/api/tables/{code}/cards", tables.cards),
        Route("/api/tables/{code}/record", tables.record),
        Route("/api/replay", records.replay, methods=["POST"], middleware=zipped),
        Route("/api/review", partial(records.review, hall.thinkers), methods=["POST"]),
        Route("/api/cards", cards.read_list, methods=["POST"]),
        Route("/api/prompts/{language}", _prompts, middleware=zipped),
        Route("/api/site", lambda _: json_response(SiteInfo(settings.public_url, settings.loopback))),
        Route("/healthz", partial(_health, hall)),
        Route("/metrics", metrics.metrics),
        *(Route(path, page, middleware=zipped) for path in ("/", "/t/{code}", "/t/{code}/", "/replay")),
        Route("/mixer", lambda _: RedirectResponse(f"{settings.root_path}/mixer/")),
        WebSocketRoute("/{elsewhere:path}", _no_socket),
        Mount("/mixer", Files("mixer"), middleware=zipped),
        Mount("/", Files("site"), middleware=zipped),
    ]
    handlers = {HTTPException: _not_found} | dict.fromkeys(REFUSAL_TYPES, _refused)
    return Front(Starlette(routes=routes, exception_handlers=handlers), settings.root_path, guards)


def _prompts(request: Request) -> Response:
    language = request.path_params["language"]
    if language not in get_args(Language):
        raise HTTPException(404)
    return json_response(deck(language), headers={"Cache-Control": "max-age=3600"})


async def _health(hall: Hall, _request: Request) -> Response:
    await hall.store.lengths(["health"])
    return json_response({"status": "ok"})


async def _no_socket(socket: WebSocket) -> None:
    await socket.close()


async def _refused(_request: Request, error: Exception) -> Response:
    assert isinstance(error, REFUSAL_TYPES)
    return refusal_response(error)


async def _not_found(_request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return json_response(ErrorMessage("not_found", "There is no such page or request."), error.status_code)
