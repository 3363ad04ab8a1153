"""What both databases do alike: an append-only log for each table, with grouped commits."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Protocol, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from huetable.store import queries
from huetable.store.entries import Entry, Summary
from huetable.store.errors import UnavailableError

T = TypeVar("T")

#: The most rows that one statement handles, so that no other waits long.
PAGE = 250
#: A commit costs as much as several moves. So while tables share commits, each waits this long for more.
GATHER_SECONDS = 0.005

logger = logging.getLogger(__name__)


class Listener(Protocol):
    """Hears from the other nodes. Any of it may be lost."""

    def appended(self, code: str, length: int) -> None: ...

    def announced(self, payload: str) -> None: ...


def cause_of(error: BaseException) -> str:
    """The driver's own words, without the statement and its values."""
    return str(getattr(error, "orig", None) or error) or type(error).__name__


class Store(ABC):
    """A `Log`, and what a node needs besides to look after it."""

    shared = False
    _failures: tuple[type[Exception], ...] = (SQLAlchemyError, OSError)

    def __init__(self) -> None:
        self.listener: Listener | None = None
        self.commits = 0
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._busy = False
        self._last_failure: str | None = None

    @abstractmethod
    async def open(self, visiting: bool = False) -> None:
        """Connect and migrate. Raises `UnusableError`.

        A command that is only `visiting` may do so beside a server, and neither makes nor migrates a store.
        """

    async def close(self) -> None:
        if self._writer:
            await self._writer

    @abstractmethod
    async def announce(self, payload: str) -> None:
        """Tell the other nodes something that is not worth keeping, in under 7,000 bytes."""

    @abstractmethod
    async def _execute(self, work: Callable[[Connection], T], atomic: bool) -> T:
        """Each statement commits by itself, unless the work is `atomic`."""

    @abstractmethod
    async def _insert(self, entries: Sequence[Entry]) -> None:
        """Commit all of them, or none."""

    async def create(self, first: Entry) -> bool:
        try:
            await self._run(partial(queries.create, first=first), atomic=True)
        except IntegrityError:
            return False
        return True

    def append(self, entry: Entry) -> asyncio.Future[bool]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, done))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())
        return done

    async def read(self, code: str, start: int = 0) -> AsyncIterator[Entry]:
        while page := await self._run(partial(queries.read, code=code, start=start, limit=PAGE)):
            for entry in page:
                yield entry
            if len(page) < PAGE:
                return
            start = page[-1].position + 1

    async def entry(self, code: str, position: int) -> Entry | None:
        found = await self._run(partial(queries.read, code=code, start=position, limit=1))
        return found[0] if found and found[0].position == position else None

    async def game_end(self, code: str, number: int | None = None) -> Entry | None:
        return await self._run(partial(queries.game_end, code=code, number=number))

    async def last_snapshot(self, code: str) -> Entry | None:
        return await self._run(partial(queries.last_snapshot, code=code))

    async def lengths(self, codes: Sequence[str]) -> dict[str, int]:
        """How many entries each of these tables has. A deleted one is left out."""
        found: dict[str, int] = {}
        for start in range(0, len(codes), PAGE):
            found |= await self._run(partial(queries.lengths, codes=codes[start : start + PAGE]))
        return found

    async def summaries_of(self, codes: Sequence[str]) -> dict[str, Summary]:
        return await self._run(partial(queries.summaries_of, codes=codes))

    async def usage(self, codes: Sequence[str]) -> dict[str, tuple[int, int]]:
        """Each table's bytes and finished games. It reads every entry, so it is not for a server."""
        return await self._run(partial(queries.usage, codes=codes))

    async def count(self) -> int:
        return await self._run(queries.count)

    async def summaries(self) -> AsyncIterator[list[Summary]]:
        """Every table, a page at a time. Each page goes on from where the last one stopped."""
        after = ""
        while page := await self._run(partial(queries.summaries, after=after, limit=PAGE)):
            yield page
            after = page[-1].code

    async def delete_idle(self, now: float, seconds: float) -> AsyncIterator[str]:
        """Delete the tables that have been idle for their share of `seconds`, and give their codes."""
        async for page in self.summaries():
            for code in await self.delete([t for t in page if t.changed_at + t.keep * seconds < now]):
                yield code

    async def delete(self, tables: Sequence[Summary]) -> list[str]:
        """Delete those that have not changed meanwhile. Each goes whole, in one statement."""
        deleted: list[str] = []
        batch: list[Summary] = []
        for table in tables:
            batch.append(table)
            if table is tables[-1] or len(batch) >= 50 or sum(each.length for each in batch) >= PAGE:
                deleted += await self._delete(batch)
                batch = []
        return deleted

    async def read_clock(self) -> float:
        return await self._run(queries.read_clock)

    async def save_clock(self, seconds: float) -> float:
        """The latest reading that any node has saved."""
        return await self._run(partial(queries.save_clock, seconds=seconds))

    async def old_tables(self) -> AsyncIterator[str]:
        """The tables that were begun in format 1, and have not been marked as converted."""
        after = ""
        while codes := await self._run(partial(queries.old_tables, after=after, limit=PAGE)):
            for after in codes:
                yield after

    async def add_snapshot(self, entry: Entry) -> None:
        await self._run(partial(queries.add_snapshot, entry=entry))

    async def mark_converted(self, code: str) -> None:
        await self._run(partial(queries.mark_converted, code=code))

    async def _delete(self, tables: Sequence[Summary]) -> list[str]:
        return await self._run(partial(queries.delete, tables=tables))

    async def _run(self, work: Callable[[Connection], T], atomic: bool = False) -> T:
        with self._failing_clearly():
            return await self._execute(work, atomic)

    async def _write(self) -> None:
        """Whatever arrives during one commit shares the next."""
        while self._waiting:
            if self._busy:
                await asyncio.sleep(GATHER_SECONDS)
            group, self._waiting = self._waiting[:PAGE], self._waiting[PAGE:]
            self._busy = len(group) > 1
            try:
                await self._commit(group)
            except Exception as error:  # noqa: BLE001 - it is raised in each caller
                for _, done in group:
                    if not done.done():
                        done.set_exception(error)
        self._writer = None

    async def _commit(self, group: list[tuple[Entry, asyncio.Future[bool]]]) -> None:
        try:
            with self._failing_clearly():
                await self._insert([entry for entry, _ in group])
        except IntegrityError:
            if len(group) > 1:  # Another node won a race. Find out which.
                await self._commit(group[: len(group) // 2])
                await self._commit(group[len(group) // 2 :])
                return
            written = False
        else:
            written, self._last_failure = True, None
            self.commits += 1
        for _, done in group:
            if not done.done():
                done.set_result(written)

    @contextmanager
    def _failing_clearly(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except self._failures as error:
            cause = cause_of(error)
            if cause != self._last_failure:
                logger.error("The database is unavailable", extra={"cause": cause})
            self._last_failure = cause
            raise UnavailableError(cause) from None
