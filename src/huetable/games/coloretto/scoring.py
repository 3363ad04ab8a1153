"""What a collection is worth under each rule set."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement

from msgspec import Struct

from huetable.games.coloretto.cards import GOLDEN, JOKER, PLUS2, Counts, added, by_name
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


class Scoring(Struct, frozen=True):
    @lru_cache(maxsize=16384)  # noqa: B019 - Every view scores each column for each seat.
    def lines(self, collection: Counts) -> tuple[Line, ...]:
        return self._score(collection)

    def _score(self, collection: Counts) -> tuple[Line, ...]:
        raise NotImplementedError

    def points(self, collection: Counts) -> int:
        return sum(line.points for line in self.lines(collection))

    def gain(self, collection: Counts, cards: Iterable[Card]) -> int:
        """What these cards would do to the collection's score."""
        return self.points(added(collection, cards)) - self.points(collection)


def color_points(count: int) -> int:
    """What `count` cards of one color are worth under the `columns` rules.

    >>> [color_points(count) for count in range(7)]
    [0, 1, 3, -1, -3, -6, -10]
    """
    return (0, 1, 3)[count] if count < 3 else -(count - 2) * (count - 1) // 2


class ColumnsScoring(Scoring, frozen=True):
    """A third card of a color turns it negative. Each `plus2` and each played joker is worth 2."""

    def _score(self, collection: Counts) -> tuple[Line, ...]:
        return tuple(
            Line(card, count, BONUS * count if card in ("plus2", "joker") else color_points(count))
            for card, count in by_name(collection).items()
        )


class ClassicScoring(Scoring, frozen=True):
    """Every joker counts as one of the `colors` in play. Three colors score plus, and the others minus."""

    side: Side
    colors: int

    def _score(self, collection: Counts) -> tuple[Line, ...]:
        uses = combinations_with_replacement(CARDS[: self.colors], collection[JOKER] + collection[GOLDEN])
        filled = max((added(collection, use) for use in uses), key=lambda it: sum(self._signed(it)))
        colors = [
            Line(CARDS[color], collection[color], points, jokers=filled[color] - collection[color])
            for color, points in enumerate(self._signed(filled))
            if points
        ]
        bonuses = collection[PLUS2]
        return (*colors, Line("plus2", bonuses, BONUS * bonuses)) if bonuses else tuple(colors)

    def _signed(self, collection: Counts) -> list[int]:
        """Each color's points, with the best three as the plus colors."""
        worth = [SIDES[self.side][min(count, 6)] for count in collection[: self.colors]]
        plus = sorted(range(self.colors), key=worth.__getitem__, reverse=True)[:PLUS_COLORS]
        return [points if color in plus else -points for color, points in enumerate(worth)]
