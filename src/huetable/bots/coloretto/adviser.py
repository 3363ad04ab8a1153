"""Hints and verdicts: each move's chances, its grade and its reasons."""

from collections.abc import Sequence

from huetable.bots.coloretto.advice import Advice, Choice, MoveReason, grade_of
from huetable.bots.coloretto.engine.batch import Variant
from huetable.bots.coloretto.engine.judge import Judged, Rating, judge
from huetable.bots.coloretto.facts import Facts
from huetable.bots.coloretto.reasons import reasons
from huetable.games.coloretto.view import ColorettoView

#: The coach follows every move for this many turns past the mover's own.
TURNS = 1
#: The networks that learned among rivals who grab overrate a lead. `bench.coach` checks this cure.
BOLDNESS = {Variant(classic=False, seats=4): 0.7, Variant(classic=False, seats=5): 0.6}


def assess(views: Sequence[ColorettoView], turns: int = 0) -> list[Judged]:
    """The engine's judgments, with chances that can be taken at their word."""
    return judge(views, turns, boldness=BOLDNESS.get(Variant.of(views[0]), 1))


def advise(view: ColorettoView) -> Advice:
    """For a position in which a move is due."""
    return advice_from(view, assess([view], TURNS)[0].ratings)


def advice_from(view: ColorettoView, ratings: Sequence[Rating]) -> Advice:
    facts, choices = Facts(view), []
    for rating, cost in zip(ratings, costs(ratings), strict=True):
        pro, con = reasons(facts, rating.move)
        if rating is ratings[0] and pro is None:
            lead = min((rating.lead - other.lead for other in ratings[1:]), default=0)
            pro = MoveReason("long_run", points=max(round(lead), 0))
        choices.append(
            Choice(rating.move, round(rating.chances[view.turn], 4), cost, grade_of(cost), pro, con)
        )
    return Advice(view.turn, choices)


def costs(ratings: Sequence[Rating]) -> list[float]:
    """The winning chances that each move gives up beside the first."""
    chances = [rating.chances[rating.move.seat] for rating in ratings]
    return [round(max(chances[0] - chance, 0.0), 4) for chance in chances]
