"""The log in PostgreSQL, which any number of nodes share. LISTEN and NOTIFY wake the others.

Whatever another node could wait for is one statement that commits by itself, so that a node that is paused
holds no lock. No statement has a name, so that they work through a pooler in transaction mode.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from urllib.parse import parse_qsl, urlencode

import asyncpg
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import create_async_engine

from huetable.store.entries import Entry
from huetable.store.errors import UnusableError
from huetable.store.log import Store, T, cause_of
from huetable.store.migrate import migrate

#: Seconds after which a database that does not answer counts as unreachable.
PATIENCE = 8
MIGRATION_LOCK = int.from_bytes(b"huetable")
APPENDED, ANNOUNCED = "huetable_appended", "huetable_announced"

_APPEND = f"""
    WITH added AS (
        INSERT INTO entries SELECT * FROM unnest(
            $1::text[], $2::int[], $3::float8[], $4::bytea[],
            $5::float8[], $6::int[], $7::bytea[], $8::bytea[]
        )
    )
    SELECT pg_notify('{APPENDED}', $9)
"""


def read_address(url: str) -> tuple[str, float]:
    """An address as hosts hand it out: the same in asyncpg's terms, and the seconds to wait for a connection.

    >>> read_address("postgresql+asyncpg://db/games?sslmode=require&connect_timeout=3&channel_binding=prefer")
    ('postgresql://db/games?sslmode=require', 3.0)
    """
    address, _, query = url.replace("+asyncpg://", "://", 1).partition("?")
    settings = dict(parse_qsl(query))
    if settings.pop("channel_binding", None) == "require":
        raise UnusableError(
            "The PostgreSQL driver cannot do channel_binding=require. Take that out of the address, "
            "and authenticate the database with sslmode=verify-full."
        )
    if "ssl" in settings:  # SQLAlchemy's name for it.
        settings["sslmode"] = settings.pop("ssl")
    seconds = settings.pop("connect_timeout", "0")
    if not seconds.isdecimal():
        raise UnusableError("In a PostgreSQL address, connect_timeout takes whole seconds.")
    return f"{address}?{urlencode(settings)}".rstrip("?"), float(seconds) or PATIENCE


class PostgresStore(Store):
    shared = True
    _failures = (*Store._failures, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

    def __init__(self, url: str) -> None:
        super().__init__()
        address, seconds = read_address(url)
        settings = {
            "dsn": address,
            "timeout": seconds,
            "statement_cache_size": 0,
            "server_settings": {"application_name": "huetable"},
        }
        self._connect = partial(asyncpg.connect, **settings)
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            connect_args=settings | {"prepared_statement_cache_size": 0, "prepared_statement_name_func": str},
            isolation_level="AUTOCOMMIT",
            max_overflow=0,
            pool_pre_ping=True,  # A database or a firewall may have dropped an idle connection.
        )
        self._listening: asyncio.Task[None] | None = None

    async def open(self, visiting: bool = False) -> None:
        def migrate_alone(db: sa.Connection) -> None:
            # Of several nodes that start together, one migrates and the others wait.
            db.execute(sa.text(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"))
            migrate(db, allowed=not visiting)

        try:
            await self._in_transaction(migrate_alone)
            self._listening = asyncio.create_task(self._keep_listening(await self._listen()))
        except (UnusableError, ValueError, *self._failures) as error:
            await self.close()
            raise UnusableError(f"Cannot use the PostgreSQL database: {cause_of(error)}") from None

    async def close(self) -> None:
        await super().close()
        if self._listening:
            self._listening.cancel()
            await asyncio.wait([self._listening])
        await self._engine.dispose()

    async def announce(self, payload: str) -> None:
        await self._run(lambda db: db.execute(sa.select(sa.func.pg_notify(ANNOUNCED, payload))))

    async def _execute(self, work: Callable[[sa.Connection], T], atomic: bool) -> T:
        async with asyncio.timeout(PATIENCE):
            if atomic:
                return await self._in_transaction(work)
            async with self._engine.connect() as db:
                return await db.run_sync(work)

    async def _in_transaction(self, work: Callable[[sa.Connection], T]) -> T:
        async with self._engine.execution_options(isolation_level="READ COMMITTED").begin() as db:
            await db.execute(sa.text(f"SET LOCAL idle_in_transaction_session_timeout = '{PATIENCE * 4}s'"))
            return await db.run_sync(work)

    async def _insert(self, entries: Sequence[Entry]) -> None:
        # In one order on every node, so that two groups cannot deadlock.
        columns = map(list, zip(*sorted(entries, key=lambda entry: entry[:2]), strict=True))
        notice = " ".join(f"{entry.code}:{entry.position + 1}" for entry in entries)
        await self._execute(lambda db: db.exec_driver_sql(_APPEND, (*columns, notice)), atomic=False)

    async def _listen(self) -> asyncpg.Connection:
        connection = await self._connect(command_timeout=PATIENCE)
        for channel in (APPENDED, ANNOUNCED):
            await connection.add_listener(channel, self._heard)
        return connection

    async def _keep_listening(self, connection: asyncpg.Connection) -> None:
        try:
            while True:
                await asyncio.sleep(1)
                try:
                    await connection.execute("SELECT 1")
                except self._failures:
                    connection.terminate()
                    with suppress(*self._failures):
                        connection = await self._listen()
        finally:
            connection.terminate()

    def _heard(self, _connection: object, _pid: int, channel: str, payload: str) -> None:
        if self.listener is None:
            return
        if channel == ANNOUNCED:
            self.listener.announced(payload)
            return
        for notice in payload.split():
            code, length = notice.split(":")
            self.listener.appended(code, int(length))
