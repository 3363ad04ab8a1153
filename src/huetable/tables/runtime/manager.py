"""All the tables that one node has in memory: opening them, finding them, and letting them go."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from huetable.games.errors import MalformedError
from huetable.games.registry import game_named
from huetable.store.log import Store
from huetable.tables.errors import RefusedError
from huetable.tables.messages.replies import Seated
from huetable.tables.messages.requests import OpenTable
from huetable.tables.model import access, lobby, seats
from huetable.tables.model.table import Draft, Table
from huetable.tables.plugin import Plugin
from huetable.tables.runtime.alarms import SURVEY, Alarms
from huetable.tables.runtime.archive import Archive
from huetable.tables.runtime.audience import Client
from huetable.tables.runtime.autoplay import Autoplay
from huetable.tables.runtime.clock import Clock
from huetable.tables.runtime.cluster import Cluster
from huetable.tables.runtime.room import Room
from huetable.tables.runtime.session import Session
from huetable.tables.runtime.tasks import Tasks

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    bot_pause: float
    #: How long a host must be offline before another player may take the role.
    host_away: float
    #: How long a table stays in memory with nobody connected, and in the store with no change.
    unload_after: float
    delete_after: float


class TableManager:
    def __init__(
        self, store: Store, plugins: Mapping[str, Plugin], timing: Timing, clock: Clock, rng: Random
    ) -> None:
        self.store = store
        self.plugins = plugins
        self.archive = Archive(store, clock)
        self.rooms: dict[str, Room] = {}
        self._timing = timing
        self.clock = clock
        self._rng = rng
        self._tasks = Tasks(clock)
        self._cluster = Cluster(store, self.rooms, self._unload, clock, self._tasks)
        self._alarms = Alarms(store, self.archive, self.rooms, self.room, clock, self._tasks)
        self._autoplays: dict[str, Autoplay] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def start(self) -> None:
        self.clock.catch_up(await self.store.read_clock())
        self._tasks.every(5 if self.store.shared else 60, self.save_clock)
        self._tasks.every(min(30, self._timing.unload_after), self._unload_idle)
        self._tasks.every(3600, self._convert_old_tables)
        self._tasks.every(SURVEY, self._alarms.survey)
        if self._timing.delete_after:
            self._tasks.every(min(3600, self._timing.delete_after), self._delete_idle)
        self._cluster.start()

    async def close(self) -> None:
        for code in list(self.rooms):
            await self._unload(code)
        self._alarms.close()
        await self._tasks.close()
        await self._cluster.close()
        await self.save_clock()

    async def save_clock(self) -> None:
        """Raises `UnavailableError` if the store cannot be written."""
        self.clock.catch_up(await self.store.save_clock(self.clock.now()))

    async def open_table(self, request: OpenTable) -> Seated:
        token = access.new_token()
        while True:
            empty = Table(access.new_code(self._rng))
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
        code = access.read_code(typed_code)
        if (room := self.rooms.get(code)) is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            room = await asyncio.shield(self._loading[code])
        room.used_at = self.clock.now()
        if self.store.shared:
            await room.catch_up()
        return room

    async def enter(self, room: Room, client: Client, token: str | None = None) -> Session:
        await room.enter(client, token)
        self._cluster.announce_soon(room.table.code)
        return Session(
            room, client, self.plugins, self._rng, lambda: self._cluster.announce_soon(room.table.code)
        )

    async def leave(self, room: Room, client: Client) -> None:
        await room.leave(client)
        self._cluster.announce_soon(room.table.code)

    async def _load(self, code: str) -> Room:
        try:
            return self._adopt(await self.archive.load(code))
        finally:
            del self._loading[code]

    def _adopt(self, table: Table) -> Room:
        if table.code not in self.rooms:
            room = Room(table, self.archive, self.clock, self._tasks, self._timing.host_away)
            autoplay = Autoplay(room, self.plugins, self._timing.bot_pause, self.clock)
            self.rooms[table.code], self._autoplays[table.code] = room, autoplay
            room.on_change = autoplay.wake
            autoplay.wake()
            self._cluster.recount([table.code])
        return self.rooms[table.code]

    async def _unload(self, code: str) -> None:
        if room := self.rooms.pop(code, None):
            self._autoplays.pop(code).stop()
            room.on_change = lambda: None
            await room.audience.close()

    async def _unload_idle(self) -> None:
        limit = self.clock.now() - self._timing.unload_after
        for code, room in list(self.rooms.items()):
            if not room.audience.clients and room.used_at < limit:
                await self._unload(code)
                self._alarms.set(room.table)

    async def _delete_idle(self) -> None:
        count = 0
        async for code in self.store.delete_idle(self.clock.now(), self._timing.delete_after):
            await self._unload(code)
            count += 1
        if count:
            logger.info("Idle tables deleted", extra={"count": count})

    async def _convert_old_tables(self) -> None:
        """Give format 1's finished games their snapshots and records, before any rule can change."""
        async for code in self.store.old_tables():
            try:
                await self.archive.load(code)
            except RefusedError:
                continue  # It is damaged, or has just been deleted.
            await self.store.mark_converted(code)
