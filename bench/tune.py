"""Finds the heuristic's weights by self-play, and writes them to the bots' weights.json.

python -m bench.tune [FAMILY ...] [--generations N] [--games N]
"""

import argparse
import json
from pathlib import Path
from typing import Any

import numpy as np

from huetable.bots.coloretto import weights as weights_module
from huetable.bots.coloretto.heuristic import NOTES, best_action
from huetable.bots.coloretto.kernel.compiler import entry
from huetable.bots.coloretto.kernel.playout import copy, next_card
from huetable.bots.coloretto.kernel.rules import deal, move_is_due, play
from huetable.bots.coloretto.kernel.scoring import share_the_win
from huetable.bots.coloretto.position import OVER, PHASE, SEATS, TURN, Row, row_of
from huetable.bots.coloretto.weights import Weights
from huetable.games import GAMES

FILE = Path(weights_module.__file__).with_suffix(".json")
KINDS: dict[str, list[dict[str, Any]]] = {
    "brown": [{"rules": "classic"}],
    "gray": [{"rules": "classic", "side": "gray"}],
    "limited": [{"column_limit": 3}, {"column_limit": 3}, {"column_limit": 5, "scoring": "cumulative"}],
    "unlimited": [{}],
}
SIZES = {"duel": [2], "group": [3, 4, 5]}
POPULATION = 24
#: The weights that are shares move in smaller steps than those that are points.
POINTS = {"single", "pair", "wild", "joker_kept", "draw", "draw_alone", "wait", "joker"}
STEPS = np.array([0.7 if name in POINTS else 0.15 for name in Weights._fields])


@entry
def wins(start: Row, row: Row, mine: Weights, theirs: Weights, notes: Row, seed: int, games: int) -> float:
    """How many of `games` one seat wins against the rest. The seats rotate."""
    won = 0.0
    for game in range(games):
        copy(start, row)
        seat = game % row[SEATS]
        while row[PHASE] != OVER:
            if move_is_due(row):
                play(row, best_action(row, mine if row[TURN] == seat else theirs, notes))
            else:
                deal(row, next_card(row, seed + game))
        share_the_win(row, notes)
        won += notes[seat]
    return won


def strength(starts: list[Row], mine: Row, rivals: list[Row], seed: int, games: int) -> float:
    """Wins as a multiple of a fair share."""
    row, notes, each = starts[0].copy(), np.zeros(NOTES), games // len(starts) // len(rivals)
    pairs = [(start, rival) for start in starts for rival in rivals]
    shares = [
        wins(start, row, Weights(*mine), Weights(*rival), notes, seed + i * games, each) * start[SEATS] / each
        for i, (start, rival) in enumerate(pairs)
    ]
    return float(np.mean(shares))


def tune(family: str, first: Weights, generations: int, games: int, rng: np.random.Generator) -> Weights:
    """An evolution strategy. The rivals include earlier selves, so that it does not chase its own tail."""
    kind, size = family.split()
    states = [GAMES["coloretto"].start(seats, options) for seats in SIZES[size] for options in KINDS[kind]]
    starts = [np.array(row_of(state.view(None)), np.int64) for state in states]  # type: ignore[arg-type]
    ranks = np.log(POPULATION / 2 + 0.5) - np.log(np.arange(1, POPULATION // 2 + 1))
    history = [np.array(first)]
    for generation in range(generations):
        rivals = [history[-1], history[rng.integers(len(history))]]
        steps = rng.normal(size=(POPULATION // 2, len(STEPS))) * STEPS * (1 - 0.7 * generation / generations)
        trials = history[-1] + np.concatenate([steps, -steps])
        seed = int(rng.integers(2**40))
        order = np.argsort([-strength(starts, trial, rivals, seed, games) for trial in trials])
        history.append(np.average(trials[order[: len(ranks)]], axis=0, weights=ranks))
    tuned = np.mean(history[-max(generations // 5, 1) :], axis=0).round(2)
    print(
        f"{family}: {strength(starts, tuned, history[:1], 0, 10 * games):.2f} of a fair share against the old"
    )
    return Weights(*tuned.tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", default=[f"{kind} {size}" for kind in KINDS for size in SIZES])
    parser.add_argument("--generations", type=int, default=30)
    parser.add_argument("--games", type=int, default=600)
    arguments = parser.parse_args()
    for family in arguments.families:
        first = Weights(**json.loads(FILE.read_text())[family])
        tuned = tune(family, first, arguments.generations, arguments.games, np.random.default_rng(0))
        families = json.loads(FILE.read_text()) | {family: tuned._asdict()}
        lines = [f"  {json.dumps(name)}: {json.dumps(numbers)}" for name, numbers in families.items()]
        FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
