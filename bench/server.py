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
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Protocol, Self

import httpx
import psutil
import typer
import uvloop
from websockets.asyncio.client import ClientConnection

from bench import boardgameio
from tests.support.node import Node
from tests.support.players import Message, any_move, open_table, read_message, send, sit_down
from tests.support.postgres import Postgres

PLAYERS = 4
WARM_UP = 2
#: How often a player draws without a look at the other moves.
PATIENCE = {"short": 0, "long": 0.85}

app = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)


class AnyTable(Protocol):
    sockets: list[ClientConnection]

    async def move(self) -> None: ...


class Table:
    def __init__(self, sockets: list[ClientConnection], patience: float) -> None:
        self.sockets = sockets
        self._patience = patience
        self.games = 0
        self._states: list[Message] = []

    @classmethod
    async def open(cls, http: httpx.AsyncClient, url: str, patience: float, **options: object) -> Self:
        code, tokens = await open_table(http, url, "coloretto", PLAYERS, **options)
        table = cls([await sit_down(url, code, token) for token in tokens], patience)
        await table._hear()
        return table

    async def move(self) -> None:
        if self._states[0].in_lobby or self._states[0].over:
            await send(self.sockets[0], type="start")
            await self._hear()
            self.games += 1
        socket, state = next(pair for pair in zip(self.sockets, self._states, strict=True) if pair[1].legal)
        await send(socket, type="move", seq=state.seq, move=any_move(state.legal, self._patience))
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


async def our_tables(url: str, count: int, patience: float, **options: object) -> list[AnyTable]:
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        return await many(count, partial(Table.open, http, url, patience, **options))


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


@dataclass
class Trial:
    name: str
    pid: int
    tables: Sequence[AnyTable]
    cpu: float = 0
    waits: list[float] = field(default_factory=list)

    async def take_turn(self, seconds: float, pause: float) -> None:
        server = psutil.Process(self.pid)
        gc.disable()  # The players' own pauses must not count as the server's.
        before = sum(server.cpu_times()[:2])
        self.waits += await play(self.tables, seconds, pause)
        self.cpu += sum(server.cpu_times()[:2]) - before
        gc.enable()

    def report(self) -> None:
        peak = int(Path(f"/proc/{self.pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024
        cuts = statistics.quantiles(self.waits, n=100)
        print(
            f"{self.name:<36} {len(self.waits):7} moves, {len(self.waits) / self.cpu:5.0f} a CPU-second, "
            f"p50 {cuts[49] * 1000:4.0f} ms, p99 {cuts[98] * 1000:4.0f} ms, {peak:4.0f} MB"
        )


async def compare(trials: list[Trial], seconds: float, turns: int = 8, pause: float = 0) -> None:
    """They take turns, so that a change in the machine's speed hits all alike."""
    for trial in trials:
        await play(trial.tables, WARM_UP, pause)
    for trial in trials * turns:
        await trial.take_turn(seconds / turns, pause)
    for trial in trials:
        trial.report()
        hang_up(trial.tables)


def hang_up(tables: Sequence[AnyTable]) -> None:
    for table in tables:
        for socket in table.sockets:
            socket.transport.abort()


async def our_trial(
    stack: ExitStack,
    name: str,
    tables: int,
    database: str | None = None,
    patience: float = 0,
    **options: object,
) -> Trial:
    url, pid = stack.enter_context(huetable(database))
    return Trial(name, pid, await our_tables(url, tables, patience, **options))


@app.callback()
def _allow_many_sockets() -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)


@app.command()
def busy(tables: int = 200, seconds: float = 8) -> None:
    """One move in flight at each table, beside boardgame.io."""

    async def run(stack: ExitStack, folder: Path, postgres: Postgres) -> None:
        for columns, patience in PATIENCE.items():
            print(f"With {columns} columns")
            ours = partial(our_trial, stack, tables=tables, patience=patience)
            trials = [
                await ours("Huetable, SQLite"),
                await ours("Huetable, SQLite, classic", rules="classic"),
                await ours("Huetable, PostgreSQL", database=postgres.new_database()),
            ]
            for store in ("memory", "files"):
                url, pid = stack.enter_context(boardgameio.serving(folder, on_disk=store == "files"))
                theirs = await many(tables, partial(boardgameio.Table.open, url, PLAYERS, patience))
                trials.append(Trial(f"boardgame.io, {store}", pid, theirs))
            await compare(trials, seconds)
            stack.close()

    with tempfile.TemporaryDirectory(dir=".") as folder, Postgres() as postgres, ExitStack() as stack:
        boardgameio.install(Path(folder))
        uvloop.run(run(stack, Path(folder), postgres))


@app.command()
def hold(tables: int = 2000, seconds: float = 60, pause: float = 2) -> None:
    """Many tables at a human pace."""

    async def run(stack: ExitStack) -> None:
        await compare([await our_trial(stack, f"{tables} tables", tables)], seconds, turns=1, pause=pause)

    with ExitStack() as stack:
        uvloop.run(run(stack))


@app.command()
def growth(seconds: float = 4, games: int = 200, idle: int = 2000) -> None:
    """Twenty busy tables: new ones, ones that have seen many games, and ones among many other tables."""

    async def run(stack: ExitStack) -> None:
        new = await our_trial(stack, "new", 20)
        old = await our_trial(stack, f"after {games} games each", 20)
        while min(table.games for table in old.tables if isinstance(table, Table)) < games:
            await play(old.tables, 1)
        crowded = await our_trial(stack, f"among {idle} other tables", 20 + idle)
        crowded.tables, others = crowded.tables[:20], crowded.tables[20:]
        await compare([new, old, crowded], seconds)
        hang_up(others)

    with ExitStack() as stack:
        uvloop.run(run(stack))


if __name__ == "__main__":
    app()
