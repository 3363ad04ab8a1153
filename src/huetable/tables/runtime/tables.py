"""The tables in memory, on a node or in a page's worker: opening them, finding them, and sitting down."""

import asyncio
import logging
from collections.abc import Mapping
from random import Random
from typing import Any

from huetable.games.errors import MalformedError
from huetable.games.registry import game_named
from huetable.store.entries import Log
from huetable.tables.messages.replies import Seated
from huetable.tables.messages.requests import OpenTable
from huetable.tables.model import access, lobby, seats
from huetable.tables.model.table import Draft, Table
from huetable.tables.plugin import Plugin
from huetable.tables.runtime.archive import Archive
from huetable.tables.runtime.audience import Client
from huetable.tables.runtime.autoplay import Autoplay
from huetable.tables.runtime.clock import Clock
from huetable.tables.runtime.room import Room
from huetable.tables.runtime.session import Session
from huetable.tables.runtime.tasks import Tasks

logger = logging.getLogger(__name__)


class Tables:
    def __init__(
        self,
        log: Log,
        plugins: Mapping[str, Plugin],
        clock: Clock,
        rng: Random,
        bot_pause: float,
        host_away: float,
    ) -> None:
        self.log = log
        self.plugins = plugins
        self.clock = clock
        self.archive = Archive(log, clock)
        self.rooms: dict[str, Room] = {}
        self._rng = rng
        self._bot_pause = bot_pause
        self._host_away = host_away
        self._tasks = Tasks(clock)
        self._autoplays: dict[str, Autoplay] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}

    def new_code(self) -> str:
        return access.new_code(self._rng)

    def read_code(self, typed: str) -> str:
        return access.read_code(typed)

    async def open_table(self, request: OpenTable) -> Seated:
        token = access.new_token()
        while True:
            empty = Table(self.new_code())
            draft = Draft(empty, self.clock.now())
            await self.choose_game(draft, request.game, request.options or {})
            seats.join(draft, request.name, token)
            if table := await self.archive.write(empty, draft):
                self._adopt(table).unbilled = table.size
                logger.info("Table opened", extra={"game": request.game})
                return Seated(table.code, token)

    async def choose_game(
        self, draft: Draft, name: str, options: dict[str, Any], keep_cards: bool = False
    ) -> None:
        game = game_named(name)
        if name not in self.plugins:
            raise MalformedError("unknown_game", f"The {name} has no tables: it runs on the player's device.")
        # Hundreds of cards take a while to check.
        await asyncio.to_thread(lobby.choose_game, draft, game, options, keep_cards)

    async def choose_again(self, draft: Draft, name: str) -> None:
        """A game of the table's `setups`."""
        cards = await self.archive.cards(draft.table.code, draft.table.setups[name].cards_at)
        await asyncio.to_thread(lobby.choose_again, draft, game_named(name), cards)

    async def room(self, typed_code: str) -> Room:
        """The table with this code, up to date. Those who ask while it loads share the one load."""
        code = self.read_code(typed_code)
        if (room := self.rooms.get(code)) is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            room = await asyncio.shield(self._loading[code])
        room.used_at = self.clock.now()
        if self.log.shared:
            await room.catch_up()
        return room

    async def enter(self, room: Room, client: Client, token: str | None = None) -> Session:
        await room.enter(client, token)
        self._announce(room.table.code)
        return Session(room, client, self.plugins, self._rng, lambda: self._announce(room.table.code))

    async def leave(self, room: Room, client: Client) -> None:
        await room.leave(client)
        self._announce(room.table.code)

    async def _load(self, code: str) -> Room:
        try:
            return self._adopt(await self.archive.load(code))
        finally:
            del self._loading[code]

    def _adopt(self, table: Table) -> Room:
        if table.code not in self.rooms:
            room = Room(table, self.archive, self.clock, self._tasks, self._host_away)
            autoplay = Autoplay(room, self.plugins, self._bot_pause, self.clock)
            self.rooms[table.code], self._autoplays[table.code] = room, autoplay
            room.on_change = autoplay.wake
            autoplay.wake()
        return self.rooms[table.code]

    def _announce(self, code: str) -> None:
        """Who is at this table has changed, which other nodes may want to know."""
