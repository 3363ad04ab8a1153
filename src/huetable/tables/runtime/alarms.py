"""Slow games go on while nobody has them open: an alarm loads each when a move is due that nobody sends."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from huetable.store.log import Store
from huetable.tables.errors import RefusedError
from huetable.tables.model.table import Table
from huetable.tables.runtime.archive import KEEP_SLOW, Archive
from huetable.tables.runtime.autoplay import automatic_seat
from huetable.tables.runtime.clock import Clock, Timer
from huetable.tables.runtime.deadlines import deadline, grace_to_note
from huetable.tables.runtime.room import Room
from huetable.tables.runtime.tasks import Tasks

#: Seconds between looks through the store. The shortest slow turn is far longer.
SURVEY = 3600


class _Alarm(NamedTuple):
    #: The table's version, and `Clock.steady_since`.
    set_for: tuple[int, float]
    timer: Timer | None


class Alarms:
    def __init__(
        self,
        store: Store,
        archive: Archive,
        rooms: Mapping[str, Room],
        load: Callable[[str], Awaitable[Room]],
        clock: Clock,
        tasks: Tasks,
    ) -> None:
        self._store = store
        self._archive = archive
        self._rooms = rooms
        self._load = load
        self._clock = clock
        self._tasks = tasks
        self._alarms: dict[str, _Alarm] = {}

    def set(self, table: Table) -> None:
        """For a table that is not in memory."""
        self._cancel(table.code)
        if table.house.slow and table.in_progress:
            code, now = table.code, self._clock.now()
            due = deadline(table, self._clock) if automatic_seat(table) is None else now
            timer = None if due is None else self._clock.call_later(due - now, lambda: self._ring(code))
            self._alarms[code] = _Alarm((table.version, self._clock.steady_since()), timer)

    async def survey(self) -> None:
        """Find the slow games that an earlier run or another node has left. The date may have jumped too."""
        gone = set(self._alarms)
        async for page in self._store.summaries():
            for table in page:
                if table.keep >= KEEP_SLOW:
                    gone.discard(table.code)
                    await self._look_at(table.code, table.length)
        for code in gone:
            self._cancel(code)

    def close(self) -> None:
        for code in list(self._alarms):
            self._cancel(code)

    async def _look_at(self, code: str, version: int) -> None:
        alarm = self._alarms.get(code)
        with suppress(RefusedError):  # It is damaged, or has just been deleted.
            if room := self._rooms.get(code):
                room.on_change()
                await self._note_grace(room.table)
            elif not alarm or alarm.set_for != (version, self._clock.steady_since()):
                self.set(table := await self._archive.load(code))
                await self._note_grace(table)

    async def _note_grace(self, table: Table) -> None:
        if grace_to_note(table, self._clock):
            room = await self._load(table.code)
            await room.change(lambda draft: draft.add(*grace_to_note(draft.table, self._clock)))

    def _ring(self, code: str) -> None:
        async def load() -> None:
            await self._load(code)

        del self._alarms[code]  # Should the load fail, the next survey finds the table again.
        self._tasks.spawn(load())

    def _cancel(self, code: str) -> None:
        if (alarm := self._alarms.pop(code, None)) and alarm.timer:
            alarm.timer.cancel()
