"""What a collection is worth under each rule set.

Every view scores each column for each seat, and a move changes few of those. So the answers are cached.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from msgspec import Struct

from huetable.games.coloretto.cards import GOLDEN, JOKER, PLUS2, Counts, added
from huetable.games.coloretto.events import CARDS, Card
from huetable.games.coloretto.options import Side

BONUS = 2
PLUS_COLORS = 3
SIDES: dict[Side, tuple[int, ...]] = {"brown": (0, 1, 3, 6, 10, 15, 21), "gray": (0, 1, 4, 8, 7, 6, 5)}


class Line(Struct, frozen=True, omit_defaults=True, gc=False):
    """A line of the score sheet: `count` of one card, with the `jokers` that count as it."""

    card: Card
    count: int
    points: int
    jokers: int = 0


class Tally(Struct, frozen=True, gc=False):
    points: int
    lines: tuple[Line, ...]


Scoring = Callable[[Counts], Tally]


def color_points(count: int) -> int:
    """What `count` cards of one color are worth under the `columns` rules.

    >>> [color_points(count) for count in range(7)]
    [0, 1, 3, -1, -3, -6, -10]
    """
    return (0, 1, 3)[count] if count < 3 else -(count - 2) * (count - 1) // 2


@lru_cache(maxsize=8192)
def columns_tally(collection: Counts) -> Tally:
    return _tally(
        [
            Line(CARDS[index], count, color_points(count) if index < PLUS2 else BONUS * count)
            for index, count in enumerate(collection)
            if count
        ]
    )


@lru_cache(maxsize=8192)
def classic_tally(collection: Counts, side: Side, colors: int) -> Tally:
    """The best use of the jokers, among the first `colors` colors, and the best three to score plus."""
    filled = collection[:colors]
    for left in reversed(range(collection[JOKER] + collection[GOLDEN])):
        filled = max(_with_a_joker(filled), key=partial(_color_total, jokers=left, side=side))
    values = _values(filled, side)
    plus = sorted(range(colors), key=lambda color: -values[color])[:PLUS_COLORS]
    lines = [
        Line(
            CARDS[color],
            collection[color],
            value if color in plus else -value,
            filled[color] - collection[color],
        )
        for color, value in enumerate(values)
        if value
    ]
    if collection[PLUS2]:
        lines.append(Line("plus2", collection[PLUS2], BONUS * collection[PLUS2]))
    return _tally(lines)


@cache
def classic_scoring(side: Side, colors: int) -> Scoring:
    """Always the same function for a kind of table, so that `gains` can remember by it."""
    return partial(classic_tally, side=side, colors=colors)


@lru_cache(maxsize=8192)
def gains(tally: Scoring, collections: tuple[Counts, ...], cards: tuple[Card, ...]) -> tuple[int, ...]:
    """What these cards would do to each collection's score."""
    return tuple(tally(added(held, cards)).points - tally(held).points for held in collections)


def _color_total(counts: Counts, jokers: int, side: Side) -> int:
    """What the colors score at best. Which color is which does not matter, so few cases ever come up."""
    return _sorted_total(tuple(sorted(counts)), jokers, side)


@lru_cache(maxsize=16384)
def _sorted_total(counts: Counts, jokers: int, side: Side) -> int:
    if jokers:
        return max(_color_total(use, jokers - 1, side) for use in _with_a_joker(counts))
    ranked = sorted(_values(counts, side), reverse=True)
    return sum(ranked[:PLUS_COLORS]) - sum(ranked[PLUS_COLORS:])


def _with_a_joker(counts: Counts) -> list[Counts]:
    return [added(counts, (color,)) for color in CARDS[: len(counts)]]


def _values(counts: Counts, side: Side) -> list[int]:
    return [SIDES[side][min(count, 6)] for count in counts]


def _tally(lines: list[Line]) -> Tally:
    return Tally(sum(line.points for line in lines), tuple(lines))
