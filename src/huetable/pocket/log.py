"""Tables' logs in a browser's storage."""

from collections.abc import AsyncIterator, Awaitable, Sequence
from typing import Protocol, TypeVar

import msgspec

from huetable.store.entries import Entry, Summary
from huetable.store.errors import UnavailableError

T = TypeVar("T")

_read = msgspec.json.Decoder(Entry).decode


class Shelf(Protocol):
    """Texts, each under a code and a position. The worker's is in IndexedDB."""

    def add(self, code: str, position: int, text: str) -> Awaitable[bool]:
        """True once it is on disk. False if its place is taken."""

    def since(self, code: str, position: int) -> Awaitable[Sequence[str]]: ...

    def last(self, code: str) -> Awaitable[str | None]: ...


class DeviceLog:
    """A `Log`. Each tab has its own worker, and they settle a race as nodes do: by an entry's key."""

    shared = True

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    async def create(self, first: Entry) -> bool:
        return await self.append(first)

    async def append(self, entry: Entry) -> bool:
        return await _done(self._shelf.add(entry.code, entry.position, msgspec.json.encode(entry).decode()))

    async def read(self, code: str, start: int = 0) -> AsyncIterator[Entry]:
        for entry in await self._entries(code, start):
            yield entry

    async def entry(self, code: str, position: int) -> Entry | None:
        return next(iter(await self._entries(code, position)), None)

    async def game_end(self, code: str, number: int | None = None) -> Entry | None:
        ends = (each for each in reversed(await self._entries(code)) if each.game)
        return next((each for each in ends if number in (None, each.game)), None)

    async def last_snapshot(self, code: str) -> Entry | None:
        return next((each for each in reversed(await self._entries(code)) if each.snapshot), None)

    async def add_snapshot(self, entry: Entry) -> None:
        """A device has no log so old that it needs one."""

    async def summaries_of(self, codes: Sequence[str]) -> dict[str, Summary]:
        lasts = [_read(text) for code in codes if (text := await _done(self._shelf.last(code)))]
        return {last.code: Summary(last.code, last.position + 1, last.at, last.keep or 1) for last in lasts}

    async def _entries(self, code: str, start: int = 0) -> list[Entry]:
        return [_read(text) for text in await _done(self._shelf.since(code, start))]


async def _done(work: Awaitable[T]) -> T:
    try:
        return await work
    except Exception as error:  # JavaScript's errors are all of one class here.
        raise UnavailableError(str(error)) from error
