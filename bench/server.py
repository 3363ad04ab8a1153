"""What a move costs the server. Run `python -m bench.server --help`.

Every table plays four-player Coloretto at random, and deals again when a game ends. A move is done when all
four seats have heard of it. CPU time and peak memory are those of the server's process, all threads included.
"""

import asyncio
import gc
import random
import resource
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Protocol, Self

import httpx
import psutil
import typer
import uvloop
from websockets.asyncio.client import ClientConnection

from bench.rig import boardgameio
from bench.rig.node import Node
from bench.rig.players import Message, any_move, open_table, read_message, send, sit_down
from bench.rig.postgres import Postgres

PLAYERS = 4
WARM_UP = 3

app = typer.Typer(help=__doc__, add_completion=False)


class AnyTable(Protocol):
    sockets: list[ClientConnection]

    async def move(self) -> None: ...


class Table:
    def __init__(self, sockets: list[ClientConnection]) -> None:
        self.sockets = sockets
        self.games = 0
        self._states: list[Message] = []

    @classmethod
    async def open(cls, http: httpx.AsyncClient, url: str, **options: object) -> Self:
        code, tokens = await open_table(http, url, "coloretto", PLAYERS, **options)
        table = cls([await sit_down(url, code, token) for token in tokens])
        await table._hear()
        return table

    async def move(self) -> None:
        if self._states[0].in_lobby or self._states[0].over:
            await send(self.sockets[0], type="start")
            await self._hear()
            self.games += 1
        socket, state = next(pair for pair in zip(self.sockets, self._states, strict=True) if pair[1].legal)
        await send(socket, type="move", seq=state.seq, move=any_move(state.legal))
        await self._hear()

    async def _hear(self) -> None:
        self._states = [read_message(await socket.recv(decode=False)) for socket in self.sockets]
        assert all(state.type == "state" for state in self._states), self._states


@contextmanager
def huetable(database: str | None = None) -> Iterator[tuple[str, int]]:
    """A server's address and process id."""
    with (
        tempfile.TemporaryDirectory(dir=".") as folder,  # Not in /tmp, which may be in memory.
        Node(database or Path(folder, "tables.db"), "--no-rate-limit", "--log-level", "warning") as node,
    ):
        yield node.url, node.process.pid


async def many(count: int, open_one: Callable[[], Awaitable[AnyTable]]) -> list[AnyTable]:
    tables: list[AnyTable] = []
    while len(tables) < count:
        tables += await asyncio.gather(*(open_one() for _ in range(min(10, count - len(tables)))))
    return tables


async def our_tables(url: str, count: int, **options: object) -> list[AnyTable]:
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        return await many(count, partial(Table.open, http, url, **options))


async def play(tables: Sequence[AnyTable], seconds: float, pause: float = 0) -> list[float]:
    """Each move's seconds. With a pause, they count from when the move was due, however late it was sent."""
    waits: list[float] = []
    end = time.perf_counter() + seconds

    async def keep_moving(table: AnyTable) -> None:
        due = time.perf_counter() + random.uniform(0, pause)
        while due < end:
            if pause:
                await asyncio.sleep(due - time.perf_counter())
            await table.move()
            waits.append(time.perf_counter() - due)
            due = due + pause if pause else time.perf_counter()

    await asyncio.gather(*map(keep_moving, tables))
    return waits


async def measure(name: str, pid: int, tables: Sequence[AnyTable], seconds: float, pause: float = 0) -> None:
    server = psutil.Process(pid)
    await play(tables, WARM_UP, pause)
    gc.disable()  # The players' own pauses must not count as the server's.
    before = sum(server.cpu_times()[:2])
    waits = await play(tables, seconds, pause)
    cpu = sum(server.cpu_times()[:2]) - before
    gc.enable()
    status = Path(f"/proc/{pid}/status").read_text()  # noqa: ASYNC240
    peak = int(status.partition("VmHWM:")[2].split()[0]) / 1024
    cuts = statistics.quantiles(waits, n=100)
    print(
        f"{name:<42} {len(waits) / cpu:6.0f} moves per CPU-second, {len(waits) / seconds:5.0f} a second, "
        f"p50 {cuts[49] * 1000:4.0f} ms, p99 {cuts[98] * 1000:4.0f} ms, {peak:4.0f} MB",
        flush=True,
    )


def hang_up(tables: Sequence[AnyTable]) -> None:
    for table in tables:
        for socket in table.sockets:
            socket.transport.abort()


async def trial(
    name: str, pid: int, opening: Awaitable[list[AnyTable]], seconds: float, pause: float = 0
) -> None:
    tables = await opening
    await measure(name, pid, tables, seconds, pause)
    hang_up(tables)


@app.callback()
def _allow_many_sockets() -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)


@app.command()
def busy(tables: int = 200, seconds: float = 15, beside: bool = True) -> None:
    """One move in flight at each table, beside boardgame.io."""
    for rules in ("columns", "classic"):
        with huetable() as (url, pid):
            uvloop.run(
                trial(f"Huetable, SQLite, {rules}", pid, our_tables(url, tables, rules=rules), seconds)
            )
    with Postgres() as postgres, huetable(postgres.new_database()) as (url, pid):
        uvloop.run(trial("Huetable, PostgreSQL (not counted)", pid, our_tables(url, tables), seconds))
    if not beside:
        return
    with tempfile.TemporaryDirectory(dir=".") as folder:
        boardgameio.install(Path(folder))
        for store in ("memory", "files"):
            with boardgameio.serving(Path(folder), on_disk=store == "files") as (url, pid):
                opening = many(tables, partial(boardgameio.Table.open, url, PLAYERS))
                uvloop.run(trial(f"boardgame.io, {store}", pid, opening, seconds))


@app.command()
def hold(tables: int = 2000, seconds: float = 60, pause: float = 2) -> None:
    """Many tables at a human pace."""
    with huetable() as (url, pid):
        uvloop.run(trial(f"{tables} tables", pid, our_tables(url, tables), seconds, pause))


@app.command()
def growth(seconds: float = 10, games: int = 100, idle: int = 2000) -> None:
    """The same 20 busy tables when new, after many games each, and among many other tables."""

    async def run(url: str, pid: int) -> None:
        tables = await our_tables(url, 20)
        await measure("new", pid, tables, seconds)
        while min(table.games for table in tables if isinstance(table, Table)) < games:
            await play(tables, 1)
        await measure(f"after {games} games each", pid, tables, seconds)
        others = await our_tables(url, idle)
        await measure(f"among {idle} other tables", pid, tables, seconds)
        hang_up(tables + others)

    with huetable() as (url, pid):
        uvloop.run(run(url, pid))


if __name__ == "__main__":
    app()
