"""The log in an SQLite file, which one server has to itself."""

import asyncio
import os
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from huetable.store.entries import Entry, Summary
from huetable.store.errors import UnusableError
from huetable.store.log import Store, T, cause_of
from huetable.store.migrate import migrate

_PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",
    "fullfsync = ON",
    "foreign_keys = ON",
    # A commit changes a page for each table in it, mostly the same pages as the last commit.
    "wal_autocheckpoint = 8000",
    "cache_size = -16000",
)


class SqliteStore(Store):
    _db: sa.Connection

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._opened = ExitStack()
        #: Lets one job at a time queue for the thread, so that a commit never waits behind more than one.
        self._reading = asyncio.Lock()

    async def open(self, visiting: bool = False) -> None:
        if visiting:
            require_file(self.path)
        try:
            await self._in_thread(lambda: self._open(visiting))
        except (UnusableError, sqlite3.Error, SQLAlchemyError, OSError) as error:
            await self.close()
            raise UnusableError(f"Cannot use {self.path}: {cause_of(error)}") from None

    async def close(self) -> None:
        await super().close()
        await self._in_thread(self._opened.close)
        self._thread.shutdown()

    async def announce(self, payload: str) -> None:
        """There is no other node to tell."""

    def _open(self, visiting: bool) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.exists() and not os.access(self.path, os.W_OK):
            raise UnusableError("it is read-only to this user, who must be made its owner.")
        engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(self.path)),
            isolation_level="AUTOCOMMIT",
            poolclass=sa.NullPool,
        )
        self._db = self._opened.enter_context(engine.connect())
        if not visiting:
            self._claim()
        self._in_transaction(lambda db: migrate(db, allowed=not visiting))
        for pragma in _PRAGMAS:
            self._db.exec_driver_sql(f"PRAGMA {pragma}").close()
        self._db.commit()

    def _claim(self) -> None:
        """Hold a lock beside the file. SQLite's own locks work everywhere, and end with the process."""
        lock = self._opened.enter_context(closing(sqlite3.connect(f"{self.path}-lock", timeout=2)))
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise UnusableError(
                "another Huetable server is using it. Stop that one, choose another file with --db, "
                "or share tables between servers through PostgreSQL."
            ) from None

    def _in_thread(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._thread, work)

    def _in_transaction(self, work: Callable[[sa.Connection], T], atomic: bool = True) -> T:
        with self._db.begin():
            if atomic:
                self._db.exec_driver_sql("BEGIN")
            return work(self._db)

    async def _execute(self, work: Callable[[sa.Connection], T], atomic: bool) -> T:
        async with self._reading:
            return await self._in_thread(lambda: self._in_transaction(work, atomic))

    async def _delete(self, tables: Sequence[Summary]) -> list[str]:
        """Deletions touch pages all over the file. Left to pile up, they would make one long checkpoint."""
        deleted = await super()._delete(tables)
        await self._run(lambda db: db.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all())
        return deleted

    async def _insert(self, entries: Sequence[Entry]) -> None:
        # One statement that commits itself: after every call into SQLite, the thread must wait for the GIL.
        statement = "INSERT INTO entries VALUES " + ",".join(["(?,?,?,?,?,?,?,?)"] * len(entries))
        values = tuple(chain.from_iterable(entries))

        def insert() -> None:
            with self._db.begin():
                self._db.exec_driver_sql(statement, values)

        await self._in_thread(insert)


def require_file(path: Path) -> None:
    try:
        path.open("rb").close()
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
        raise UnusableError(f"There is no database at {path}.") from None
    except OSError as error:
        raise UnusableError(f"Cannot read {path}: {error.strerror}. Run this as its owner.") from None


def back_up(source: Path, copy: Path) -> None:
    """Copy a store as it stands at one moment, while a server may be writing to it."""
    require_file(source)
    try:
        copy.touch(exist_ok=False)
    except FileExistsError:
        raise UnusableError(f"{copy} already exists. Choose a new name for the backup.") from None
    except OSError as error:
        raise UnusableError(f"Cannot write {copy}: {error.strerror}.") from None
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(copy)) as saved:
            live.backup(saved)
            saved.execute(
                "PRAGMA journal_mode = DELETE"
            )  # A single file, which opens on read-only media too.
    except sqlite3.Error as error:
        copy.unlink()
        raise UnusableError(f"Cannot back up {source}: {error}.") from None
