"""Puzzles: positions from seeded games, with one clearly best move that is not the greedy one."""

from functools import lru_cache
from itertools import count
from random import Random

from huetable.bots.coloretto.advice import Puzzle
from huetable.bots.coloretto.adviser import advise, costs
from huetable.bots.coloretto.engine.judge import Rating, judge
from huetable.bots.coloretto.facts import Facts
from huetable.bots.coloretto.levels import instinct, swayed
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.events import ColorettoMove, Draw, Pass
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Event
from huetable.games.record import Record

#: The winning chances by which the answer beats every other move.
CLEAR = 0.06
#: The greedy move must look worth this many points, and the table must be easy to take in.
TEMPTING, MOST_CARDS = 3, 10
_VAGUE = ("long_run", "nothing_yet", "free_draw")


@lru_cache(maxsize=16)
def puzzle(seed: str) -> Puzzle:
    """The same seed always gives the same puzzle."""
    rng = Random(seed)
    seats, rules = rng.choice([2, 3]), rng.choice(["columns", "classic"])
    return next(found for _ in count() if (found := _from_a_game(seats, rules, rng)))


def _from_a_game(seats: int, rules: str, rng: Random) -> Puzzle | None:
    state, earliest = COLORETTO.start(seats, {"rules": rules}), rng.randrange(10, 40)
    events: list[Event] = []
    while not state.over:
        if odds := state.odds():
            events += rng.choices(list(odds), list(odds.values()))
        else:
            view = state.view(None)
            assert isinstance(view, ColorettoView)
            ratings = judge([view])[0].ratings
            if len(events) >= earliest and (greedy := _trap(view, ratings)):
                advice = advise(view)
                answer, *others = advice.choices
                plain = answer.pro is not None and answer.pro.kind not in _VAGUE
                if plain and answer.move == ratings[0].move and min(other.cost for other in others) >= CLEAR:
                    record = Record(
                        format=1, game="coloretto", seats=seats, options={"rules": rules}, events=events
                    )
                    return Puzzle(record, view, advice, greedy)
            events.append(swayed("skilled", view, ratings, rng))
        state = state.apply(events[-1])
    return None


def _trap(view: ColorettoView, ratings: list[Rating]) -> ColorettoMove | None:
    """The move that goes for most points, if it is tempting and the best move is clearly another."""
    if len(ratings) < 3 or min(costs(ratings)[1:]) < CLEAR:
        return None
    if sum(len(column.cards) for column in view.columns) > MOST_CARDS:
        return None
    facts = Facts(view)
    looks: dict[ColorettoMove, float] = {
        r.move: instinct(facts, r.move) for r in ratings if not isinstance(r.move, Draw | Pass)
    }
    greedy = max(looks, key=looks.__getitem__)
    return greedy if looks[greedy] >= max(TEMPTING, looks.get(ratings[0].move, 0) + 1) else None
