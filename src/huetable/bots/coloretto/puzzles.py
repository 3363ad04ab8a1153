"""Puzzles: positions from seeded games, with one clearly best move that is not the greedy one."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple, cast

from huetable.bots.coloretto.advice import Puzzle
from huetable.bots.coloretto.adviser import advise, costs
from huetable.bots.coloretto.engine.judge import Rating, judge
from huetable.bots.coloretto.facts import Facts
from huetable.bots.coloretto.levels import instinct, swayed
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.events import ColorettoMove, Draw, Joker, Pass, Place, Take
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Event, State
from huetable.games.record import Record

#: The winning chances by which the answer beats every other move.
CLEAR = 0.05
#: The greedy move must look worth this many points, and the table must be easy to take in.
TEMPTING, MOST_CARDS = 3, 10
#: How many games are searched at once, and for how many moves.
GAMES, LONGEST = 10, 80
_VAGUE = ("long_run", "nothing_yet", "free_draw")


class _Trap(NamedTuple):
    events: list[Event]
    view: ColorettoView
    answer: ColorettoMove
    greedy: ColorettoMove


@lru_cache(maxsize=16)
def puzzle(seed: str) -> Puzzle:
    """The same seed always gives the same puzzle."""
    rng = Random(seed)
    seats, options = rng.choice([2, 3]), {"rules": rng.choice(["columns", "classic"])}
    # Left to chance, nearly every answer would be to draw.
    liking = {kind: rng.random() for kind in (Place, Take, Joker)} | {Draw: rng.random() / 2, Pass: 0}
    while True:
        traps = list(_traps(COLORETTO.start(seats, options), rng))
        rng.shuffle(traps)
        for events, view, move, greedy in sorted(traps, key=lambda trap: -liking[type(trap.answer)]):
            advice = advise(view)
            answer, *others = advice.choices
            plain = answer.pro is not None and answer.pro.kind not in _VAGUE
            if plain and answer.move == move and min(other.cost for other in others) >= CLEAR:
                record = Record(format=1, game="coloretto", seats=seats, options=options, events=events)
                return Puzzle(record, view, advice, greedy)


def _traps(start: State, rng: Random) -> Iterator[_Trap]:
    """From `GAMES` games between bots, played in step."""
    games: list[tuple[list[Event], State]] = [([], start)] * GAMES
    for _ in range(LONGEST):
        if not (games := [game for game in (_dealt(*game, rng) for game in games) if not game[1].over]):
            return
        views = [cast(ColorettoView, state.view(None)) for _, state in games]
        for at, (view, (_, ratings)) in enumerate(zip(views, judge(views), strict=True)):
            events, state = games[at]
            if greedy := _greedy(view, ratings):
                yield _Trap(events, view, ratings[0].move, greedy)
            move = swayed("skilled", view, ratings, rng)
            games[at] = [*events, move], state.apply(move)


def _dealt(events: list[Event], state: State, rng: Random) -> tuple[list[Event], State]:
    while odds := state.odds():
        [card] = rng.choices(list(odds), list(odds.values()))
        events, state = [*events, card], state.apply(card)
    return events, state


def _greedy(view: ColorettoView, ratings: list[Rating]) -> ColorettoMove | None:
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
