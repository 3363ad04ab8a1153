"""The rules once more, for a whole batch at a time. A test holds them to the readable ones.

A step is a whole turn, named by a row and a column. The first `KINDS` rows are the cards: that card comes off
the deck and goes on that column. The others are `TAKE`, `PLAY_JOKER` and `PASS`.
"""

import numpy as np

from huetable.bots.coloretto.engine.batch import (
    BONUS,
    FINAL,
    FRESH,
    KINDS,
    NOBODY,
    OPENING,
    OVER,
    TURN,
    Array,
    Batch,
    one_hot,
    total,
)
from huetable.bots.coloretto.engine.worth import points
from huetable.games.coloretto.cards import GOLDEN, JOKER
from huetable.games.coloretto.classic import BOTTOM_CARDS
from huetable.games.coloretto.columns import DECK, JOKERS_EACH, OPENING_CARDS

TAKE, PLAY_JOKER, PASS = range(KINDS, KINDS + 3)
ROWS = KINDS + 3


def steps(batch: Batch) -> Array:
    """Which steps are possible, by row and column. Passing and the golden joker's card use column 0."""
    sizes, mover, choosing = batch.sizes(), one_hot(batch.turn, batch.variant.seats), batch.phase == TURN
    out = (mover & (batch.taken > 0)).any(axis=0)
    targets = (batch.room() > 0) & choosing & ~out
    targets |= one_hot(total(sizes), batch.variant.columns) & (batch.phase == OPENING)
    targets[0] |= batch.phase == BONUS
    possible = np.zeros((ROWS, *sizes.shape), bool)
    possible[:KINDS] = (batch.deck > 0)[:, None] & targets
    possible[TAKE] = (sizes > 0) & choosing & ~out
    possible[PLAY_JOKER] = (sizes > 0) & choosing & (mover & batch.joker_ready()).any(axis=0)
    possible[PASS, 0] = choosing & out
    return possible


def advance(batch: Batch, row: Array, column: Array) -> None:
    """Make one step in each position."""
    mover, at = one_hot(batch.turn, batch.variant.seats), one_hot(column, batch.variant.columns)
    card, bonus, joker = one_hot(row, KINDS), batch.phase == BONUS, row == PLAY_JOKER
    taking = (row == TAKE) | joker
    if batch.variant.classic:
        batch.rounds_left[(row < KINDS) & (total(batch.deck) <= BOTTOM_CARDS)] = 1
    batch.deck -= card
    batch.columns += (card & ~bonus)[:, None] & at
    cards = total((batch.columns * (at & taking)).swapaxes(0, 1)) + (card & bonus)
    cards[JOKER] += joker
    batch.held += cards[:, None] * mover
    batch.columns *= ~(at & taking)
    batch.open -= at & taking
    batch.taken += mover & (row == TAKE)
    np.copyto(batch.last_taker, batch.turn, where=taking)
    if batch.variant.classic:
        batch.phase[:] = np.where((cards[GOLDEN] > 0) & taking & batch.deck.any(axis=0), BONUS, TURN)
        _end_turn(batch, batch.phase == TURN)
    else:
        batch.jokers -= mover & joker
        batch.joker_played += mover & joker
        batch.collected += mover * total(cards)
        moved = batch.phase == TURN
        batch.phase[batch.columns[:, OPENING_CARDS - 1].any(axis=0)] = TURN
        _end_turn(batch, moved)


def _end_turn(batch: Batch, moved: Array) -> None:
    ended = batch.taken.all(axis=0)
    playing = batch.taken == 0
    if not batch.variant.classic:
        ended |= ~batch.deck.any(axis=0) | ~batch.open.any(axis=0)
        playing |= batch.joker_ready() & batch.columns.any(axis=(0, 1))
    seats, distances = batch.variant.seats, batch.distances()
    ahead = np.where((playing | ended) & (distances > 0), distances, seats).min(axis=0)
    batch.turn[:] = (batch.turn + ahead * moved) % seats
    ending = np.flatnonzero(ended & moved)
    if len(ending):
        part = batch.pick(ending)
        _end_round(part)
        batch.cells[:, ending] = part.cells


def _end_round(batch: Batch) -> None:
    over = batch.rounds_left == 1
    if not batch.variant.classic:
        batch.deck += total(batch.columns.swapaxes(0, 1))
        over |= (batch.scoring != FRESH) & (total(batch.deck) <= OPENING_CARDS)
        batch.rounds_left -= ~over
        batch.banked += points(batch) * (~over & (batch.scoring != FINAL))
        fresh = ~over & (batch.scoring == FRESH)
        batch.deck[:, fresh] = np.array(DECK)[:, None]
        batch.held *= ~fresh
        batch.jokers[:, fresh] = JOKERS_EACH[batch.variant.seats]
    batch.phase[:] = np.where(over, OVER, TURN if batch.variant.classic else OPENING)
    np.copyto(batch.turn, batch.last_taker, where=batch.last_taker != NOBODY)
    batch.last_taker[:] = NOBODY
    batch.columns[:] = batch.taken[:] = batch.joker_played[:] = 0
    batch.open[:] = 1


def scores(batch: Batch) -> Array:
    summed: Array = batch.banked + points(batch)
    return summed


def wins(batch: Batch) -> Array:
    """Each seat's share of the win, in games that are over: most points, and then fewest cards."""
    standing = scores(batch) * 1000.0 - batch.collected
    winners = standing == standing.max(axis=0)
    shares: Array = winners / winners.sum(axis=0)
    return shares
