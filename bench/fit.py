"""Fits the forecast of `classic` games to `normal`'s self-play, and writes it to the kernel's forecast.json.

python -m bench.fit [--positions N]
"""

import argparse
import json
from pathlib import Path

import numpy as np

from huetable.bots.coloretto.heuristic import NOTES
from huetable.bots.coloretto.kernel import forecast
from huetable.bots.coloretto.kernel.compiler import entry
from huetable.bots.coloretto.kernel.forecast import FEATURES, describe, table_of
from huetable.bots.coloretto.kernel.playout import copy, play_well
from huetable.bots.coloretto.kernel.scoring import score
from huetable.bots.coloretto.position import OVER, PHASE, ROUND, SEATS, Row, row_of
from huetable.bots.coloretto.weights import Weights, weights_for
from huetable.bots.coloretto.worth import future
from huetable.games.coloretto.classic import Classic
from huetable.games.coloretto.options import ClassicOptions, Side
from huetable.games.coloretto.scoring import SIDES

FILE = Path(forecast.__file__).with_suffix(".json")
BATCH, MOST_ROUNDS = 20_000, 50
#: Pulls the weights of rare cells toward zero.
RIDGE = 2.0


@entry
def sample(start: Row, row: Row, weights: Weights, notes: Row, seed: int, samples: Row) -> int:
    """For each position between rounds and each seat: the features, the future left, and the final score."""
    count = 0
    while count + MOST_ROUNDS < len(samples):
        first = count
        copy(start, row)
        play_well(row, weights, notes, 0.0, seed + first, row[ROUND])
        while row[PHASE] != OVER:
            for seat in range(row[SEATS]):
                describe(row, seat, samples[count, seat])
                samples[count, seat, FEATURES] = future(row)
            count += 1
            play_well(row, weights, notes, 0.0, seed + first, row[ROUND])
        for seat in range(row[SEATS]):
            for position in range(first, count):
                samples[position, seat, FEATURES + 1] = score(row, seat)
    return count


def batch(start: Row, seed: int) -> tuple[Row, Row, Row]:
    """Features and final scores, each less the table's average, and the future left."""
    samples = np.zeros((BATCH, start[SEATS], FEATURES + 2))
    samples = samples[
        : sample(start, start.copy(), weights_for(start), np.zeros(NOTES), seed * BATCH, samples)
    ]
    leads = (samples - samples.mean(axis=1, keepdims=True)).reshape(-1, FEATURES + 2)
    return leads[:, :FEATURES], leads[:, -1], samples[:, :, FEATURES].ravel()


def fit(seats: int, side: Side, positions: int) -> tuple[str, list[float]]:
    states = [Classic.start(seats, ClassicOptions(side, golden)) for golden in (False, True)]
    starts = [np.array(row_of(state.view(None)), np.int64) for state in states]
    gram, moments = RIDGE * np.eye(FEATURES), np.zeros(FEATURES)
    for seed in range(1, positions // BATCH + 1):
        features, leads, _ = batch(starts[seed % 2], seed)
        gram += features.T @ features
        moments += features.T @ leads
    weights = np.linalg.solve(gram, moments).round(2)

    features, leads, ahead = batch(starts[0], 0)  # Games that the fit has not seen.
    errors = (features @ weights - leads) ** 2 * seats / (seats - 1)
    slope, at_the_end = np.polyfit(ahead, errors, 1)
    print(f"{table_of(starts[0])}: explains {1 - errors.mean() / leads.var() * (seats - 1) / seats:.0%}")
    return table_of(starts[0]), [*weights.tolist(), round(max(at_the_end, 1), 2), round(slope, 2)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=400_000)
    positions = parser.parse_args().positions
    fits = [fit(seats, side, positions) for side in SIDES for seats in (2, 3, 4, 5)]
    lines = [f"  {json.dumps(table)}: {json.dumps(numbers)}" for table, numbers in fits]
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
