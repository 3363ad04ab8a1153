"""What cards are worth to a player with the rest of the game in mind. Plain Python that Numba can compile."""

from huetable.bots.coloretto.position import (
    CLASSIC,
    COLORS,
    DECK,
    FRESH,
    GRAY,
    LAST_ROUND,
    SCORING,
    SIZE,
    Row,
)
from huetable.bots.coloretto.weights import Weights
from huetable.games.coloretto.cards import GOLDEN, JOKER, PLUS2
from huetable.games.coloretto.classic import BOTTOM_CARDS
from huetable.games.coloretto.scoring import BONUS

#: About how many cards lie above the last-round card when a `classic` game starts.
_FULL_DECK = 50


def color_points(count: int) -> int:
    return -((count - 2) * (count - 1) >> 1) if count > 2 else count * (count + 1) >> 1


def side_points(gray: int, count: int) -> int:
    count = min(count, 6)
    if gray:
        return count * count if count < 3 else 11 - count
    return count * (count + 1) >> 1


def future(row: Row) -> float:
    """How much of the game the collections have yet to live through, from 0 to about 1."""
    if row[LAST_ROUND] or row[SCORING] == FRESH:
        return 0.0
    above: int = row[DECK + SIZE] - BOTTOM_CARDS
    return float(max(above + 4, 0) / _FULL_DECK if row[CLASSIC] else 1)


def worth(row: Row, weights: Weights, held: int, extra: int) -> float:
    """The worth of the cards in the block at `held`, with those at `extra` unless that is 0."""
    more = 1 if extra else 0
    bonuses = float(BONUS * (row[held + PLUS2] + more * row[extra + PLUS2]))
    jokers: int = row[held + JOKER] + more * row[extra + JOKER]
    if not row[CLASSIC]:
        return bonuses + BONUS * jokers + _columns_colors(row, weights, held, extra, more)
    golden: int = row[held + GOLDEN] + more * row[extra + GOLDEN]
    return bonuses + weights.wild * (jokers + golden) + _classic_colors(row, weights, held, extra, more)


def _columns_colors(row: Row, weights: Weights, held: int, extra: int, more: int) -> float:
    ahead = future(row)
    total = 0.0
    for color in range(5):
        count = row[held + color] + more * row[extra + color]
        total += color_points(count) + ahead * ((count == 1) * weights.single + (count == 2) * weights.pair)
    return total


def _classic_colors(row: Row, weights: Weights, held: int, extra: int, more: int) -> float:
    """The best three colors score plus, and are likely to grow; the others score minus."""
    ahead, gray = future(row), row[GRAY]
    growth, burden = ahead * weights.growth, 1 + ahead * weights.burden
    total = first = second = third = 0.0
    for color in range(row[COLORS]):
        count = row[held + color] + more * row[extra + color]
        points = side_points(gray, count)
        minus = burden * points
        swing = points + growth * (side_points(gray, count + 2) - points) + minus
        total -= minus
        third = max(third, min(second, swing))
        second = max(second, min(first, swing))
        first = max(first, swing)
    return total + first + second + third


def upside(row: Row, held: int, column: int, room: int) -> float:
    """What the column could still gain for its taker, if they could choose what goes on it."""
    room = min(room, row[DECK + SIZE] - 1)
    if row[CLASSIC]:
        return float(max(room, 0))
    best: int = BONUS * row[DECK + PLUS2]
    for color in range(5):
        count = row[held + color] + row[column + color]
        if count < 2:
            best += color_points(min(count + row[DECK + color], 2)) - count
    return float(min(best, BONUS * max(room, 0)))
