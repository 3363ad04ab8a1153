"""What a table's past and its watchers cost: `python -m bench.ageing`, in the server's processor time."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import psutil
import typer

from tests.support.node import Node
from tests.support.seats import Seat, finish, open_table, sit, start

FLAGS = ("--no-rate-limit", "--log-level", "warning")
LOADS = 10


def milliseconds(node: Node, work: Callable[[], object]) -> float:
    server = psutil.Process(node.process.pid)
    before = sum(server.cpu_times()[:2])
    work()
    return (sum(server.cpu_times()[:2]) - before) * 1000


def loading(node: Node, games: int) -> None:
    """The table is unloaded between visits."""
    code, tokens = open_table(node, rounds=1)

    def visits() -> None:
        for _ in range(LOADS):
            time.sleep(0.25)
            Seat(node, code, None).close()

    for more in (1, games - 1):
        seats = [Seat(node, code, token) for token in tokens]
        for _ in range(more):
            finish(start(seats))
        for seat in seats:
            seat.close()
        played = seats[0].state["table"]["games"]
        print(f"Loading a table after {played} games: {milliseconds(node, visits) / LOADS:.0f} ms")


def clicks(node: Node, folder: Path) -> None:
    code, (token, _) = open_table(node, "match", custom=[[f"{n} {'x' * 480}"] for n in range(500)])
    before = sum(file.stat().st_size for file in folder.iterdir())
    for click in range(100):
        body = {"game": "match", "options": {"hand": 5 + click % 2}, "keep_cards": True}
        node.http.put(f"/api/tables/{code}/game", json=body, headers={"Authorization": f"Bearer {token}"})
    written = sum(file.stat().st_size for file in folder.iterdir()) - before
    print(f"100 changes of options beside 240 KB of cards: the files grew by {written / 1024:.0f} KB")


def watchers(node: Node) -> None:
    seats = sit(node, "master", "ABCD")
    watching = [Seat(node, seats[0].code, None) for _ in range(200)]
    finish(start(seats))  # The first clue loads the referee.
    moves: list[object] = []
    spent = milliseconds(node, lambda: moves.extend(finish(start(seats))))
    print(f"A move of Color Master with {len(watching)} watchers: {spent / len(moves):.1f} ms")
    for watcher in watching:
        watcher.close()


def main(games: int = 1000) -> None:
    with (
        tempfile.TemporaryDirectory(dir=".") as folder,
        Node(Path(folder, "tables.db"), *FLAGS, "--unload-seconds", "0.1") as node,
    ):
        clicks(node, Path(folder))
        watchers(node)
        loading(node, games)


if __name__ == "__main__":
    typer.run(main)
