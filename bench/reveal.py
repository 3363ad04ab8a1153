"""How soon a full room hears of the reveal, when all answer at once: `python -m bench.reveal`."""

import asyncio
import random
import tempfile
import time
from pathlib import Path
from statistics import median

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection

from huetable.games.match.events import COLORS
from huetable.games.rounds import MAX_SEATS
from tests.support.node import Node
from tests.support.players import Message, open_table, read_message, send, sit_down

ROUNDS = 20


class _View(msgspec.Struct):
    round: int
    mixes: list[msgspec.Raw] | None = None
    phase: str | None = None


async def hear(socket: ClientConnection, round_: int, phase: str) -> tuple[Message, float]:
    """The first state that shows this step of the game, and when it came."""
    while True:
        state = read_message(await socket.recv(decode=False))
        if state.type == "error":
            raise RuntimeError(state.code)
        if state.type == "state" and not state.in_lobby:
            view = msgspec.json.decode(state.view, type=_View)
            if (view.round, view.phase or ("reveal" if view.mixes else "play")) == (round_, phase):
                return state, time.perf_counter()


def answer(game: str, seat: int | None) -> dict[str, object]:
    if game == "race":
        return {"type": "mix", "seat": seat, "sliders": list(random.randbytes(3))}
    return {"type": "play", "seat": seat, "color": random.choice(COLORS)}


async def play(url: str, game: str) -> list[float]:
    """For each round, the seconds from the first answer sent until the last player has the reveal."""
    async with httpx.AsyncClient(trust_env=False) as http:
        code, tokens = await open_table(http, url, game, MAX_SEATS, rounds=ROUNDS)
    sockets = await asyncio.gather(*(sit_down(url, code, token) for token in tokens))
    await send(sockets[0], type="start")
    waits = []
    for round_ in range(1, ROUNDS + 1):
        if game == "crowd":
            asker, _ = await hear(sockets[round_ - 1], round_, "clue")
            clue = {"type": "clue", "seat": asker.seat, "text": "grape"}
            await send(sockets[round_ - 1], type="move", seq=asker.seq, move=clue)
        opened = await asyncio.gather(*(hear(socket, round_, "play") for socket in sockets))
        start = time.perf_counter()
        for socket, (state, _) in zip(sockets, opened, strict=True):
            await send(socket, type="move", seq=state.seq, move=answer(game, state.seat))
        closed = await asyncio.gather(*(hear(socket, round_, "reveal") for socket in sockets))
        waits.append(max(heard for _, heard in closed) - start)
        leader = closed[0][0]
        await send(sockets[0], type="move", seq=leader.seq, move=leader.legal[0])
    await asyncio.gather(*(socket.close() for socket in sockets))
    return waits


def main() -> None:
    # With the usual limits on, since a class comes from one address too.
    with tempfile.TemporaryDirectory() as folder, Node(Path(folder, "tables.db")) as node:
        print(f"{MAX_SEATS} players, {ROUNDS} rounds: the last hears of the reveal after")
        for game in ("race", "crowd"):
            waits = [1000 * seconds for seconds in asyncio.run(play(node.url, game))]
            first, usual, worst = waits[0], median(waits), max(waits)
            print(f"{game}: {first:.0f} ms in the first, {usual:.0f} at the median, {worst:.0f} at worst")


if __name__ == "__main__":
    main()
