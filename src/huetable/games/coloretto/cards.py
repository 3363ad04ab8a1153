"""Piles whose order does not matter, the deck and the collections, kept as a count of each card."""

from collections.abc import Iterable
from itertools import compress

from huetable.games.coloretto.events import CARDS, Card

#: How many there are of each card, in the order of `CARDS`.
Counts = tuple[int, ...]

INDEX = {card: index for index, card in enumerate(CARDS)}
PLUS2, JOKER, GOLDEN = INDEX["plus2"], INDEX["joker"], INDEX["golden"]
NO_CARDS: Counts = (0,) * len(CARDS)


def added(counts: Counts, cards: Iterable[Card]) -> Counts:
    changed = list(counts)
    for card in cards:
        changed[INDEX[card]] += 1
    return tuple(changed)


def without(counts: Counts, cards: Iterable[Card]) -> Counts:
    changed = list(counts)
    for card in cards:
        changed[INDEX[card]] -= 1
    return tuple(changed)


def counted(cards: Iterable[Card]) -> Counts:
    return added(NO_CARDS, cards)


def by_name(counts: Counts) -> dict[Card, int]:
    """
    >>> by_name(counted(["blue", "red", "blue"]))
    {'red': 1, 'blue': 2}
    """
    return dict(compress(zip(CARDS, counts, strict=True), counts))
