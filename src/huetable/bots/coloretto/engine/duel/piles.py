"""Every pile of cards that can be added to a column, the shortest first."""

from itertools import combinations_with_replacement, pairwise

import numpy as np

from huetable.bots.coloretto.engine.batch import Array
from huetable.games.coloretto.cards import JOKER, PLUS2, counted
from huetable.games.coloretto.classic import COLORS_IN_PLAY
from huetable.games.coloretto.events import CARDS

#: The cards that can be drawn, as places in `CARDS`. The golden joker is not provided for.
DRAWN = [*range(COLORS_IN_PLAY[2]), PLUS2, JOKER]

_BY_SIZE = [list(combinations_with_replacement(DRAWN, size)) for size in range(4)]
#: By card and pile: how many it has.
PILES = np.array([counted(CARDS[at] for at in pile) for piles in _BY_SIZE for pile in piles], np.int16).T
SIZES = PILES.sum(axis=0)
#: By size: where those piles are in `PILES`.
SPANS = [slice(*np.searchsorted(SIZES, [size, size + 1])) for size in range(len(_BY_SIZE))]
#: By size, drawn card and pile: what the pile grows into, among those of the next size.
GROWN = [
    np.array([[longer.index(tuple(sorted((*pile, card)))) for pile in piles] for card in DRAWN])
    for piles, longer in pairwise(_BY_SIZE)
]


def along(column: int, values: Array) -> Array:
    """With the last axis turned into that column's.

    >>> along(1, np.zeros((7, 28))).shape
    (7, 1, 28, 1)
    """
    return values.reshape(*values.shape[:-1], *(-1 if at == column else 1 for at in range(3)))
