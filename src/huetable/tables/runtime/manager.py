"""What a node does for its tables besides: other nodes, slow games, and letting idle ones go."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from huetable.store.log import Store
from huetable.tables.errors import RefusedError
from huetable.tables.model.table import Table
from huetable.tables.plugin import Plugin
from huetable.tables.runtime.alarms import SURVEY, Alarms
from huetable.tables.runtime.clock import Clock
from huetable.tables.runtime.cluster import Cluster
from huetable.tables.runtime.room import Room
from huetable.tables.runtime.tables import Tables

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


class TableManager(Tables):
    def __init__(
        self, store: Store, plugins: Mapping[str, Plugin], timing: Timing, clock: Clock, rng: Random
    ) -> None:
        super().__init__(store, plugins, clock, rng, timing.bot_pause, timing.host_away)
        self.store = store
        self._timing = timing
        self._cluster = Cluster(store, self.rooms, self._unload, clock, self._tasks)
        self._alarms = Alarms(store, self.archive, self.rooms, self.room, clock, self._tasks)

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

    def _adopt(self, table: Table) -> Room:
        room = super()._adopt(table)
        self._cluster.recount([table.code])
        return room

    def _announce(self, code: str) -> None:
        self._cluster.announce_soon(code)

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
