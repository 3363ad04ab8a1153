"""One server with many tables, each of a person and three `hard` bots at the usual pace.

python -m bench.crowd [--tables N] [--seconds N]
"""

import argparse
import asyncio
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.support.node import Node
from tests.support.players import any_move, open_table, read_message, send, sit_down


async def keep_playing(http: httpx.AsyncClient, url: str, rules: str, silences: list[float]) -> None:
    """The person moves at once and at random, so the bots set the pace."""
    code, [token] = await open_table(http, url, "coloretto", 1, rules=rules)
    async with await sit_down(url, code, token) as socket:
        for _ in range(3):
            await send(socket, type="add_bot", level="hard")
        await send(socket, type="start")
        while True:
            began = time.monotonic()
            try:
                state = read_message(await socket.recv(decode=False))
            finally:
                silences.append(time.monotonic() - began)
            if state.over:
                await send(socket, type="start")
            elif state.legal:
                await send(socket, type="move", seq=state.seq, move=any_move(state.legal))


async def measure(node: Node, tables: int, seconds: float) -> None:
    silences: list[float] = []
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
                for table in range(tables):
                    tasks.create_task(
                        keep_playing(http, node.url, ("columns", "classic")[table % 2], silences)
                    )
        metrics = text_string_to_metric_families((await http.get(f"{node.url}/metrics")).text)
    totals = {m.name: sum(s.value for s in m.samples if s.name.endswith("_total")) for m in metrics}
    moves, fallbacks = totals["huetable_bot_moves"], totals["huetable_bot_fallbacks"]
    print(f"{tables} tables for {seconds:.0f} s: {moves:.0f} choices by bots, {fallbacks:.0f} fallbacks")
    print(f"The longest that a table stood still: {max(silences):.1f} s")
    for worker in psutil.Process(node.process.pid).children():
        share, memory = sum(worker.cpu_times()[:2]) / seconds, worker.memory_info().rss / 2**20
        print(f"The worker: {share:.0%} of a core, {memory:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=40)
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Node(Path(folder, "tables.db"), "--no-rate-limit", "--log-level", "warning") as node,
    ):
        asyncio.run(measure(node, arguments.tables, arguments.seconds))


if __name__ == "__main__":
    main()
