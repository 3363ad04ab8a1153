"""How long one visitor can make another table wait: `python -m bench.stalls [PART...]`.

One table moves without a pause, in a process of its own, while the worst that we know of is sent to the
server. Each figure is that table's longest wait, from sending a move to hearing of it.
"""

import asyncio
import json
import multiprocessing
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection

from bench.ageing import milliseconds
from bench.readers import WORST_TEXTS
from huetable.bots.arena import play
from huetable.catalog.entrants import bot_named
from huetable.games import GAMES
from huetable.tables.model.access import new_code
from tests.support.node import Node
from tests.support.players import dial, send
from tests.support.seats import Seat, finish, open_table, sit, start, step

KB = 1024
LONG_GAMES: dict[str, dict[str, Any]] = {
    "coloretto": {"rules": "classic"},
    "master": {},
    "race": {"targets": [{"color": [200, 100, 0], "mode": "rgb"}] * 100},
}
FLAGS = ("--no-rate-limit", "--log-level", "warning")


def keep_moving(seated: list[tuple[str, str]], url: str, pipe: Connection) -> None:
    """Answers each message on the pipe with the longest wait since the last."""
    seats = [Seat(SimpleNamespace(url=url), code, token) for code, token in seated]
    worst = 0.0
    while True:
        began = time.perf_counter()
        if seats[0].state["view"] is None or seats[0].state["over"]:
            start(seats)
        else:
            step(seats)
        worst = max(worst, time.perf_counter() - began)
        for seat in seats:
            seat.heard.clear()
        if pipe.poll(0.002):
            pipe.recv()
            pipe.send(worst)
            worst = 0


@contextmanager
def watching(node: Node) -> Iterator[Callable[[str, Callable[[], object]], None]]:
    code, tokens = open_table(node)
    ours, theirs = multiprocessing.Pipe()
    arguments = ([(code, token) for token in tokens], node.url, theirs)
    mover = multiprocessing.get_context("spawn").Process(target=keep_moving, args=arguments)
    mover.start()

    def longest_wait() -> float:
        ours.send(None)
        return float(ours.recv())

    def measure(name: str, trouble: Callable[[], object]) -> None:
        longest_wait()
        trouble()
        print(f"{name:<58} {longest_wait() * 1000:5.0f} ms", flush=True)

    try:
        yield measure
    finally:
        mover.kill()


def longest_record(game: str, seats: int, options: dict[str, Any]) -> bytes:
    rng = Random(0)
    bots = [bot_named("random", game, 1, rng)] * seats
    games = [[event for event, _ in play(GAMES[game].start(seats, options), bots, rng)] for _ in range(3)]
    record = {"format": 1, "game": game, "seats": seats, "options": options, "events": max(games, key=len)}
    return msgspec.json.encode(record)


