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
from huetable.store.errors import UnavailableError
from huetable.store.queries import Entry

T = TypeVar("T")

#: The most rows that one statement handles, so that no other waits long.
PAGE = 500

logger = logging.getLogger(__name__)


class Listener(Protocol):
    """Hears from the other nodes. Any of it may be lost."""

    def appended(self, code: str, length: int) -> None: ...

    def announced(self, payload: str) -> None: ...


def cause_of(error: BaseException) -> str:
    """The driver's own words, without the statement and its values."""
    return str(getattr(error, "orig", None) or error) or type(error).__name__


class Store(ABC):
    #: Whether other processes write to it too.
    shared = False
    _failures: tuple[type[Exception], ...] = (SQLAlchemyError, OSError)

    def __init__(self) -> None:
        self.listener: Listener | None = None
        self.commits = 0
        self._waiting: list[tuple[Entry, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._last_failure: str | None = None

    @abstractmethod
    async def open(self) -> None:
        """Connect and migrate. Raises `UnusableError`."""

    async def close(self) -> None:
        if self._writer:
            await self._writer

    @abstractmethod
    async def announce(self, payload: str) -> None:
        """Tell the other nodes something that is not worth keeping, in under 7,000 bytes."""

    @abstractmethod
    async def _transact(self, work: Callable[[Connection], T]) -> T: ...

    @abstractmethod
    async def _insert(self, entries: Sequence[Entry]) -> None:
        """Commit all of them, or none."""

    async def create(self, first: Entry) -> bool:
        """Begin a table's log. False if its code is taken."""
        try:
            await self._run(partial(queries.create, first=first))
        except IntegrityError:
            return False
        return True

    def append(self, entry: Entry) -> asyncio.Future[bool]:
        """True once the entry is on disk. False if its position is taken, or its table deleted."""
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

    async def lengths(self, codes: Sequence[str]) -> dict[str, int]:
        """How many entries each of these tables has. A deleted one is left out."""
        found: dict[str, int] = {}
        for start in range(0, len(codes), PAGE):
            found |= await self._run(partial(queries.lengths, codes=codes[start : start + PAGE]))
        return found

    async def count(self) -> int:
        return await self._run(queries.count)

    async def delete_idle(self, before: float) -> list[str]:
        """Delete the tables whose last entry is older than `before`, and give their codes."""
        deleted: list[str] = []
        while codes := await self._run(partial(queries.delete_idle, before=before, limit=50)):
            deleted += codes
        return deleted

    async def _run(self, work: Callable[[Connection], T]) -> T:
        with self._failing_clearly():
            return await self._transact(work)

    async def _write(self) -> None:
        """Whatever arrives during one commit shares the next."""
        while self._waiting:
            group, self._waiting = self._waiting[:PAGE], self._waiting[PAGE:]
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
