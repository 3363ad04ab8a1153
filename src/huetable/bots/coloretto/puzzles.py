"""Puzzles: positions from seeded games, with one clearly best move that is not the greedy one."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, cast

from huetable.bots.coloretto.advice import Choice, Difficulty, Puzzle
from huetable.bots.coloretto.adviser import advise
from huetable.bots.coloretto.engine.judge import Rating, judge
from huetable.bots.coloretto.engine.network import Network
from huetable.bots.coloretto.facts import Facts
from huetable.bots.coloretto.levels import instinct, swayed
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.events import ColorettoMove, Draw, Joker, Pass, Place, Take
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Event, State
from huetable.games.record import Record

#: The winning chances by which the answer beats every other move.
CLEAR = 0.05
#: How many games are searched at once, and for how many moves.
GAMES, LONGEST = 10, 80
#: After this many searches, an answer of any kind will do.
PATIENCE = 3
#: Reasons that a solver could not have counted on the table.
VAGUE = ("long_run", "nothing_yet", "free_draw", "saves_joker", "trails", "helps")


class _Shape(NamedTuple):
    seats: int
    most_cards: int
    #: How many more points the greedy move seems to bring than the answer.
    lure: range
    #: What the greedy move costs, at the least and at the most.
    cost: tuple[float, float]


#: A hard one has more to take in, a stronger lure, and a trap that is less plainly bad.
SHAPES: dict[Difficulty, _Shape] = {
    "easy": _Shape(seats=2, most_cards=5, lure=range(1, 3), cost=(0.09, 1)),
    "medium": _Shape(seats=2, most_cards=8, lure=range(1, 4), cost=(CLEAR, 0.2)),
    "hard": _Shape(seats=3, most_cards=10, lure=range(2, 99), cost=(CLEAR, 0.15)),
}


class _Trap(NamedTuple):
    events: list[Event]
    view: ColorettoView
    answer: ColorettoMove
    greedy: ColorettoMove


def puzzle(seed: str, rules: str | None = None, difficulty: Difficulty = "medium") -> Puzzle:
    """The same arguments always give the same puzzle."""
    rng, shape = Random(f"{seed} {difficulty}"), SHAPES[difficulty]
    options = {"rules": rules or Random(seed).choice(["columns", "classic"])}
    # Left to chance, nearly every answer would be to draw.
    wanted, searches = rng.choice([(Place,), (Take, Joker)] * 2 + [(Draw,)]), 0
    while True:
        searches += 1
        traps = list(_traps(COLORETTO.start(shape.seats, options), shape, rng))
        rng.shuffle(traps)
        for events, view, move, greedy in traps:
            if searches <= PATIENCE and not isinstance(move, wanted):
                continue
            advice = advise(view)
            answer, *others = advice.choices
            if answer.move == move and _is_fair(answer, others, greedy, shape):
                record = Record(format=1, game="coloretto", seats=shape.seats, options=options, events=events)
                return Puzzle(record, view, advice, greedy)


def _is_fair(answer: Choice, others: list[Choice], greedy: ColorettoMove, shape: _Shape) -> bool:
    """The answer stands out, and the table shows both why it is right and why the trap is wrong."""
    [trap] = [choice for choice in others if choice.move == greedy]
    plain = all(reason and reason.kind not in VAGUE for reason in (answer.pro, trap.con))
    return (
        plain and min(other.cost for other in others) >= CLEAR and shape.cost[0] <= trap.cost <= shape.cost[1]
    )


def _traps(start: State, shape: _Shape, rng: Random) -> Iterator[_Trap]:
    """From `GAMES` games between bots, played in step."""
    games: list[tuple[list[Event], State]] = [([], start)] * GAMES
    for _ in range(LONGEST):
        if not (games := [game for game in (_dealt(*game, rng) for game in games) if not game[1].over]):
            return
        views = [cast(ColorettoView, state.view(None)) for _, state in games]
        # A tie that two machines broke differently would give them different puzzles.
        judged = judge(views, adjust=Network.precise)
        for at, (view, (_, ratings)) in enumerate(zip(views, judged, strict=True)):
            events, state = games[at]
            if greedy := _greedy(view, ratings, shape):
                yield _Trap(events, view, ratings[0].move, greedy)
            move = swayed("skilled", view, ratings, rng)
            games[at] = [*events, move], state.apply(move)


def _dealt(events: list[Event], state: State, rng: Random) -> tuple[list[Event], State]:
    while odds := state.odds():
        [card] = rng.choices(list(odds), list(odds.values()))
        events, state = [*events, card], state.apply(card)
    return events, state


def _greedy(view: ColorettoView, ratings: list[Rating], shape: _Shape) -> ColorettoMove | None:
    """The move that goes for most points, if it is tempting and the best move is clearly another."""
    if len(ratings) < 3 or ratings[0].chance - ratings[1].chance < CLEAR:
        return None
    if sum(len(column.cards) for column in view.columns) > shape.most_cards:
        return None
    facts = Facts(view)
    looks: dict[ColorettoMove, float] = {
        r.move: instinct(facts, r.move) for r in ratings if not isinstance(r.move, Draw | Pass)
    }
    greedy = max(looks, key=looks.__getitem__)
    # A draw or a pass seems worth about two points.
    return greedy if looks[greedy] - looks.get(ratings[0].move, 2) in shape.lure else None
