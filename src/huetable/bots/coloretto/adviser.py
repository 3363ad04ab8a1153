"""The one judge behind hints, the tutor, reviews and puzzles: each move's chances, grade and reasons."""

from huetable.bots.coloretto.advice import FAULT, Advice, Choice, MoveReason, grade_of
from huetable.bots.coloretto.engine.batch import Variant
from huetable.bots.coloretto.engine.judge import Judged, Rating, judge
from huetable.bots.coloretto.facts import Facts
from huetable.bots.coloretto.reasons import against, in_favor
from huetable.games.coloretto.view import ColorettoView

#: The coach follows every move, and every card in every place, for this many turns past the mover's own.
TURNS = 1
#: The networks that learned among rivals who grab overrate a lead. `bench.coach` checks this cure.
BOLDNESS = {Variant(classic=False, seats=4): 0.7, Variant(classic=False, seats=5): 0.6}
#: How far one more turn of search can move a cost, by the number of players. `bench.coach` measures it.
NOISE = {"columns": {2: 0.03, 3: 0.04, 4: 0.04, 5: 0.055}, "classic": {2: 0.025, 3: 0.03, 4: 0.025, 5: 0.02}}


def assess(view: ColorettoView, turns: int = TURNS) -> Judged:
    """One position at a time: among others its sums would round otherwise, and a near tie could turn."""
    boldness = BOLDNESS.get(Variant.of(view), 1)
    return judge([view], turns, adjust=lambda network: network.bolder(boldness))[0]


def advise(view: ColorettoView) -> Advice:
    """For a position in which a move is due."""
    return advice_from(view, assess(view).ratings)


def advice_from(view: ColorettoView, ratings: list[Rating]) -> Advice:
    facts, best, choices = Facts(view), ratings[0], []
    noise = NOISE["classic" if Variant.of(view).classic else "columns"][len(view.players)]
    for rating in ratings:
        cost = round(max(best.chance - rating.chance, 0.0), 4)
        pro, con = in_favor(facts, rating.move), None
        if rating is best:
            lead = min((best.lead - other.lead for other in ratings[1:]), default=0)
            pro = pro or MoveReason("long_run", points=max(round(lead), 0))
        elif cost:
            con = against(facts, rating.move, best.move)
        if cost >= FAULT:
            con = con or _what_follows(rating, best)
        choices.append(Choice(rating.move, round(rating.chance, 4), cost, grade_of(cost, noise), pro, con))
    return Advice(view.turn, choices)


def _what_follows(played: Rating, best: Rating) -> MoveReason:
    """The lead over the rival who profits most, or, if no point is lost to them, their chances."""
    me = played.move.seat
    rivals = [seat for seat in range(len(best.chances)) if seat != me]
    rival = max(rivals, key=lambda seat: played.chances[seat] - best.chances[seat])
    after, instead = (round(it.leads[me] - it.leads[rival], 1) for it in (played, best))
    if instead - after >= 0.5:
        return MoveReason("trails", rival, after=after, instead=instead)
    after, instead = (round(it.chances[rival], 4) for it in (played, best))
    return MoveReason("helps", rival, after=after, instead=instead)
