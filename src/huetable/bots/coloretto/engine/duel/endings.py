"""What each way for the round to end is worth to the mover, from -1 for a lost game to 1 for a won one.

There are up to 400,000, and the network has time for a few hundred. But its log-odds are close to a sum
of what the mover gets, what the rival gets and what is thrown away. So that sum is fitted to a sample,
and stands in for the other endings.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from huetable.bots.coloretto.engine.batch import NOBODY, Array, Batch, total
from huetable.bots.coloretto.engine.duel.piles import DRAWN, PILES, SIZES, SPANS, along
from huetable.bots.coloretto.engine.network import CHANCES, Network
from huetable.bots.coloretto.engine.search import POINT
from huetable.bots.coloretto.engine.worth import appraise
from huetable.games.coloretto.cards import JOKER
from huetable.games.coloretto.classic import BOTTOM_CARDS

#: The most endings that the network is asked about.
SAMPLE = 550
#: Where a column's cards go.
MOVER, RIVAL, AWAY = range(3)
#: A round's length is the number of cards that are still to be placed in it.
_LENGTHS = np.arange(7)


class _Sample(NamedTuple):
    #: By where it goes: which column, and the pile that has been added to it.
    columns: Array
    piles: Array
    #: Who takes last, and so begins the next round.
    last: Array
    #: The three piles together.
    cards: Array


class Endings:
    def __init__(self, network: Network, position: Batch, drawn: int | None) -> None:
        """A card that has been `drawn` is still in the position's deck."""
        self._position, self._seats = position, [position.turn[0], 1 - position.turn[0]]
        self._counts = tuple(SPANS[room].stop for room in position.room()[:, 0])
        ends_the_game = (position.rounds_left == 1) | (total(position.deck) - _LENGTHS < BOTTOM_CARDS)
        self._points, terms = self._terms()
        self._asked = self._sample(ends_the_game, drawn)
        self._chances = network.judge(self._next_round(self._asked))[CHANCES, self._seats[MOVER]]
        weights = _fit(terms, self._asked, self._chances).astype(np.float32) / 2
        length = sum(along(column, SIZES[:count]) for column, count in enumerate(self._counts))
        self._parts = np.tensordot(weights[: len(terms)], terms, 1)
        self._offsets = weights[len(terms) :].reshape(2, -1).take(length, axis=1)
        self._over = ends_the_game.take(length)
        #: In how many ways the columns can be filled.
        self.layouts: int = self._over.size

    def worth(self, mine: int, theirs: int, last: int) -> Array:
        """If the mover takes the column `mine`, and the rival `theirs`."""

        def part(table: Array, to: int, column: int) -> Array:
            return along(column, table[to, column, : self._counts[column]])

        worth: Array = part(self._parts, MOVER, mine) + part(self._parts, RIVAL, theirs) + self._offsets[last]
        worth += part(self._parts, AWAY, 3 - mine - theirs)
        np.tanh(worth, out=worth)
        columns, piles, lasts, _ = self._asked
        known = np.flatnonzero((columns[MOVER] == mine) & (columns[RIVAL] == theirs) & (lasts == last))
        by_column = np.argsort([mine, theirs, 3 - mine - theirs])
        worth[*piles[:, known][by_column]] = 2 * self._chances[known] - 1
        lead = part(self._points, MOVER, mine) - part(self._points, RIVAL, theirs)
        if self._over.flat[-1]:
            np.copyto(worth, np.sign(lead), where=self._over)
        worth += POINT * lead
        return worth

    def _terms(self) -> tuple[Array, Array]:
        """The taker's points, and the terms of the sum: each by where the cards go, column and pile."""
        position = self._position
        piled = position.pick(np.zeros(max(self._counts), int))
        piled.columns += PILES[:, None, : len(piled)]
        piled.deck[:] = np.maximum(piled.deck - PILES[:, : len(piled)], 0)
        # A pile with more jokers than there are never comes up, but it must be given some score.
        piled.columns[JOKER] = np.minimum(
            piled.columns[JOKER], position.columns[JOKER] + position.deck[JOKER]
        )
        points, projected = (values[1:, self._seats].swapaxes(0, 1) for values in appraise(piled)[:2])
        terms = np.zeros((3, len(DRAWN) + 2, 3, *points.shape[1:]), np.float32)
        for to in MOVER, RIVAL, AWAY:
            terms[to, : len(DRAWN), to] = piled.columns[DRAWN]
            if to != AWAY:
                terms[to, len(DRAWN) :, to] = points[to], projected[to]
        return points, terms.reshape(-1, *terms.shape[2:])

    def _sample(self, ends_the_game: Array, drawn: int | None) -> _Sample:
        """Some endings that can still come about, and that another round follows."""
        position, some = self._position, _shuffled(self._counts)
        possible = ~ends_the_game[total(some.cards)] & (some.cards <= position.deck).all(axis=0)
        empty = (position.sizes() == 0) & (position.open > 0)
        possible &= ~(empty.take(some.columns[:AWAY]) & (some.piles[:AWAY] == 0)).any(axis=0)
        if drawn is not None:
            possible &= some.cards[drawn] > 0
        if position.taken.any():
            possible &= (position.open.take(some.columns[RIVAL]) == 0) & (some.last == MOVER)
        chosen = np.flatnonzero(possible)[:SAMPLE]
        return _Sample(*(array[..., chosen] for array in some))

    def _next_round(self, sample: _Sample) -> Batch:
        position = self._position
        batch = position.pick(np.zeros(len(sample.last), int))
        batch.deck -= sample.cards
        for to, seat in enumerate(self._seats):
            batch.held[:, seat] += position.columns[:, sample.columns[to], 0] + PILES[:, sample.piles[to]]
        batch.turn[:], batch.last_taker[:] = np.take(self._seats, sample.last), NOBODY
        batch.columns[:], batch.taken[:], batch.open[:] = 0, 0, 1
        return batch


def _fit(terms: Array, sample: _Sample, chances: Array) -> Array:
    """The weights of the terms, and then an offset for each last taker and length of the round."""
    summed = sum(terms[:, to, sample.columns[to], sample.piles[to]] for to in (MOVER, RIVAL, AWAY))
    offsets = np.eye(2 * len(_LENGTHS))[:, sample.last * len(_LENGTHS) + total(sample.cards)]
    inputs, mine = np.vstack([summed, offsets]), np.clip(chances.astype(float), 1e-6, 1 - 1e-6)
    # An error in the log-odds matters most in a close game.
    weighed = inputs * (mine * (1 - mine) + 0.01)
    return np.linalg.solve(
        weighed @ inputs.T + 1e-4 * np.eye(len(inputs)), weighed @ np.log(mine / (1 - mine))
    )


@cache
def _shuffled(counts: tuple[int, ...]) -> _Sample:
    """Endings for columns with room for so many piles each, and as many of short piles as of long."""
    rng, size = np.random.default_rng(0), 8 * SAMPLE
    rarity = 1 / np.bincount(SIZES)[SIZES]
    piles = [rng.choice(count, size, p=rarity[:count] / rarity[:count].sum()) for count in counts]
    columns = rng.choice(list(permutations(range(3))), size).T
    rows = np.vstack([columns, np.take_along_axis(np.array(piles), columns, 0), rng.integers(2, size=size)])
    rows = rows[
        :, np.sort(np.unique(np.ravel_multi_index(tuple(rows), rows.max(axis=1) + 1), return_index=True)[1])
    ]
    return _Sample(rows[:3], rows[3:6], rows[6], PILES[:, rows[3:6]].sum(axis=1, dtype=np.int16))
