"""Coloretto's speed beside OpenSpiel's four-player Crazy Eights, in processor time.

python -m bench.speed [--seconds N]      (needs `pip install open_spiel`, which nothing else does)
"""

import argparse
import statistics
import time
from collections.abc import Callable
from importlib.metadata import version
from random import Random

import numpy as np
import pyspiel

from huetable.bots.coloretto.kernel.compiler import entry
from huetable.bots.coloretto.kernel.playout import TO_THE_END, copy, play_at_random
from huetable.bots.coloretto.position import Row, row_of
from huetable.bots.coloretto.search import Searcher, style_for
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.layout import Layout

SEATS, SIMULATIONS, REPEATS = 4, 1000, 5
RULES = ("columns", "classic")
#: Does a piece of work, and returns how many moves or simulations it was.
Work = Callable[[], int]
rng = Random(0)


def spiel_play(weighted: bool) -> Work:
    """Its chance outcomes happen to be equally likely, so a driver can save time by ignoring their odds."""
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


def spiel_search() -> Work:
    game = pyspiel.load_game("crazy_eights", {"players": SEATS})
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 2.0, SIMULATIONS, 1000, False, 0, False)
    return lambda: int(bot.mcts_search(state).explore_count)


def opening(rules: str) -> Layout:
    state = COLORETTO.start(SEATS, {"rules": rules})
    assert isinstance(state, Layout)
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


@entry
def random_game(start: Row, row: Row, seed: int) -> int:
    copy(start, row)
    return play_at_random(row, seed)


def kernel_play(rules: str) -> Work:
    start = np.array(row_of(opening(rules).view(None)), np.int64)
    row = start.copy()
    return lambda: random_game(start, row, rng.getrandbits(48))


def kernel_search(rules: str, guided: bool) -> Work:
    state, searcher = opening(rules), Searcher(rng)
    while odds := state.odds():
        state = state.apply(rng.choice(list(odds)))
    row = row_of(state.view(None))
    style = style_for(row) if guided else style_for(row)._replace(guided=False, last_round=TO_THE_END)

    def work() -> int:
        searcher.simulate(row, SIMULATIONS, style)
        return SIMULATIONS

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each line")
    seconds, spiel = parser.parse_args().seconds, f"OpenSpiel {version('open_spiel')}"
    play = {spiel: spiel_play(True), f"{spiel}, ignoring the odds": spiel_play(False)}
    play |= {f"readable rules, {rules}": readable_play(rules) for rules in RULES}
    play |= {f"kernel, {rules}": kernel_play(rules) for rules in RULES}
    compare("Random moves, chance events included,", play, seconds)
    search = {f"{spiel}, C++ MCTS": spiel_search()}
    search |= {f"kernel, {rules}, random playouts": kernel_search(rules, False) for rules in RULES}
    search |= {f"kernel, {rules}, as hard plays": kernel_search(rules, True) for rules in RULES}
    compare("Simulations", search, seconds)


if __name__ == "__main__":
    main()
