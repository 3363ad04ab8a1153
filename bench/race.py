"""How soon a full room hears of the reveal, when all hand in at once: `python -m bench.race`."""

import asyncio
import random
import tempfile
import time
from pathlib import Path
from statistics import median

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection

from huetable.games.race import RACE
from tests.support.node import Node
from tests.support.players import Message, open_table, read_message, send, sit_down

ROUNDS = 20


class _View(msgspec.Struct):
    round: int
    mixes: list[msgspec.Raw] | None


async def hear(socket: ClientConnection, round_: int, revealed: bool) -> tuple[Message, float]:
    """The first state that shows this step of the race, and when it came."""
    while True:
        state = read_message(await socket.recv(decode=False))
        if state.type == "error":
            raise RuntimeError(state.code)
        if state.type == "state" and not state.in_lobby:
            view = msgspec.json.decode(state.view, type=_View)
            if (view.round, view.mixes is not None) == (round_, revealed):
                return state, time.perf_counter()


async def race(url: str) -> list[float]:
    """For each round, the seconds from the first mix sent until the last player has the reveal."""
    async with httpx.AsyncClient(trust_env=False) as http:
        code, tokens = await open_table(http, url, RACE.name, RACE.max_seats, rounds=ROUNDS)
    sockets = await asyncio.gather(*(sit_down(url, code, token) for token in tokens))
    await send(sockets[0], type="start")
    waits = []
    for round_ in range(1, ROUNDS + 1):
        opened = await asyncio.gather(*(hear(socket, round_, revealed=False) for socket in sockets))
        start = time.perf_counter()
        for socket, (state, _) in zip(sockets, opened, strict=True):
            move = {"type": "mix", "seat": state.seat, "sliders": list(random.randbytes(3))}
            await send(socket, type="move", seq=state.seq, move=move)
        closed = await asyncio.gather(*(hear(socket, round_, revealed=True) for socket in sockets))
        waits.append(max(heard for _, heard in closed) - start)
        leader = closed[0][0]
        await send(sockets[0], type="move", seq=leader.seq, move=leader.legal[0])
    await asyncio.gather(*(socket.close() for socket in sockets))
    return waits


def main() -> None:
    # With the usual limits on, since a class comes from one address too.
    with tempfile.TemporaryDirectory() as folder, Node(Path(folder, "tables.db")) as node:
        waits = [1000 * seconds for seconds in asyncio.run(race(node.url))]
    print(f"{RACE.max_seats} players, {ROUNDS} rounds: the last hears of the reveal after")
    print(
        f"{waits[0]:.0f} ms in the first, {median(waits):.0f} ms at the median, {max(waits):.0f} ms at worst"
    )


if __name__ == "__main__":
    main()
