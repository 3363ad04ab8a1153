"""The `hard` bot: grows a search tree until its time is up. Loads Numba."""

import time
from collections.abc import Callable
from random import Random

import numpy as np

from huetable.bots.coloretto.heuristic import NOTES
from huetable.bots.coloretto.kernel.outcome import REWARDS_LENGTH
from huetable.bots.coloretto.kernel.tree import (
    CHILDREN,
    EVENT,
    FIRST_CHILD,
    LINKS,
    PRIOR,
    ROOT,
    VALUES,
    VISITS,
    Style,
    Tree,
    grow,
)
from huetable.bots.coloretto.position import LENGTH, ROUND, Row, move_of, row_of
from huetable.bots.coloretto.weights import weights_for
from huetable.games.coloretto.columns import Columns
from huetable.games.coloretto.options import ColumnsOptions
from huetable.games.coloretto.view import ColorettoView
from huetable.games.events import Move

#: A full tree takes 40 MB. It then stops growing, and its estimates go on improving.
NODES = 1_000_000
_FIRST_BATCH = 8


def style_for(row: Row) -> Style:
    return Style(exploration=0.3, doubt=2.0, last_round=int(row[ROUND]), guided=True)


class Searcher:
    """Keeps the tree's memory from move to move. Making one loads the kernel, or compiles it."""

    def __init__(self, rng: Random, clock: Callable[[], float] = time.monotonic) -> None:
        self._rng = rng
        self._clock = clock
        self._tree = Tree(
            links=np.zeros((NODES, LINKS), np.int32),
            values=np.zeros((NODES, VALUES)),
            row=np.zeros(LENGTH, np.int64),
            notes=np.zeros(NOTES),
            rewards=np.zeros(REWARDS_LENGTH),
        )
        row = row_of(Columns.start(2, ColumnsOptions()).view(None))
        self.search(row, style_for(row), 0)

    def move(self, view: ColorettoView, think_ms: float) -> Move:
        row = row_of(view)
        return move_of(self.search(row, style_for(row), think_ms / 1000), view.turn)

    @property
    def simulations(self) -> int:
        """How many the last search ran."""
        return int(self._tree.links[ROOT, VISITS])

    def search(self, row: Row, style: Style, seconds: float) -> int:
        """The action that was tried most. Stops early once no other could catch up with it."""
        began = self._clock()
        start, weights, seed = np.array(row, np.int64), weights_for(row), self._rng.getrandbits(48)
        self._tree.links[ROOT] = 0
        size, batch = 1, _FIRST_BATCH
        while True:
            size = grow(start, self._tree, size, weights, style, seed, batch)
            spent = max(self._clock() - began, 1e-6)
            to_come = int(self.simulations * (seconds - spent) / spent)
            (most, _, action), *others = self._ranking()
            if not others or most - others[0][0] >= to_come:
                return action
            batch = max(1, min(to_come // 2, self.simulations))

    def _ranking(self) -> list[tuple[int, float, int]]:
        links, values = self._tree.links, self._tree.values
        first = links[ROOT, FIRST_CHILD]
        children = range(first, first + links[ROOT, CHILDREN])
        return sorted(
            ((int(links[c, VISITS]), values[c, PRIOR], int(links[c, EVENT])) for c in children), reverse=True
        )
