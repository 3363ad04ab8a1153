"""How long `hard` thinks, in processor time: `python -m bench.speed`."""

import statistics
import time
from random import Random

from bench import contests
from huetable.bots.coloretto.levels import choose
from huetable.bots.coloretto.service.client import BATCH

rng = Random(0)


def thinking(rules: str, seats: int) -> None:
    """`hard` alone at a table, and at many tables at once."""
    games = contests.play([contests.level("normal", rng)] * seats, {"rules": rules}, 4, rng)
    states = [state for game in games for state in game.positions() if len(state.legal(state.turn)) > 1]
    asked = [("hard", state.view(None)) for state in rng.sample(states, min(len(states), 4 * BATCH))]
    times = []
    for one in asked:
        began = time.thread_time()
        choose([one], rng, think_ms=300)
        times.append(1000 * (time.thread_time() - began))
    began = time.thread_time()
    for at in range(0, len(asked), BATCH):
        choose(asked[at : at + BATCH], rng, think_ms=300)
    together = 1000 * (time.thread_time() - began) / len(asked)
    alone = f"mean {statistics.mean(times):4.1f}, longest {max(times):4.1f}"
    print(f"  {rules}, {seats} players: {alone}; {BATCH} at once, {together:.1f} each", flush=True)


if __name__ == "__main__":
    print("Milliseconds for a move of hard's")
    for rules in ("columns", "classic"):
        for seats in range(2, 6):
            thinking(rules, seats)
