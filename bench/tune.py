"""Finds the heuristic's weights by play, and writes them to the bots' weights.json.

python -m bench.tune [FAMILY ...] [--generations N] [--games N]
"""

import argparse
import json
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from huetable.bots.coloretto import weights as weights_module
from huetable.bots.coloretto.heuristic import NOTES, best_action
from huetable.bots.coloretto.kernel.compiler import entry
from huetable.bots.coloretto.kernel.playout import copy, next_card, random_action
from huetable.bots.coloretto.kernel.rules import deal, move_is_due, play
from huetable.bots.coloretto.kernel.scoring import share_the_win
from huetable.bots.coloretto.position import OVER, PHASE, SEATS, TURN, Row, row_of
from huetable.bots.coloretto.weights import Weights
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.layout import Layout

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
POINTS = {"single", "pair", "wild", "joker_kept", "draw", "draw_alone", "wait", "joker", "patience"}
CLASSIC_ONLY = {"growth", "burden", "wild"}
COLUMNS_ONLY = {"single", "pair", "joker_kept", "hope_watched", "wait", "joker", "guard"}


class Rival(NamedTuple):
    weights: Weights
    at_random: bool = False
    #: It never takes while another is in the round, so its games are long, and fewer are played.
    slow: bool = False


# Self-play alone settles on habits that only work against themselves.
_PATIENT = Weights(draw=99.0, joker=-99.0, spite=0.0, hope_shared=0.0, first_pick=1.0)
OUTSIDERS = {"random": Rival(_PATIENT, at_random=True), "patient": Rival(_PATIENT, slow=True)}


@entry
def wins(start: Row, row: Row, mine: Weights, rival: Rival, notes: Row, seed: int, games: int) -> float:
    """How many of `games` one seat wins against the rest. The seats rotate."""
    won = 0.0
    for game in range(games):
        copy(start, row)
        seat, step = game % row[SEATS], 0
        while row[PHASE] != OVER:
            step += 1
            if not move_is_due(row):
                deal(row, next_card(row, seed + game))
            elif row[TURN] != seat and rival.at_random:
                play(row, random_action(row, seed + game, step))
            else:
                play(row, best_action(row, mine if row[TURN] == seat else rival.weights, notes))
        share_the_win(row, notes)
        won += notes[seat]
    return won


def share(starts: list[Row], mine: Weights, rival: Rival, seed: int, games: int) -> float:
    row, notes, each = starts[0].copy(), np.zeros(NOTES), games // len(starts) // (3 if rival.slow else 1)
    won = [wins(start, row, mine, rival, notes, seed + i * games, each) for i, start in enumerate(starts)]
    return float(np.mean(won)) / each


def strength(starts: list[Row], mine: Weights, rivals: list[Rival], seed: int, games: int) -> float:
    """The logarithm makes a rout by one rival cost more than narrow wins over the others make up for."""
    each = games // len(rivals)
    total = float(sum(np.log(0.1 + share(starts, mine, rival, seed, each)) for rival in rivals))
    return total - 2 * lone_patient(starts, mine, seed, each) if starts[0][SEATS] > 2 else total


def lone_patient(starts: list[Row], mine: Weights, seed: int, games: int) -> float:
    """What one patient player wins when all the others play by `mine`."""
    return share(starts, _PATIENT, Rival(mine), seed, games)


def step_of(name: str, kind: str) -> float:
    if name in (CLASSIC_ONLY if kind.endswith("limited") else COLUMNS_ONLY):
        return 0.0
    if name.startswith("hope") and kind == "unlimited":
        return 0.06  # With no limit a column's upside is some 20 points.
    return 0.8 if name in POINTS else 0.15


def starts_of(family: str) -> list[Row]:
    kind, size = family.split()
    states = [COLORETTO.start(seats, options) for seats in SIZES[size] for options in KINDS[kind]]
    return [np.array(row_of(state.view(None)), np.int64) for state in states if isinstance(state, Layout)]


def tune(family: str, first: Weights, generations: int, games: int, rng: np.random.Generator) -> Weights:
    """An evolution strategy. The rivals include earlier selves, so that it does not chase its own tail."""
    starts = starts_of(family)
    ranks = np.log(POPULATION / 2 + 0.5) - np.log(np.arange(1, POPULATION // 2 + 1))
    scale = np.array([step_of(name, family.split()[0]) for name in Weights._fields])
    history = [np.array(first)]
    for generation in range(generations):
        selves = [Rival(Weights(*history[age])) for age in (-1, rng.integers(len(history)))]
        rivals, seed = [*selves, *OUTSIDERS.values()], int(rng.integers(2**40))
        steps = rng.normal(size=(POPULATION // 2, len(scale))) * scale * (1 - 0.7 * generation / generations)
        trials = history[-1] + np.concatenate([steps, -steps])
        order = np.argsort([-strength(starts, Weights(*trial), rivals, seed, games) for trial in trials])
        history.append(np.average(trials[order[: len(ranks)]], axis=0, weights=ranks))
    tuned = Weights(*np.mean(history[-max(generations // 5, 1) :], axis=0).round(2).tolist())
    for name, rival in ({"the old weights": Rival(first)} | OUTSIDERS).items():
        was, now = (share(starts, weights, rival, 0, 5 * games) for weights in (first, tuned))
        print(f"{family} against {name}: {was:.1%} of the wins before, {now:.1%} now", flush=True)
    print(f"{family}: one patient player wins {lone_patient(starts, tuned, 0, 5 * games):.1%}")
    return tuned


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
