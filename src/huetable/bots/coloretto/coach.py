"""The review of a game: the advice that a hint would have given at each decision, and what it adds up to."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import mean
from typing import cast

import numpy as np

from huetable.bots.coloretto.advice import Advice, Choice, is_sound
from huetable.bots.coloretto.adviser import advice_from, assess
from huetable.bots.coloretto.engine.batch import Array
from huetable.bots.coloretto.habits import habit_of, occasions
from huetable.bots.coloretto.reviews import Chances, Decision, Mark, Mistake, Report, Review, ReviewProgress
from huetable.games.coloretto.events import ColorettoMove
from huetable.games.coloretto.position import Position
from huetable.games.record import Record

MISTAKES_LISTED = 8
#: How many moves are judged between two words of progress.
STEP = 25
#: The accuracy that earns each mark: about what the levels reach, from `hard` down.
MARKS: dict[Mark, int] = {"A": 95, "B": 86, "C": 76, "D": 65, "E": 0}
#: A player is not marked until random moves would have cost them this much.
_LEAST_AT_STAKE = 0.02
#: The accuracy of moves that cost as much as random ones.
_AT_RANDOM = 0.3


def review(record: Record) -> Review:
    """The same record always gets the same review."""
    return next(step for step in reviewing(record) if isinstance(step, Review))


def reviewing(record: Record) -> Iterator[ReviewProgress | Review]:
    """Progress, and at last the review. Whoever stops asking stops the work."""
    states = cast(list[Position], list(record.positions()))
    moves = {at: event for at, event in enumerate(record.events) if isinstance(event, ColorettoMove)}
    chances: dict[int, Chances] = {}
    made: dict[int, tuple[Advice, Choice]] = {}
    for done, (at, move) in enumerate(moves.items()):
        if done % STEP == 0:
            yield ReviewProgress(done, len(moves))
        view = states[at].view(None)
        ratings = assess(view).ratings
        played = [rating.move for rating in ratings].index(move)
        chances[at] = Chances(at, _rounded(ratings[0].chances), _rounded(ratings[played].chances))
        if len(ratings) > 1 and at not in record.stand_ins:
            advice = advice_from(view, ratings)
            made[at] = advice, advice.choices[played]
    for at in {0, len(record.events)} - set(moves):
        drawing = chances[at - 1].played if states[at].phase == "drawing" else None
        chances[at] = Chances(at, drawing or _standing(states[at]))
    points = [chances[at] for at in sorted(chances)]
    luck = _luck(points)
    decisions = [_decision(at, *pair) for at, pair in made.items()]
    yield Review(
        chances=points,
        mistakes=_costliest(decisions),
        luck=_rounded(luck),
        play=_rounded(np.subtract(points[-1].seats, points[0].seats) - luck),
        decisions=decisions,
        reports=[_report([it for it in made.values() if it[0].seat == seat]) for seat in range(record.seats)],
    )


def _rounded(shares: Iterable[float]) -> list[float]:
    return [round(float(share), 4) for share in shares]


def _standing(state: Position) -> list[float]:
    if winners := state.winners():
        return _rounded((seat in winners) / len(winners) for seat in range(state.seats))
    return _rounded(assess(state.view(None)).chances)


def _luck(points: Sequence[Chances]) -> Array:
    """The changes from one move to the next, wherever cards came between them."""
    luck = np.zeros(len(points[0].seats))
    for before, after in pairwise(points):
        if before.played is None or after.count > before.count + 1:
            luck += np.subtract(after.seats, before.played or before.seats)
    return luck


def _decision(at: int, advice: Advice, played: Choice) -> Decision:
    habit, shown = habit_of(played, advice.choices[0].move), None if is_sound(played.grade) else advice
    return Decision(at, advice.seat, played.move, played.cost, played.grade, shown, habit)


def _costliest(decisions: Sequence[Decision]) -> list[Mistake]:
    mistakes = [
        Mistake(d.count, d.seat, d.played, d.advice.choices[0].move, d.cost) for d in decisions if d.advice
    ]
    return sorted(mistakes, key=lambda mistake: -mistake.cost)[:MISTAKES_LISTED]


def _report(made: Sequence[tuple[Advice, Choice]]) -> Report:
    cost = sum(played.cost for _, played in made)
    at_stake = sum(mean(choice.cost for choice in advice.choices) for advice, _ in made)
    accuracy, mark = None, None
    if max(at_stake, cost) >= _LEAST_AT_STAKE:
        accuracy = round(100 * _AT_RANDOM ** (cost / at_stake))
        mark = next(mark for mark, least in MARKS.items() if accuracy >= least)
    grades = [played.grade for _, played in made]
    faults = grades.count("inaccuracy"), grades.count("mistake"), grades.count("blunder")
    return Report(len(made), round(cost, 4), accuracy, mark, *faults, occasions(advice for advice, _ in made))
