"""The routes that open, join and set up a table."""

from huetable.games.errors import MalformedError
from huetable.tables.api.limits import Limits
from huetable.tables.calls import MAX_BODY, Call, Reply
from huetable.tables.messages.replies import Seated
from huetable.tables.messages.requests import ChooseGame, JoinTable, OpenTable
from huetable.tables.model import access, seats
from huetable.tables.model.table import Draft, Table
from huetable.tables.plugin import Decision
from huetable.tables.runtime.overviews import Overviews
from huetable.tables.runtime.room import Room
from huetable.tables.runtime.tables import Tables


class TableRoutes:
    def __init__(self, tables: Tables, limits: Limits) -> None:
        self._tables = tables
        self._limits = limits

    async def open(self, call: Call) -> Reply:
        await self._limits.allow_new_table(call.address)
        seated = await self._tables.open_table(await call.json(OpenTable, MAX_BODY))
        self._limits.bill(self._tables.rooms[seated.code], call.address)
        return Reply.of(seated, 201)

    async def join(self, call: Call) -> Reply:
        body = await call.json(JoinTable)
        room, token = await self._limits.room(call.address, call.params["code"]), access.new_token()
        await self._change(call, room, lambda draft: seats.join(draft, body.name, token, body.wait))
        return Reply.of(Seated(room.table.code, token), 201)

    async def choose_game(self, call: Call) -> Reply:
        body = await call.json(ChooseGame, MAX_BODY)
        room = await self._room(call)

        async def decide(draft: Draft) -> None:
            _require_host(call, draft.table)
            if body.as_before and body.game in draft.table.setups and body.game != draft.table.game:
                await self._tables.choose_again(draft, body.game)
            else:
                await self._tables.choose_game(draft, body.game, body.options, body.keep_cards)

        await self._change(call, room, decide)
        return Reply.of({})

    async def cards(self, call: Call) -> Reply:
        room = await self._room(call)
        _require_host(call, room.table)
        return Reply.of(room.table.own_cards)

    async def record(self, call: Call) -> Reply:
        game = call.query.get("game")
        number = None if game is None else game_number(game)
        room = await self._room(call)
        overviews = Overviews(self._tables, lambda: call.turn("records"))
        return Reply.of(await overviews.record(room.table.code, number, [call.token or ""]))

    async def games(self, call: Call) -> Reply:
        room = await self._room(call)
        return Reply.of({"games": room.table.games})

    async def _room(self, call: Call) -> Room:
        return await self._limits.room(call.address, call.params["code"], call.token)

    async def _change(self, call: Call, room: Room, decide: Decision) -> None:
        self._limits.allow_storing(room, call.address)
        await room.change(decide)
        self._limits.bill(room, call.address)


def game_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise MalformedError("malformed", "`game` must be a game's number, from 1.")
    return int(text)


def _require_host(call: Call, table: Table) -> None:
    access.require_host(table, access.holder(table, call.token or "").id)
