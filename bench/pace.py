"""How long a person waits at a Coloretto table with nothing to decide. Run `python -m bench.pace --help`.

The games are played together, on a real server at its usual pace. The person takes a column as soon as they
can, which makes for the longest waits, and passes at once when asked about a joker. A pass ends no wait.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import httpx
import typer

from tests.support.node import Node
from tests.support.players import open_table, read_message, send, sit_down

LIMIT_SECONDS = 10
#: A longer game is left at the first decision after this.
PLAY_SECONDS = 45


async def longest_wait(http: httpx.AsyncClient, url: str, players: int, rules: str, level: str) -> float:
    code, (token,) = await open_table(http, url, "coloretto", 1, rules=rules)
    async with await sit_down(url, code, token) as socket:
        for _ in range(players - 1):
            await send(socket, type="add_bot", level=level)
        await send(socket, type="start")
        since = began = time.monotonic()
        longest = 0.0
        while True:
            state = read_message(await socket.recv())
            assert state.type == "state", state
            longest = max(longest, time.monotonic() - since)
            if state.over or since - began > PLAY_SECONDS:
                return longest
            if moves := {move["type"]: move for move in state.legal}:
                since = since if "pass" in moves else time.monotonic()
                move = moves.get("pass") or moves.get("take") or state.legal[0]
                await send(socket, type="move", seq=state.seq, move=move)


async def report(url: str, players: int, rules: str, level: str, games: int) -> None:
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        waits = await asyncio.gather(*(longest_wait(http, url, players, rules, level) for _ in range(games)))
    print(
        f"{rules}, {players} players: a game's longest wait is {statistics.median(waits):.1f} s at the "
        f"median, {max(waits):.1f} s at most, and over {LIMIT_SECONDS} s in "
        f"{sum(wait > LIMIT_SECONDS for wait in waits)} of {games}"
    )


async def report_all(url: str, level: str, games: int) -> None:
    tables = [(players, rules) for rules in ("columns", "classic") for players in range(2, 6)]
    await asyncio.gather(*(report(url, *table, level, games) for table in tables))


def main(games: int = 3, level: str = "normal") -> None:
    """GAMES is for each rule set and number of players."""
    with tempfile.TemporaryDirectory() as folder, Node(Path(folder) / "tables.db", "--no-rate-limit") as node:
        asyncio.run(report_all(node.url, level, games))


if __name__ == "__main__":
    typer.run(main)
