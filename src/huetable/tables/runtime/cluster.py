"""Keeping one node's rooms in step with the other nodes. With a store of its own, a node has none."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from huetable.store.log import Store
from huetable.tables.runtime.audience import Here
from huetable.tables.runtime.clock import Clock
from huetable.tables.runtime.peers import HEARTBEAT, Peers
from huetable.tables.runtime.room import Room
from huetable.tables.runtime.tasks import Tasks

#: Seconds between looks for entries of which no notice came.
POLL = 2


class Cluster:
    def __init__(
        self,
        store: Store,
        rooms: Mapping[str, Room],
        unload: Callable[[str], Awaitable[None]],
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._unload = unload
        self._tasks = tasks
        self._peers = Peers(clock)
        self._unannounced: set[str] = set()
        self._announcing = asyncio.Lock()

    def start(self) -> None:
        if self._store.shared:
            self._store.listener = self
            self._tasks.every(POLL, self._poll)
            self._tasks.every(HEARTBEAT, self._heartbeat)

    async def close(self) -> None:
        self._store.listener = None
        await self._announce()

    def appended(self, code: str, length: int) -> None:
        room = self._rooms.get(code)
        if room and length > room.table.version:
            self._tasks.spawn(room.catch_up(length))

    def announced(self, payload: str) -> None:
        self.recount(self._peers.hear(payload))

    def recount(self, codes: list[str]) -> None:
        for code in codes:
            if room := self._rooms.get(code):
                room.audience.elsewhere = self._peers.at(code)
                room.audience.recount()
                self._tasks.spawn(room.audience.tell_presence())

    def announce_soon(self, code: str) -> None:
        if self._store.shared:
            self._unannounced.add(code)
            self._tasks.spawn(self._announce())

    async def _poll(self) -> None:
        codes = list(self._rooms)
        lengths = await self._store.lengths(codes)
        for code in codes:
            if code in lengths:
                self.appended(code, lengths[code])
            else:
                await self._unload(code)

    async def _heartbeat(self) -> None:
        self.recount(self._peers.forget_silent())
        self._unannounced.update(code for code, room in self._rooms.items() if room.audience.clients)
        await self._announce()

    async def _announce(self) -> None:
        async with self._announcing:  # In order, so that old news never arrives last.
            codes, self._unannounced = self._unannounced, set()
            rooms, nobody = self._rooms, Here(frozenset(), 0)
            tables = {code: rooms[code].audience.here() if code in rooms else nobody for code in codes}
            for notice in self._peers.notices(tables):
                await self._store.announce(notice)
