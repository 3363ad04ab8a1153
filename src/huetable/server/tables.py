"""The HTTP routes that open, join and set up a table."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response

from huetable.games.errors import MalformedError
from huetable.server.addresses import address_of
from huetable.server.guards import Guards
from huetable.server.http import MAX_BODY, json_response, read_json
from huetable.server.queues import FairQueue
from huetable.tables.messages.replies import Seated
from huetable.tables.messages.requests import ChooseGame, JoinTable, OpenTable
from huetable.tables.model import access, seats
from huetable.tables.model.table import Draft, Table
from huetable.tables.plugin import Decision
from huetable.tables.runtime.manager import TableManager
from huetable.tables.runtime.overviews import Overviews
from huetable.tables.runtime.room import Room


class TableRoutes:
    def __init__(self, manager: TableManager, guards: Guards) -> None:
        self._manager = manager
        self._guards = guards
        self._records = FairQueue()

    async def open(self, request: Request) -> Response:
        await self._guards.allow_new_table(request)
        seated = await self._manager.open_table(await read_json(request, OpenTable, MAX_BODY))
        self._guards.bill(self._manager.rooms[seated.code], address_of(request))
        return json_response(seated, 201)

    async def join(self, request: Request) -> Response:
        body = await read_json(request, JoinTable)
        room, token = await self._guards.room(request), access.new_token()
        await self._change(request, room, lambda draft: seats.join(draft, body.name, token, body.wait))
        return json_response(Seated(room.table.code, token), 201)

    async def choose_game(self, request: Request) -> Response:
        body = await read_json(request, ChooseGame, MAX_BODY)
        room = await self._guards.room(request, _token(request))

        async def decide(draft: Draft) -> None:
            _require_host(request, draft.table)
            if body.as_before and body.game in draft.table.setups and body.game != draft.table.game:
                await self._manager.choose_again(draft, body.game)
            else:
                await self._manager.choose_game(draft, body.game, body.options, body.keep_cards)

        await self._change(request, room, decide)
        return json_response({})

    async def cards(self, request: Request) -> Response:
        room = await self._guards.room(request, _token(request))
        _require_host(request, room.table)
        return json_response(room.table.own_cards)

    async def record(self, request: Request) -> Response:
        game = request.query_params.get("game")
        number = None if game is None else game_number(game)
        room = await self._guards.room(request, _token(request))
        overviews = Overviews(self._manager, partial(self._records.turn, request))
        return json_response(await overviews.record(room.table.code, number, [_token(request) or ""]))

    async def games(self, request: Request) -> Response:
        room = await self._guards.room(request, _token(request))
        return json_response({"games": room.table.games})

    async def _change(self, request: Request, room: Room, decide: Decision) -> None:
        self._guards.allow_storing(room, address_of(request))
        await room.change(decide)
        self._guards.bill(room, address_of(request))


def game_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise MalformedError("malformed", "`game` must be a game's number, from 1.")
    return int(text)


def _token(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else None


def _require_host(request: Request, table: Table) -> None:
    access.require_host(table, access.holder(table, _token(request) or "").id)
