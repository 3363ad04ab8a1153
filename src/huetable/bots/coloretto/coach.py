"""The review of a game.

Each position gets one judgment. Luck sums the changes in it at the cards, and play those at the moves.
"""

from collections.abc import Sequence
from statistics import mean

import numpy as np

from huetable.bots.coloretto.advice import GRADES, grade_of
from huetable.bots.coloretto.adviser import TURNS, advice_from, assess, costs
from huetable.bots.coloretto.engine.judge import Rating
from huetable.bots.coloretto.reviews import Chances, Decision, Mark, Mistake, Report, Review
from huetable.games.coloretto.events import ColorettoMove
from huetable.games.coloretto.position import Position
from huetable.games.coloretto.view import ColorettoView
from huetable.games.record import Record

#: Of the moves that seem to cost `DOUBTFUL` or more, this many of the worst get the closer look of a hint.
SUSPECTS, DOUBTFUL = 24, 0.015
MISTAKES_LISTED = 8
#: The accuracy that earns each mark: about what the levels reach, from `hard` down.
MARKS: dict[Mark, int] = {"A": 95, "B": 86, "C": 76, "D": 65, "E": 0}
#: A player is not marked until random moves would have cost them this much.
_LEAST_AT_STAKE = 0.02
#: The accuracy of moves that cost as much as random ones.
_AT_RANDOM = 0.3


def review(record: Record) -> Review:
    """The same record always gets the same review."""
    views = [state.view(None) for state in record.positions() if isinstance(state, Position)]
    end = views[-1]
    judged = assess([view for view in views if view.phase != "over"])
    result = (
        [[(seat in end.winners) / len(end.winners) for seat in range(record.seats)]] if end.winners else []
    )
    chances = np.array([position.chances for position in judged] + result)

    moves = {at: event for at, event in enumerate(record.events) if isinstance(event, ColorettoMove)}
    ratings = {at: judged[at].ratings for at in moves if len(judged[at].ratings) > 1}
    seeming = {at: _cost(moves[at], ratings[at]) for at in ratings}
    if suspects := sorted((at for at in seeming if seeming[at] >= DOUBTFUL), key=seeming.__getitem__)[
        -SUSPECTS:
    ]:
        closer = assess([views[at] for at in suspects], TURNS)
        ratings |= {at: position.ratings for at, position in zip(suspects, closer, strict=True)}
    decisions = [
        _decision(at, views[at], moves[at], ratings[at]) for at in ratings if at not in record.stand_ins
    ]

    changes = np.diff(chances, axis=0)
    by_a_move = np.isin(np.arange(len(changes)), list(moves))
    return Review(
        chances=[Chances(at, chances[at].round(4).tolist()) for at in sorted({0, *moves, len(changes)})],
        mistakes=_costliest(decisions),
        luck=changes[~by_a_move].sum(axis=0).round(4).tolist(),
        play=changes[by_a_move].sum(axis=0).round(4).tolist(),
        decisions=decisions,
        reports=[_report([d for d in decisions if d.seat == seat], ratings) for seat in range(record.seats)],
    )


def _cost(move: ColorettoMove, ratings: Sequence[Rating]) -> float:
    return costs(ratings)[[rating.move for rating in ratings].index(move)]


def _decision(at: int, view: ColorettoView, played: ColorettoMove, ratings: Sequence[Rating]) -> Decision:
    cost = _cost(played, ratings)
    advice = advice_from(view, ratings) if cost >= GRADES["good"] else None
    return Decision(at, played.seat, played, cost, grade_of(cost), advice)


def _costliest(decisions: Sequence[Decision]) -> list[Mistake]:
    mistakes = [
        Mistake(d.count, d.seat, d.played, d.advice.choices[0].move, d.cost) for d in decisions if d.advice
    ]
    return sorted(mistakes, key=lambda mistake: -mistake.cost)[:MISTAKES_LISTED]


def _report(decisions: Sequence[Decision], ratings: dict[int, list[Rating]]) -> Report:
    cost = sum(decision.cost for decision in decisions)
    at_stake = sum(mean(costs(ratings[decision.count])) for decision in decisions)
    accuracy, mark = None, None
    if max(at_stake, cost) >= _LEAST_AT_STAKE:
        accuracy = round(100 * _AT_RANDOM ** (cost / at_stake))
        mark = next(mark for mark, least in MARKS.items() if accuracy >= least)
    grades = [decision.grade for decision in decisions]
    faults = grades.count("inaccuracy"), grades.count("mistake"), grades.count("blunder")
    return Report(len(decisions), round(cost, 4), accuracy, mark, *faults)
