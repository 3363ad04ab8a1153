"""The five levels. `hard` plays the engine's best move, and a beginner's instinct sways the others."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random

from huetable.bots.coloretto.engine.batch import Variant
from huetable.bots.coloretto.engine.duel.solver import DUEL, FITTING, solvable, solve
from huetable.bots.coloretto.engine.judge import Rating, judge
from huetable.bots.coloretto.engine.network import network_for
from huetable.bots.coloretto.engine.search import HASTE, GoOn
from huetable.bots.coloretto.facts import Facts
from huetable.games.coloretto.events import ColorettoMove, Draw, Joker, Place, Take
from huetable.games.coloretto.options import ClassicOptions
from huetable.games.coloretto.view import ColorettoView

#: The winning chances that a level gives up for one point of instinct: under `columns`, and under `classic`.
SWAY = {
    "beginner": (0.17, 0.1),
    "easy": (0.09, 0.066),
    "normal": (0.052, 0.036),
    "skilled": (0.022, 0.018),
}
#: How many points instinct miscounts by.
MISCOUNT = 1.0
#: `hard` looks this many turns past its own, at every place for a card and at moves this near the best.
TURNS, MARGIN = 1, 0.03
#: With this much time it searches to the round's end instead, where that can be done.
SOLVING_MS = 15
#: What a call of the network costs before it has looked at anything, in positions.
_OVERHEAD = 10

Clock = Callable[[], float]
#: A browser has no clock for a thread.
_THINKING_TIME: Clock = getattr(time, "thread_time", time.perf_counter)


def choose(
    asked: Sequence[tuple[str, ColorettoView]],
    rng: Random,
    think_ms: float = 0,
    clock: Clock = _THINKING_TIME,
) -> list[ColorettoMove]:
    """A move for each level and view. Many at once are far cheaper than one at a time."""
    groups: dict[tuple[Variant, bool], list[int]] = defaultdict(list)
    moves = {}
    for at, (level, view) in enumerate(asked):
        network_for(Variant.of(view))  # Loading is no part of thinking.
        if level == "hard" and think_ms >= SOLVING_MS and solvable(view):
            moves[at] = _solved(view, _within(think_ms / 1000, FITTING, clock))
        else:
            groups[Variant.of(view), level == "hard"].append(at)
    for (variant, hard), group in groups.items():
        go_on = _within(think_ms / 1000 * len(group), len(group), clock)
        # A turn of a duel has so few steps that there is time for one more.
        turns = TURNS + (variant == DUEL) if hard else 0
        verdicts = judge([asked[at][1] for at in group], turns, MARGIN, go_on)
        for at, (_, ratings) in zip(group, verdicts, strict=True):
            moves[at] = ratings[0].move if hard else swayed(*asked[at], ratings, rng)
    return [moves[at] for at in range(len(asked))]


def _solved(view: ColorettoView, go_on: GoOn) -> ColorettoMove:
    merits = solve(view, go_on)
    return max(merits, key=merits.__getitem__) if merits else judge([view])[0].ratings[0].move


def _within(seconds: float, positions: int, clock: Clock) -> GoOn:
    """Lets a search go on if, at its pace so far, it will still end in time."""
    began, work = clock(), _OVERHEAD + positions

    def go_on(more: int) -> bool:
        nonlocal work
        pace = (clock() - began) / work
        work += _OVERHEAD + more
        return pace * work < seconds

    return go_on


def swayed(level: str, view: ColorettoView, ratings: Sequence[Rating], rng: Random) -> ColorettoMove:
    facts, sway = Facts(view), SWAY[level][isinstance(view.options, ClassicOptions)]
    felt = max(ratings, key=lambda r: r.merit + sway * rng.gauss(instinct(facts, r.move), MISCOUNT))
    best = ratings[0]
    # Nobody should have to sit through draws that change nothing.
    pointless = isinstance(felt.move, Draw) and abs(felt.chance - best.chance) < HASTE
    return best.move if pointless and isinstance(best.move, Take) else felt.move


def instinct(facts: Facts, move: ColorettoMove) -> float:
    """How good a move looks to someone who counts only their own points, and only as they stand.

    They grab the first fair column, spend jokers early, build in plain sight, and never spoil or block.
    """
    match move:
        case Take(column=column):
            return facts.gain(facts.me, column)
        case Joker(column=column):
            return facts.gain(facts.me, column) + 1
        case Place(column=column):
            assert facts.view.drawn is not None
            return max(facts.gain(facts.me, column, facts.view.drawn), facts.best(facts.me, but=column))
        case Draw():
            # Hope wears thin as the cards pile up.
            return 3 - 0.15 * sum(len(column.cards) for column in facts.view.columns)
    return 1
