"""What a collection is worth under each rule set.

Every view scores each column for each seat, so points can be had without a score sheet's lines.
"""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import repeat
from operator import getitem, sub

from msgspec import Struct

from huetable.games.coloretto.cards import GOLDEN, JOKER, PLUS2, Counts, added, by_name
from huetable.games.coloretto.events import CARDS, Card
from huetable.games.coloretto.options import Side

BONUS = 2
PLUS_COLORS = 3
_REMEMBERED = 4096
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


class Holding(Struct, frozen=True, gc=False):
    """A collection as a view gives it."""

    cards: dict[Card, int]
    tally: Tally


class Standings(Struct, frozen=True, eq=False, gc=False):
    """How all the seats stand, until someone takes cards."""

    collections: tuple[Counts, ...]
    holdings: tuple[Holding, ...]
    points: tuple[int, ...]
    score: Callable[[Counts], int]

    def gains(self, cards: tuple[Card, ...]) -> tuple[int, ...]:
        """What these cards would do to each seat's score."""
        with_them = map(added, self.collections, repeat(cards))
        return tuple(map(sub, map(self.score, with_them), self.points))


class Scorer:
    """A rule set's `Scoring`, which can also give the points alone."""

    def __init__(self, lines: Callable[[Counts], list[Line]], points: Callable[[Counts], int]) -> None:
        self.points = points
        self._holding = lru_cache(_REMEMBERED)(
            lambda held: Holding(by_name(held), Tally(points(held), tuple(lines(held))))
        )
        self.standings = lru_cache(_REMEMBERED)(self._standings)

    def __call__(self, collection: Counts) -> Tally:
        return self._holding(collection).tally

    def _standings(self, collections: tuple[Counts, ...]) -> Standings:
        holdings = tuple(map(self._holding, collections))
        return Standings(collections, holdings, tuple([held.tally.points for held in holdings]), self.points)


def color_points(count: int) -> int:
    """What `count` cards of one color are worth under the `columns` rules.

    >>> [color_points(count) for count in range(7)]
    [0, 1, 3, -1, -3, -6, -10]
    """
    return (0, 1, 3)[count] if count < 3 else -(count - 2) * (count - 1) // 2


#: By card, and then by count, up to more than the box holds.
_WORTH = [[color_points(n) if index < PLUS2 else BONUS * n for n in range(80)] for index in range(len(CARDS))]


def _columns_lines(collection: Counts) -> list[Line]:
    return [Line(CARDS[index], n, _WORTH[index][n]) for index, n in enumerate(collection) if n]


def _columns_points(collection: Counts) -> int:
    return sum(map(getitem, _WORTH, collection))


columns_tally = Scorer(_columns_lines, _columns_points)


def _classic_lines(side: Side, colors: int, collection: Counts) -> list[Line]:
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
    return lines


def classic_points(collection: Counts, side: Side, colors: int) -> int:
    jokers = collection[JOKER] + collection[GOLDEN]
    return _color_total(collection[:colors], jokers, side) + BONUS * collection[PLUS2]


@cache
def classic_scoring(side: Side, colors: int) -> Scorer:
    return Scorer(partial(_classic_lines, side, colors), partial(classic_points, side=side, colors=colors))


def classic_tally(collection: Counts, side: Side, colors: int) -> Tally:
    return classic_scoring(side, colors)(collection)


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
