"""Whether the coach's chances come true, what accuracy each level earns, and how long a review takes.

python -m bench.coach [--games N | --noise POSITIONS]
"""

import argparse
import statistics
import time
from random import Random

import numpy as np

from bench import rivals
from bench.contests import THINK_MS, Player, level, one_by_one, play
from huetable.bots.coloretto import adviser
from huetable.bots.coloretto.advice import GRADES
from huetable.bots.coloretto.adviser import assess
from huetable.bots.coloretto.coach import review
from huetable.bots.coloretto.engine.judge import judge
from huetable.bots.coloretto.levels import SWAY, TURNS, choose
from huetable.bots.coloretto.puzzles import SHAPES, puzzle
from huetable.games.coloretto.view import ColorettoView

RULES = ("columns", "classic")
#: Positions are taken from each game, and sorted into this many bands of chances.
POSITIONS, BANDS = 10, 5
rng = Random(2)


def calibration(name: str, games: int) -> None:
    """Over `games` games at each of the eight tables. The interval counts a game once, not each position."""
    sums = []
    for rules in RULES:
        for seats in range(2, 6):
            for game in play([level(name, rng)] * seats, {"rules": rules}, games, rng):
                views = [state.view(None) for state in rng.choices(game.positions()[:-1], k=POSITIONS)]
                said = np.array([assess(view).chances for view in views])
                won = np.isin(np.arange(seats), game.end.winners()) / len(game.end.winners())
                band = np.minimum(said * BANDS, BANDS - 1).astype(int).ravel()
                weights = np.ones_like(said), said, np.broadcast_to(won, said.shape)
                sums.append([np.bincount(band, weight.ravel(), BANDS) for weight in weights])
    counts, forecasts, wins = np.array(sums).transpose(1, 2, 0)
    print(f"Chances given and games won, in {len(sums)} games of {name}")
    for count, forecast, win in zip(counts, forecasts, wins, strict=True):
        margin = 1.96 * np.sqrt(((win - forecast) ** 2).sum()) / count.sum()
        print(
            f"  {forecast.sum() / count.sum():6.1%} {win.sum() / count.sum():6.1%} ± {margin:.1%}", flush=True
        )


def accuracy() -> None:
    print("Median accuracy in 18 seats of three-player games, under columns and classic")
    for name in (*SWAY, "hard"):
        tables = [play([level(name, rng)] * 3, {"rules": rules}, 6, rng) for rules in RULES]
        reports = [[report for game in games for report in review(game.record).reports] for games in tables]
        print(
            f"  {name}:",
            *(statistics.median(r.accuracy for r in rs if r.accuracy is not None) for rs in reports),
        )


def decisions(rules: str, count: int) -> list[list[ColorettoView]]:
    """For each number of players, `count` positions with a choice, from games between `normal` bots."""
    tables = [
        play([level("normal", rng)] * seats, {"rules": rules}, count // 4, rng) for seats in range(2, 6)
    ]
    states = [[s for game in games for s in game.positions() if len(s.legal(s.turn)) > 1] for games in tables]
    return [[state.view(None) for state in rng.sample(some, count)] for some in states]


def given_away(count: int) -> None:
    """Beside a search that follows every move for one turn more than `hard` follows its best."""
    print(f"Points of winning chance given away a decision, in {4 * count} positions")
    for rules in RULES:
        tables = decisions(rules, count)
        deeper = [
            {r.move: r.chance for r in it.ratings}
            for views in tables
            for it in judge(views, TURNS + 1, margin=1)
        ]
        for name in (*SWAY, "hard"):
            moves = choose([(name, view) for views in tables for view in views], rng, THINK_MS)
            lost = [100 * (max(it.values()) - it[move]) for it, move in zip(deeper, moves, strict=True)]
            margin = 1.96 * statistics.stdev(lost) / len(lost) ** 0.5
            print(f"  {rules}, {name}: {statistics.mean(lost):.2f} ± {margin:.2f}", flush=True)


def noise(count: int) -> None:
    """Among moves that either search puts short of a blunder: further off, no grade hangs on the figure."""
    print(
        f"Points by which one more turn of search moves a cost, 19 times in 20, in {count} positions a table"
    )
    for rules in RULES:
        for seats, views in enumerate(decisions(rules, count), 2):
            costs = np.hstack(
                [[_costs(view, turns) for turns in (adviser.TURNS, adviser.TURNS + 1)] for view in views]
            )
            usual, deeper = costs[:, (costs.min(axis=0) < GRADES["mistake"]) & (costs.max(axis=0) > 0)]
            moved = 100 * np.percentile(abs(usual - deeper), 95)
            print(f"  {rules}, {seats} players: {moved:.1f}, over {len(usual)} moves", flush=True)


def _costs(view: ColorettoView, turns: int) -> list[float]:
    ratings = sorted(assess(view, turns).ratings, key=lambda rating: repr(rating.move))
    return [max(other.chance for other in ratings) - rating.chance for rating in ratings]


def puzzles(count: int) -> None:
    print(f"How often `normal` finds the answer, over {count} puzzles, and the slowest to make")
    for rules in RULES:
        for difficulty in SHAPES:
            found, times = [], []
            for number in range(count):
                began = time.process_time()
                it = puzzle(str(number), rules, difficulty)
                times.append(time.process_time() - began)
                found += [
                    move == it.advice.choices[0].move for move in choose([("normal", it.view)] * 50, rng)
                ]
            print(f"  {rules}, {difficulty}: {statistics.mean(found):.0%}, {max(times):.1f} s", flush=True)


def review_times() -> None:
    print("The slowest of three reviews, in processor time")
    tables: list[tuple[list[Player], dict[str, object]]] = [
        ([level("normal", rng)] * 3, {}),
        ([level("normal", rng)] * 5, {"rules": "classic"}),
        ([one_by_one(rivals.patient)] * 5, {"rounds": 5, "scoring": "fresh"}),
    ]
    for players, options in tables:
        times = []
        for game in play(players, options, 3, rng):
            began = time.process_time()
            review(game.record)
            times.append((time.process_time() - began, len(game.record.events)))
        print(
            f"  {len(players)} players, {options}: {max(times)[0]:.2f} s for {max(times)[1]} events",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="at each table, for the calibration")
    parser.add_argument("--noise", type=int, metavar="POSITIONS", help="measure only the search's noise")
    arguments = parser.parse_args()
    if arguments.noise:
        noise(arguments.noise)
        return
    games = arguments.games
    review_times()
    accuracy()
    puzzles(games // 5)
    given_away(2 * games)
    for name in ("hard", "normal"):
        calibration(name, games)


if __name__ == "__main__":
    main()
