"""The speed of Coloretto's engine and rules, in processor time.

python -m bench.speed [--seconds N] [--open-spiel]

The flag sets the rules beside OpenSpiel's four-player Crazy Eights, and needs `pip install open_spiel`.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from importlib.metadata import version
from random import Random

from bench import contests
from huetable.bots.coloretto.levels import choose
from huetable.bots.coloretto.service.client import BATCH
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.position import Position

SEATS, REPEATS = 4, 5
RULES = ("columns", "classic")
#: Does a piece of work, and returns how many moves it was.
Work = Callable[[], int]
rng = Random(0)


def spiel_play(weighted: bool) -> Work:
    """Its chance outcomes happen to be equally likely, so a driver can save time by ignoring their odds."""
    import pyspiel

    game = pyspiel.load_game("crazy_eights", {"players": SEATS})

    def work() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            if weighted and state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(outcomes, odds)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
        return moves

    return work


def opening(rules: str) -> Position:
    state = COLORETTO.start(SEATS, {"rules": rules})
    assert isinstance(state, Position)
    return state


def readable_play(rules: str) -> Work:
    def work() -> int:
        state, moves = opening(rules), 0
        while not state.over:
            if odds := state.odds():
                state = state.apply(rng.choices(list(odds), list(odds.values()))[0])
            else:
                state = state.apply(rng.choice(state.legal(state.turn)))
            moves += 1
        return moves

    return work


def rate(work: Work, seconds: float) -> float:
    began, done = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds:
        done += sum(work() for _ in range(5))
    return done / spent


def compare(unit: str, works: dict[str, Work], seconds: float) -> None:
    """The first is the yardstick. They take turns, so that a change in the machine's load hits all alike."""
    for work in works.values():
        work()
    rounds = [[rate(work, seconds / REPEATS) for work in works.values()] for _ in range(REPEATS)]
    medians = [statistics.median(rates) for rates in zip(*rounds, strict=True)]
    print(f"{unit} a second")
    for name, median in zip(works, medians, strict=True):
        print(f"  {name:38}{median:12,.0f}{median / medians[0]:8.2f}x", flush=True)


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each line of random play")
    parser.add_argument("--open-spiel", action="store_true")
    arguments = parser.parse_args()
    print("Milliseconds for a move of hard's")
    for rules in RULES:
        for seats in range(2, 6):
            thinking(rules, seats)
    play = {f"readable rules, {rules}": readable_play(rules) for rules in RULES}
    if arguments.open_spiel:
        spiel = f"OpenSpiel {version('open_spiel')}"
        play = {spiel: spiel_play(True), f"{spiel}, ignoring the odds": spiel_play(False)} | play
    compare("Random moves, chance events included,", play, arguments.seconds)


if __name__ == "__main__":
    main()
