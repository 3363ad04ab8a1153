"""Which database a host means."""

from pathlib import Path

from huetable.store.errors import UnusableError
from huetable.store.log import Store
from huetable.store.sqlite import SqliteStore


def store_at(location: str) -> Store:
    """The store for a path or a URL, not yet opened."""
    if not location.startswith(("postgresql://", "postgres://", "postgresql+asyncpg://")):
        return SqliteStore(sqlite_path(location))
    try:
        from huetable.store.postgres import PostgresStore
    except ImportError:
        raise UnusableError('PostgreSQL needs the `postgres` extra: pip install ".[postgres]"') from None
    return PostgresStore(location)


def sqlite_path(location: str) -> Path:
    path = location.removeprefix("sqlite:///")
    if "://" in path:
        raise UnusableError(f"A {path.partition('://')[0]}:// address is not a path to an SQLite file.")
    return Path(path).expanduser().resolve()
