"""The log in PostgreSQL, which any number of nodes share. LISTEN and NOTIFY wake the others."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import asyncpg
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import create_async_engine

from huetable.store.errors import UnusableError
from huetable.store.log import Store, T, cause_of
from huetable.store.migrate import migrate
from huetable.store.queries import ENTRIES, Entry

#: Seconds after which a database that does not answer counts as unreachable.
PATIENCE = 8
MIGRATION_LOCK = int.from_bytes(b"huetable")
APPENDED, ANNOUNCED = "huetable_appended", "huetable_announced"


def _notify(db: sa.Connection, channel: str, payload: str) -> None:
    db.execute(sa.text("SELECT pg_notify(:channel, :payload)"), {"channel": channel, "payload": payload})


class PostgresStore(Store):
    shared = True
    _failures = (*Store._failures, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

    def __init__(self, url: str) -> None:
        super().__init__()
        self._connect = partial(
            asyncpg.connect, url, timeout=PATIENCE, server_settings={"application_name": "huetable"}
        )
        self._engine = create_async_engine(
            "postgresql+asyncpg://", async_creator=self._connect, max_overflow=0
        )
        self._listening: asyncio.Task[None] | None = None

    async def open(self) -> None:
        try:
            async with self._engine.begin() as db:
                # Of several nodes that start together, one migrates and the others wait.
                await db.execute(sa.text(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"))
                await db.run_sync(migrate)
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
        await self._run(partial(_notify, channel=ANNOUNCED, payload=payload))

    async def _transact(self, work: Callable[[sa.Connection], T]) -> T:
        async with asyncio.timeout(PATIENCE), self._engine.begin() as db:
            return await db.run_sync(work)

    async def _insert(self, entries: Sequence[Entry]) -> None:
        def insert(db: sa.Connection) -> None:
            # In one order on every node, so that two groups cannot deadlock.
            db.execute(ENTRIES.insert(), [entry._asdict() for entry in sorted(entries)])
            _notify(db, APPENDED, " ".join(f"{entry.code}:{entry.position + 1}" for entry in entries))

        await self._transact(insert)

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