def bodies() -> Iterator[tuple[str, list[str], list[bytes]]]:
    """A name, the routes, and what is posted to each."""
    routes = ["/api/tables", "/api/tables/BBBBBB/players", "/api/replay", "/api/review"]
    units = ["[],", '"",', "0,", '{"a":0},', '"\\\\",', " ", "9" * 4000 + ","]
    sizes = [190 * KB, 2000 * KB]
    lists = [f'{{"events": [{unit * (size // len(unit))}0]}}'.encode() for unit in units for size in sizes]
    yield "JSON of up to 2 MB, to each route", routes, lists
    texts = [make(250 * KB // 4).encode()[: 250 * KB] for make in WORST_TEXTS.values()]
    yield "Card files of 250 KB", ["/api/cards"], texts
    cards = [[f"{n} " + "é\u0301" * 24] * 5 for n in range(500)]
    table = {"game": "match", "name": "Ann", "options": {"custom": cards}}
    yield "A table with 500 cards", ["/api/tables"], [json.dumps(table).encode()]
    checks = [{"type": "check", "seat": 0, "sliders": [1, 2, 3]}, {"type": "restart", "seat": 0}] * 4000
    mixer = json.dumps({"format": 1, "game": "mixer", "seats": 1, "events": checks}).encode()
    yield "A record of 8,000 events", routes[2:], [mixer]
    for game, options in LONG_GAMES.items():
        record = longest_record(game, GAMES[game].max_seats, options)
        yield f"A long record of {game}", ["/api/replay?seat=0", "/api/review", "/api/advice"], [record]


def post_all(node: Node, routes: list[str], contents: list[bytes]) -> None:
    for route in routes:
        for content in contents:
            with node.http.stream("POST", route, content=content) as answer:
                assert answer.status_code < 500
                for _ in answer.iter_raw():
                    pass


def check_clues(asker: Seat, clues: list[str]) -> None:
    for clue in clues:
        asker.send(type="check_clue", text=clue)
        asker.receive()


async def crowded_chat(node: Node, host: Seat) -> None:
    async def watch(socket: ClientConnection) -> None:
        await send(socket, type="hello", social=True)
        async for _ in socket:
            pass

    sockets = [await dial(f"{node.url}/api/tables/{host.code}/socket") for _ in range(200)]
    watching = asyncio.gather(*map(watch, sockets))
    for _ in range(35):
        await asyncio.to_thread(host.do, type="say", text="紅" * 300)
    for socket in sockets:
        await socket.close()
    await watching


def requests(folder: Path) -> None:
    with Node(folder / "requests.db", *FLAGS) as node, watching(node) as measure:
        measure("Nothing", lambda: time.sleep(3))
        for name, routes, contents in list(bodies()):
            measure(name, partial(post_all, node, routes, contents))
        measure("A puzzle", lambda: node.http.get("/api/puzzle?number=1").raise_for_status())
        marks = "a" + "\u0301\u0316" * 2500
        measure("A table code of 5,000 marks", lambda: node.http.get(f"/api/tables/{marks}/record"))
        asker, _ = start(sit(node, "match"))
        worst = [make(size)[:size] for make in WORST_TEXTS.values() for size in (40, 1300)]
        measure("The first clues, in three languages", lambda: check_clues(asker, ["banana", "蜻蜓", "هویج"]))
        measure("Clues of 40 and 1,300 characters", lambda: check_clues(asker, worst))
        host, _ = sit(node)
        measure("200 watchers come and get a full chat", lambda: asyncio.run(crowded_chat(node, host)))


def cold_tables(folder: Path, games: int = 100) -> None:
    with Node(folder / "cold.db", *FLAGS) as node:
        seats = sit(node, rounds=1)
        for _ in range(games):
            finish(start(seats))
        start(seats)
    with Node(folder / "cold.db", *FLAGS) as node, watching(node) as measure:
        measure(f"Loading a table of {games} games", lambda: Seat(node, seats[0].code, None))


def overviews(folder: Path, tables: int = 50, moves: int = 30) -> None:
    """Tables in mid-game, none of which is in memory."""
    held = []
    with Node(folder / "overviews.db", *FLAGS) as node:
        for _ in range(tables):
            seats = start(sit(node, rules="classic"))
            for _ in range(moves):
                step(seats)
            held.append({"code": seats[0].code, "tokens": [seats[0].token]})
    with Node(folder / "overviews.db", *FLAGS) as node:
        ask = partial(node.http.post, "/api/tables/overview")
        summaries = ask(json={"tables": held}).json()["changed"]
        stamped = [each | {"stamp": summary["stamp"]} for each, summary in zip(held, summaries, strict=True)]
        for name, asked in [("changed", held), ("unchanged", stamped)]:
            seconds = min(ask(json={"tables": asked}).elapsed.total_seconds() for _ in range(20))
            print(f"An overview of {tables} {name} tables is answered in {seconds * 1000:.0f} ms")
        with watching(node) as measure, ThreadPoolExecutor(20) as visitors:
            measure(
                f"20 overviews of {tables} tables at once",
                lambda: list(
                    visitors.map(lambda _: ask(json={"tables": held}).raise_for_status(), range(20))
                ),
            )


def worn_table(folder: Path) -> None:
    """One with 500 cards of its own, at which 400 games were begun and stopped."""
    with Node(folder / "worn.db", *FLAGS) as node:
        host, _ = sit(node, "match", custom=[[f"{n} {'x' * 400}"] for n in range(500)])
        for kind in ["start", "stop"] * 400:
            host.do(type=kind)
    with Node(folder / "worn.db", *FLAGS) as node:

        def look(token: str) -> None:
            held = [{"code": host.code, "tokens": [token]}] * 50
            for _ in range(10):
                node.http.post("/api/tables/overview", json={"tables": held}).raise_for_status()

        for name, token in [("a player's", host.token), ("a wrong", "wrong")]:
            spent = milliseconds(node, partial(look, token)) / 10
            print(f"An overview of 50 copies of a worn table, with {name} token: {spent:.0f} CPU-ms")
        with watching(node) as measure:
            measure("Overviews of 50 copies of a worn table", partial(look, host.token))


def queues(folder: Path) -> None:
    """What another address waits for an answer, while one has many requests in a queue."""
    race = longest_record("race", 60, LONG_GAMES["race"])
    short = json.dumps({"format": 1, "game": "coloretto", "seats": 2, "events": []})
    with Node(folder / "queues.db", *FLAGS, "--proxy", "127.0.0.1") as node, watching(node) as measure:

        def meanwhile(
            crowd: list[Callable[[], httpx.Response]], other: Callable[..., httpx.Response]
        ) -> None:
            with ThreadPoolExecutor(len(crowd)) as visitors:
                answers = [visitors.submit(ask) for ask in crowd]
                answers[0].result()
                waited = other(headers={"X-Forwarded-For": "10.0.0.1"}).raise_for_status().elapsed
                served = sum(answer.result().is_success for answer in answers)
            print(f"{served} of {len(crowd)} served; another address waited {waited.total_seconds():.3f} s")

        replay, puzzle = partial(node.http.post, "/api/replay"), partial(node.http.get, "/api/puzzle")
        measure(
            "60 replays of the longest race at once",
            lambda: meanwhile([partial(replay, content=race)] * 60, partial(replay, content=short)),
        )
        puzzle()
        measure(
            "16 numbered puzzles at once",
            lambda: meanwhile([partial(puzzle, params={"number": n}) for n in range(16)], puzzle),
        )


def expiry(folder: Path, tables: int = 100_000, expired: int = 10_000, longest: int = 20_000) -> None:
    """The sweep is every 8.64 s here, and the tables have expired by the second."""
    file, rng = folder / "expiry.db", Random(0)
    with Node(file):
        pass
    with closing(sqlite3.connect(file)) as db, db:
        (now,) = db.execute("SELECT seconds FROM clock").fetchone()
        codes = list({new_code(rng) for _ in range(tables)})
        db.executemany("INSERT INTO tables VALUES (?, 2)", [(code,) for code in codes])
        rows = [(code, now if n < expired else now + 1000, b" " * 200) for n, code in enumerate(codes)]
        db.executemany("INSERT INTO entries (code, position, at, facts) VALUES (?, 0, ?, ?)", rows)
        log = [(codes[0], position, now, b" " * 60) for position in range(1, longest)]
        db.executemany("INSERT INTO entries (code, position, at, facts) VALUES (?, ?, ?, ?)", log)

    def swept() -> None:
        while "Idle tables deleted" not in node.log:
            time.sleep(0.1)

    with Node(file, "--no-rate-limit", "--keep-days", "0.0001") as node, watching(node) as measure:
        measure(f"Deleting {expired:,} of {tables:,} tables, one of {longest:,} entries", swept)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir=".") as scratch:  # Not in /tmp, which may be in memory.
        for part in (requests, cold_tables, overviews, worn_table, queues, expiry):
            if part.__name__ in (sys.argv[1:] or [part.__name__]):
                part(Path(scratch))
