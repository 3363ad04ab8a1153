"""All the tables that one node has in memory: opening them, finding them, and letting them go."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass

from huetable.bots.thinkers import Thinkers
from huetable.store.errors import UnavailableError
from huetable.store.log import Store
from huetable.store.queries import Entry
from huetable.tables import access, lobby
from huetable.tables.audience import Client, Here
from huetable.tables.autoplay import Autoplay
from huetable.tables.errors import RefusedError
from huetable.tables.facts import encode_facts
from huetable.tables.peers import HEARTBEAT, Peers
from huetable.tables.replies import Seated
from huetable.tables.requests import OpenTable
from huetable.tables.room import Room
from huetable.tables.table import Draft, Table

#: Seconds between looks for entries of which no notice came.
POLL = 2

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


class Hall:
    def __init__(self, store: Store, thinkers: Thinkers, timing: Timing) -> None:
        self.store = store
        self.thinkers = thinkers
        self.rooms: dict[str, Room] = {}
        self._timing = timing
        self._autoplays: dict[str, Autoplay] = {}
        self._peers = Peers()
        self._unannounced: set[str] = set()
        self._announcing = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self._every(min(30, self._timing.unload_after), self._unload_idle)
        if self._timing.delete_after:
            self._every(min(3600, self._timing.delete_after), self._delete_idle)
        if self.store.shared:
            self.store.listener = self
            self._every(POLL, self._poll)
            self._every(HEARTBEAT, self._heartbeat)

    async def close(self) -> None:
        self.store.listener = None
        for code in list(self.rooms):
            self._unload(code)
        with suppress(UnavailableError):
            await self._announce()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def open_table(self, request: OpenTable) -> Seated:
        token = access.new_token()
        while True:
            draft = Draft(Table(access.new_code()), time.time())
            lobby.choose_game(draft, request.game, request.options or {})
            lobby.join(draft, request.name, token)
            code = draft.table.code
            if await self.store.create(Entry(code, 0, draft.at, encode_facts(draft.facts))):
                self._adopt(Room(draft.committed(), self.store, self._timing.host_away))
                logger.info("Table opened", extra={"game": request.game})
                return Seated(code, token)

    async def room(self, typed_code: str) -> Room:
        """The table with this code, up to date."""
        code = access.read_code(typed_code)
        if code not in self.rooms:
            loaded = Room(Table(code), self.store, self._timing.host_away)
            await loaded.catch_up()
            if loaded.table.version == 0:
                raise access.no_table()
            self._adopt(loaded)
        room = self.rooms[code]
        room.used_at = time.time()
        if self.store.shared:
            await room.catch_up()
        return room

    def enter(self, room: Room, client: Client) -> None:
        room.enter(client)
        self._announce_soon(room.table.code)

    def leave(self, room: Room, client: Client) -> None:
        room.leave(client)
        self._announce_soon(room.table.code)

    def appended(self, code: str, length: int) -> None:
        room = self.rooms.get(code)
        if room and length > room.table.version:
            self._spawn(room.catch_up(length))

    def announced(self, payload: str) -> None:
        self._recount(self._peers.hear(payload))

    def _adopt(self, room: Room) -> None:
        code = room.table.code
        if code in self.rooms:  # Another request loaded it meanwhile.
            return
        self.rooms[code] = room
        self._autoplays[code] = autoplay = Autoplay(room, self.thinkers, self._timing.bot_pause)
        room.on_change = autoplay.wake
        autoplay.wake()
        self._recount([code])

    def _unload(self, code: str) -> None:
        if room := self.rooms.pop(code, None):
            self._autoplays.pop(code).stop()
            room.on_change = lambda: None
            room.audience.close()

    def _recount(self, codes: list[str]) -> None:
        for code in codes:
            if room := self.rooms.get(code):
                room.audience.elsewhere = self._peers.at(code)
                room.audience.recount()

    async def _unload_idle(self) -> None:
        limit = time.time() - self._timing.unload_after
        for code, room in list(self.rooms.items()):
            if not room.audience.clients and room.used_at < limit:
                self._unload(code)

    async def _delete_idle(self) -> None:
        codes = await self.store.delete_idle(time.time() - self._timing.delete_after)
        for code in codes:
            self._unload(code)
        if codes:
            logger.info("Idle tables deleted", extra={"count": len(codes)})

    async def _poll(self) -> None:
        codes = list(self.rooms)
        lengths = await self.store.lengths(codes)
        for code in codes:
            if code in lengths:
                self.appended(code, lengths[code])
            else:
                self._unload(code)

    async def _heartbeat(self) -> None:
        self._recount(self._peers.forget_silent())
        self._unannounced.update(code for code, room in self.rooms.items() if room.audience.clients)
        await self._announce()

    def _announce_soon(self, code: str) -> None:
        if self.store.shared:
            self._unannounced.add(code)
            self._spawn(self._announce())

    async def _announce(self) -> None:
        async with self._announcing:  # In order, so that old news never arrives last.
            codes, self._unannounced = self._unannounced, set()
            nobody = Here(frozenset(), 0)
            tables = {
                code: self.rooms[code].audience.here() if code in self.rooms else nobody for code in codes
            }
            for notice in self._peers.notices(tables):
                await self.store.announce(notice)

    def _every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        async def repeat() -> None:
            while True:
                await _try(chore())
                await asyncio.sleep(seconds)

        self._spawn(repeat())

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(_try(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())  # It may be cancelled before it has begun.


async def _try(chore: Awaitable[None]) -> None:
    """A chore that fails is done again at its next turn. The store and the room log their own failures."""
    try:
        await chore
    except (UnavailableError, RefusedError):
        pass
    except Exception:
        logger.exception("A background task failed")
