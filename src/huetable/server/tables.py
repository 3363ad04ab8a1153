"""The HTTP routes that open, join and set up a table."""

from starlette.requests import Request
from starlette.responses import Response

from huetable.server.guards import Guards
from huetable.server.http import json_response, read_json
from huetable.tables import access, lobby
from huetable.tables.errors import RefusedError
from huetable.tables.hall import Hall
from huetable.tables.replies import Seated
from huetable.tables.requests import ChooseGame, JoinTable, OpenTable
from huetable.tables.table import Draft, Table


class TableRoutes:
    def __init__(self, hall: Hall, guards: Guards) -> None:
        self._hall = hall
        self._guards = guards

    async def open(self, request: Request) -> Response:
        await self._guards.allow_new_table(request)
        return json_response(await self._hall.open_table(await read_json(request, OpenTable)), 201)

    async def join(self, request: Request) -> Response:
        body = await read_json(request, JoinTable)
        room, token = await self._guards.room(request), access.new_token()
        await room.change(lambda draft: lobby.join(draft, body.name, token))
        return json_response(Seated(room.table.code, token), 201)

    async def choose_game(self, request: Request) -> Response:
        body = await read_json(request, ChooseGame)
        room = await self._guards.room(request, _token(request))

        def decide(draft: Draft) -> None:
            _require_host(request, draft.table)
            kept = draft.table.options.get("custom") if body.keep_cards else None
            lobby.choose_game(draft, body.game, {**body.options, "custom": kept} if kept else body.options)

        await room.change(decide)
        return json_response({})

    async def cards(self, request: Request) -> Response:
        room = await self._guards.room(request, _token(request))
        _require_host(request, room.table)
        return json_response(room.table.options.get("custom", []))

    async def record(self, request: Request) -> Response:
        finished = (await self._guards.room(request, _token(request))).table.finished
        if finished is None:
            raise RefusedError("no_record", "No game has been finished at this table yet.")
        return json_response(finished.record())


def _token(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else None


def _require_host(request: Request, table: Table) -> None:
    access.require_host(table, access.holder(table, _token(request) or "").id)
