"""What a network is told about a position.

Every seat is described in the same terms, from its own side: its colors in order of how many it holds, and
the columns in order of what they would bring it. So what is learned about one seat or color holds for all.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from huetable.bots.coloretto.engine.batch import (
    BONUS,
    CUMULATIVE,
    FRESH,
    NO_LIMIT,
    OPENING,
    Array,
    Batch,
    at_most,
    one_hot,
    total,
)
from huetable.bots.coloretto.engine.worth import Worth, appraise
from huetable.games.coloretto.cards import GOLDEN, JOKER, PLUS2

#: How many columns and colors a seat is told about, and how many facts about each.
_COLUMNS, _COLUMN_FACTS, _COLORS, _COLOR_FACTS, _SEAT_FACTS = 5, 10, 7, 4, 24
SEAT_INPUTS = _COLUMNS * _COLUMN_FACTS + _COLORS * _COLOR_FACTS + _SEAT_FACTS
TABLE_INPUTS = 36

_f = np.float32
_NEVER = _f(-1000)
#: By rule set, stretch and size of the deck: from 0 to 1, how far the deck has run down through that stretch.
_RAMPS = {
    classic: np.array([np.interp(np.arange(80), stretch, (1, 0)) for stretch in pairwise(marks)], _f)
    for classic, marks in {True: (15, 16, 19, 23, 28, 36, 48), False: (1, 2, 3, 5, 9, 18, 36)}.items()
}


class Features(NamedTuple):
    #: By input and seat.
    seats: Array
    table: Array
    #: A first guess at each seat's final score, which the network corrects.
    guess: Array


def describe(batch: Batch) -> Features:
    worth, sizes, room = appraise(batch), batch.sizes(), batch.room()
    waiting = batch.taken == 0
    playing = waiting | batch.joker_ready()
    gains = _squashed(worth.projected[1:] - worth.projected[0])
    seats = np.empty((SEAT_INPUTS, *waiting.shape), _f)
    columns, colors = seats[: _COLUMNS * _COLUMN_FACTS], seats[_COLUMNS * _COLUMN_FACTS : -_SEAT_FACTS]
    _describe_columns(columns, batch, worth, gains, playing, sizes, room)
    _describe_colors(colors, batch, worth)
    _describe_seats(seats[-_SEAT_FACTS:], batch, worth, gains, playing)
    return Features(seats, _describe_table(batch, sizes, room), np.maximum(worth.projected[0], _f(-30)))


def _describe_columns(
    out: Array, batch: Batch, worth: Worth, gains: Array, playing: Array, sizes: Array, room: Array
) -> None:
    is_open = (batch.open > 0)[:, None]
    offers = gains + _NEVER * ~is_open
    # 1 for a seat's favorite column, and less the further a column falls short of that.
    wants = np.maximum(offers - offers.max(axis=0) + 1, 0) * playing
    gains = gains * playing
    next_wants = np.zeros_like(wants)
    for step in range(batch.variant.seats - 1, 0, -1):
        rivals = [(seat + step) % batch.variant.seats for seat in range(batch.variant.seats)]
        next_wants = next_wants * ~playing[rivals] + wants[:, rivals]
    facts = np.empty((_COLUMN_FACTS, *gains.shape), _f)
    facts[0] = gains
    facts[1] = _squashed(worth.points[1:] - worth.points[0])
    facts[2] = (worth.promise[1:] - worth.promise[0]) * _f(0.25)
    facts[3] = next_wants
    facts[4] = wants.sum(axis=1, keepdims=True) - wants
    facts[5] = (gains.sum(axis=1, keepdims=True) - gains) / np.maximum(total(playing) - 1, 1).astype(_f)
    facts[6] = (sizes > 0)[:, None]
    facts[7] = (room > 0)[:, None]
    facts[8] = (np.minimum(room, 5) * _f(0.4))[:, None]
    special = batch.columns[GOLDEN] if batch.variant.classic else np.minimum(sizes, 10) * _f(0.2)
    facts[9] = special[:, None]
    facts *= is_open & playing
    _write_in_order(out, facts, offers + _f(0.01) * facts[8] + _f(0.001) * facts[5])


def _describe_colors(out: Array, batch: Batch, worth: Worth) -> None:
    colors = batch.variant.colors
    held, deck = batch.held[:colors], batch.deck[:colors, None]
    facts = np.empty((_COLOR_FACTS, *held.shape), _f)
    facts[0] = at_most(held, 7) * _f(0.4)
    facts[1] = deck * _f(0.2)
    facts[2] = np.minimum(total(batch.columns[:colors].swapaxes(0, 1)), 6)[:, None] * _f(0.4)
    facts[3] = worth.next_card * _f(0.3)
    _write_in_order(out, facts, held * _f(16) + deck + _f(0.1) * facts[2])


def _describe_seats(out: Array, batch: Batch, worth: Worth, gains: Array, playing: Array) -> None:
    distances, deck, waiting = batch.distances(), total(batch.deck), batch.taken == 0
    queue = total((distances[:, None] < distances) & waiting[:, None])
    odds = (batch.deck[: batch.variant.colors] / np.maximum(deck, 1).astype(_f))[:, None]
    drafted, projected = _draft(batch, gains, distances), worth.projected[0]
    facts = (
        waiting,
        playing & ~waiting,
        distances == 0,
        distances * _f(1 / batch.variant.seats),
        waiting & (queue == 0),
        waiting & (queue == 1),
        waiting & (queue == total(waiting) - 1),
        # Who would draw the deck's last card, if everyone kept drawing.
        waiting & (queue == (deck - 1) % np.maximum(total(waiting), 1)) & (deck < 12),
        one_hot(batch.last_taker, batch.variant.seats),
        _squashed(_lead(worth.points[0])),
        np.clip(_lead(worth.points[0] - batch.collected * _f(0.02)) * 4, -1, 1),
        _squashed(_lead(projected)),
        _squashed(projected - projected.mean(axis=0)),
        _squashed(projected - worth.points[0]) * _f(0.5),
        drafted,
        _squashed(_lead(projected + 4 * drafted)),
        worth.promise[0] * _f(0.1),
        (odds * np.maximum(worth.next_card, 0)).sum(axis=0),
        (odds * np.clip(worth.next_card, -6, 0)).sum(axis=0),
        (odds * (worth.next_card > 0)).sum(axis=0) * 2,
        batch.held[JOKER] + batch.held[GOLDEN] if batch.variant.classic else batch.jokers,
        batch.joker_ready(),
        np.clip(_lead(-batch.collected.astype(_f)) * _f(0.3), -1, 1),
        _squashed(worth.points[0] - batch.banked) * _f(0.3),
    )
    for line, fact in zip(out, facts, strict=True):
        line[:] = fact


def _describe_table(batch: Batch, sizes: Array, room: Array) -> Array:
    deck, waiting, last = total(batch.deck), total(batch.taken == 0), batch.rounds_left == 1
    share, space = 1 / np.maximum(deck, 1).astype(_f), total(np.minimum(room, 5))
    facts = (
        *_RAMPS[batch.variant.classic].take(deck, axis=1),
        *one_hot(waiting - 1, 4),
        *one_hot(np.full(len(batch), batch.variant.seats - 2), 4),
        deck * _f(0.03),
        last,
        batch.rounds_left == 2,
        batch.rounds_left * _f(0.3),
        (batch.phase == OPENING) | (batch.phase == BONUS),
        batch.deck[PLUS2] * share * 5,
        batch.deck[PLUS2] * _f(0.25),
        (batch.deck[JOKER] + batch.deck[GOLDEN]) * share * 10,
        batch.deck[GOLDEN],
        batch.gray,
        batch.scoring == CUMULATIVE,
        batch.scoring == FRESH,
        batch.limit[0] == NO_LIMIT,
        space * _f(0.1),
        space == 0,
        space == 1,
        total(batch.open) * _f(0.3),
        total(batch.open) - waiting,
        total(batch.open) == 1,
        total(batch.joker_ready()) * _f(0.5),
        np.minimum(total(sizes), 30) * _f(0.1),
        np.ones(len(batch)),
    )
    return np.array(facts, _f)


def _draft(batch: Batch, gains: Array, distances: Array) -> Array:
    """What each seat would get if all who have not taken took their favorite column, in turn."""
    gone = _NEVER * (batch.open == 0) + np.arange(batch.variant.columns, dtype=_f)[:, None] * _f(1e-4)
    drafted = np.zeros(distances.shape, _f)
    for distance in range(batch.variant.seats):
        picker = (distances == distance) & (batch.taken == 0)
        offers = (gains * picker).sum(axis=1) + gone
        best = offers.max(axis=0)
        drafted += picker * (best * (best > _NEVER / 2))
        gone += _NEVER * ((offers == best) & picker.any(axis=0))
    return drafted


def _write_in_order(out: Array, facts: Array, keys: Array) -> None:
    """Write each item's facts, the item with the highest key first, as far as there is space."""
    count, items = facts.shape[:2]
    places = np.zeros(keys.shape, np.int8)
    for item in range(1, items):
        ahead = keys[item] > keys[:item]
        places[:item] += ahead
        places[item] = item - ahead.sum(axis=0, dtype=np.int8)
    size = keys[0].size
    order = np.empty(keys.size, np.intp)
    order[(places.reshape(items, size) * np.intp(size) + np.arange(size)).ravel()] = np.arange(keys.size)
    lines = out.reshape(count, -1)
    kept = min(keys.size, lines.shape[1])
    for line, fact in zip(lines, facts, strict=True):
        fact.take(order[:kept], out=line[:kept], mode="clip")
    lines[:, kept:] = 0


def _lead(values: Array) -> Array:
    """How far each seat is ahead of the best of the others."""
    others = values + _NEVER * np.eye(len(values), dtype=_f)[:, :, None]
    leads: Array = values - others.max(axis=1)
    return leads


def _squashed(points: Array) -> Array:
    """About a quarter of a few points, and never more than five however many."""
    squashed: Array = points / (4 + _f(0.2) * np.abs(points))
    return squashed
