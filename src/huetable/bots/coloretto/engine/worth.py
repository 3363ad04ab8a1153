"""What collections score, and what they are likely to score once the game is over."""

from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from huetable.bots.coloretto.engine.batch import CUMULATIVE, FRESH, Array, Batch, Variant, at_most, total
from huetable.games.coloretto.cards import GOLDEN, JOKER, PLUS2
from huetable.games.coloretto.scoring import BONUS, PLUS_COLORS, SIDES, color_points

#: Under the `classic` rules, more cards of a color change nothing.
_FULL = 6
_JOKERS = 3
#: About how many cards stay in a `classic` deck, and the most that can lie above those.
_UNDRAWN, _STAGES = 13, 62
#: How strongly a player's future cards lean toward the colors that suit them, per point.
_CHOOSINESS = 0.3
_COLOR_POINTS = np.array([color_points(count) for count in range(14)], np.int16)


class Worth(NamedTuple):
    """By seat. The first three have a line for each column, as if the seat took it, after one for none."""

    points: Array
    projected: Array
    #: What the deck can still add: to the collection (`columns`), or to the column's colors (`classic`).
    promise: Array
    #: What one more card of each color would add to `projected`.
    next_card: Array


def points(batch: Batch) -> Array:
    """What each seat's collection scores."""
    held = batch.held
    if not batch.variant.classic:
        return total(np.vstack([_COLOR_POINTS.take(held[:5]), BONUS * held[[PLUS2, JOKER]]]))
    shapes, outlook = _outlook(batch.variant)
    shape = shapes.take(_codes(held[: batch.variant.colors]).sum(axis=0) >> 3)
    scored: Array = outlook[0, batch.gray, held[JOKER] + held[GOLDEN], shape] + BONUS * held[PLUS2]
    return scored


def appraise(batch: Batch) -> Worth:
    cards = np.empty((len(batch.held), 1 + batch.variant.columns, *batch.held.shape[1:]), np.int16)
    cards[:, 0] = batch.held
    np.add(batch.held[:, None], batch.columns[:, :, None], out=cards[:, 1:])
    return _classic(batch, cards) if batch.variant.classic else _columns(batch, cards)


def _columns(batch: Batch, cards: Array) -> Worth:
    colors = cards[:5]
    scored = _COLOR_POINTS.take(colors)
    now = (total(scored) + BONUS * (cards[PLUS2] + cards[JOKER])).astype(np.float32)
    within_reach = (colors < 2) & (colors + batch.deck[:5, None, None] >= 2)
    promise = total(within_reach * (3 - colors)).astype(np.float32)
    times = np.where(batch.scoring == CUMULATIVE, batch.rounds_left, 1).astype(np.float32)
    later = ((batch.rounds_left > 1) & (batch.scoring != FRESH)) * np.float32(0.3)
    next_card = (_COLOR_POINTS.take(colors[:, 0] + 1) - scored[:, 0]).astype(np.float32)
    return Worth(now + batch.banked, now * times + batch.banked + later * promise, promise, next_card)


def _classic(batch: Batch, cards: Array) -> Worth:
    shapes, outlook = _outlook(batch.variant)
    colors, (_, sides, jokers, count) = batch.variant.colors, outlook.shape
    codes = _codes(cards[:colors])
    code = codes.sum(axis=0, dtype=np.int32)
    page = (batch.gray * jokers + cards[JOKER] + cards[GOLDEN]).astype(np.int32) * count
    stage = np.maximum(total(batch.deck) - _UNDRAWN, 0) * (batch.rounds_left > 1)
    ahead = stage.astype(np.int32) * (sides * jokers * count)
    at, bonuses = page + shapes.take(code >> 3), (BONUS * cards[PLUS2]).astype(np.float32)
    projected = outlook.take(at + ahead)
    grown = code[0] + 7 * codes[:, 0] * (cards[:colors, 0] < _FULL)
    next_card = outlook.take(shapes.take(grown >> 3) + (page[0] + ahead)) - projected[0]
    supply = total(at_most(cards[:colors], 4) * batch.deck[:colors, None, None]) * np.float32(0.2)
    return Worth(outlook.take(at) + bonuses, projected + bonuses, supply, next_card)


def _codes(counts: Array) -> Array:
    """Summed over a collection's colors, octal digit n says how many colors have n cards."""
    codes: Array = np.int32(1) << (3 * at_most(counts, _FULL)).astype(np.int32)
    return codes


@cache
def _outlook(variant: Variant) -> tuple[Array, Array]:
    """Each code's shape, and the colors' likely final score by cards to come, side, jokers and shape.

    A shape is a collection with no regard to which color is which.
    """
    counts = np.array(list(combinations_with_replacement(range(_FULL + 1), variant.colors))).T
    codes = _codes(counts)
    shapes = np.zeros(8**_FULL, np.int16)
    shapes[codes.sum(axis=0) >> 3] = np.arange(counts.shape[1])
    grown = shapes[(codes.sum(axis=0) + 7 * codes * (counts < _FULL)) >> 3]

    values = np.sort(np.array(list(SIDES.values()), np.float64)[:, counts], axis=1)
    by_jokers = [values[:, -PLUS_COLORS:].sum(axis=1) - values[:, :-PLUS_COLORS].sum(axis=1)]
    for _ in range(_JOKERS):
        by_jokers.append(by_jokers[-1][:, grown].max(axis=1))

    stages, unseen = [np.stack(by_jokers, axis=1)], 7.5 - counts
    for _ in range(_STAGES):
        gains = stages[-1].take(grown, axis=2) - stages[-1][:, :, None]
        odds = unseen * np.exp(_CHOOSINESS * gains)
        # Four cards in five have a color, and each seat gets its share of them.
        stages.append(stages[-1] + (odds * gains).sum(axis=2) / odds.sum(axis=2) * (0.8 / variant.seats))
    return shapes, np.stack(stages).astype(np.float32)
