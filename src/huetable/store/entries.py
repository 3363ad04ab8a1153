"""What a table needs of the place where it is kept: a database, or a browser's storage."""

from collections.abc import AsyncIterator, Awaitable, Sequence
from typing import NamedTuple, Protocol

#: About what a row takes besides its facts, with its share of the index.
ROW_BYTES = 64


class Entry(NamedTuple):
    """One change to a table. Its key, (code, position), settles a race between nodes."""

    code: str
    position: int
    #: Seconds, by the store's clock.
    at: float
    facts: bytes
    #: If this is the last entry: the share of the usual time for which the table is kept.
    keep: float | None = None
    #: If this one ends a game: its number from 1, and its record. It and a few others have a snapshot.
    game: int | None = None
    snapshot: bytes | None = None
    record: bytes | None = None

    @property
    def size(self) -> int:
        return ROW_BYTES + len(self.facts) + len(self.snapshot or b"") + len(self.record or b"")


class Summary(NamedTuple):
    """A table, by its last entry."""

    code: str
    length: int
    changed_at: float
    keep: float


class Log(Protocol):
    """An append-only list of entries for each table. Any method may raise `UnavailableError`."""

    #: Whether others write to it too.
    shared: bool

    async def create(self, first: Entry) -> bool:
        """Begin a table's log. False if its code is taken."""

    def append(self, entry: Entry) -> Awaitable[bool]:
        """True once the entry is on disk. False if its position is taken, or its table deleted."""

    def read(self, code: str, start: int = 0) -> AsyncIterator[Entry]: ...

    async def entry(self, code: str, position: int) -> Entry | None: ...

    async def game_end(self, code: str, number: int | None = None) -> Entry | None:
        """The entry that ended this game of a table's, or its last."""

    async def last_snapshot(self, code: str) -> Entry | None: ...

    async def add_snapshot(self, entry: Entry) -> None:
        """Add a snapshot, and any record, to an entry that was written without them."""

    async def summaries_of(self, codes: Sequence[str]) -> dict[str, Summary]:
        """For no more than a page of codes. A deleted table is left out."""
