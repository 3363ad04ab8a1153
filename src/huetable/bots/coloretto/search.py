"""The `hard` bot: grows a search tree until its time is up. Loads Numba."""

import time
from collections.abc import Callable
from random import Random

import numpy as np
from numpy.typing import NDArray

from huetable.bots.coloretto.heuristic import NOTES
from huetable.bots.coloretto.kernel.forecast import FEATURES, forecast_for
from huetable.bots.coloretto.kernel.outcome import REWARDS_LENGTH
from huetable.bots.coloretto.kernel.playout import TO_THE_END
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
    play_games,
)
from huetable.bots.coloretto.position import CLASSIC, LENGTH, ROUND, SEATS, Row, move_of, row_of
from huetable.bots.coloretto.weights import weights_for
from huetable.games.coloretto.columns import Columns
from huetable.games.coloretto.options import ColumnsOptions
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Move

#: A full tree takes 32 MB. It then stops growing, and its estimates go on improving.
NODES = 500_000
_FIRST_BATCH = 8
#: Some clocks stand still for a while.
_TICK = 1e-5

#: Each first action's visits, prior and number, the most visited first.
_Ranking = list[tuple[int, float, int]]


def style_for(row: Row) -> Style:
    return Style(
        exploration=0.3,
        doubt=2.0,
        slack=0.0 if row[CLASSIC] else 1.0,
        last_round=int(row[ROUND]) if row[CLASSIC] else TO_THE_END,
        forecast=forecast_for(row),
        guided=True,
    )


class Searcher:
    """Keeps the tree's memory from move to move. Making one loads the kernel, or compiles it."""

    def __init__(self, rng: Random, clock: Callable[[], float] = time.monotonic) -> None:
        self._rng = rng
        self._clock = clock
        self._tree = Tree(
            links=np.zeros((NODES, LINKS), np.int64),
            values=np.zeros((NODES, VALUES)),
            row=np.zeros(LENGTH, np.int64),
            notes=np.zeros(NOTES),
            features=np.zeros(FEATURES),
            rewards=np.zeros(REWARDS_LENGTH),
        )
        self.simulate(row_of(Columns.start(2, ColumnsOptions()).view(None)), 1)

    def move(self, view: ColorettoView, think_ms: float) -> Move:
        row = row_of(view)
        return move_of(self.think(row, think_ms / 1000), view.turn)

    def think(self, row: Row, seconds: float, style: Style | None = None) -> int:
        """The action that was tried most. Stops early once no other could catch up with it."""
        began = self._clock()
        grow_by, batch, done = self._plant(row, style), _FIRST_BATCH, 0
        while True:
            (most, _, action), *others = grow_by(batch)
            done += batch
            spent = max(self._clock() - began, _TICK)
            to_come = int(done * (seconds - spent) / spent)
            if not others or most - others[0][0] >= to_come:
                return action
            batch = max(1, min(to_come // 2, done))

    def simulate(self, row: Row, simulations: int, style: Style | None = None) -> int:
        """The same after a set number of simulations, which makes it repeatable."""
        return self._plant(row, style)(simulations)[0][2]

    def play_out(self, row: Row, style: Style, decks: int, games: int) -> NDArray[np.float64]:
        """A line for each playout, with each seat's share of the win. `decks` fixes the cards."""
        chances = np.zeros((games, row[SEATS]))
        play_games(np.array(row, np.int64), self._tree, weights_for(row), style, decks, chances)
        return chances

    def _plant(self, row: Row, style: Style | None) -> Callable[[int], _Ranking]:
        """Start a new tree. The function that it returns grows it by a number of simulations."""
        start, weights, seed = np.array(row, np.int64), weights_for(row), self._rng.getrandbits(48)
        chosen_style, tree, size = style or style_for(row), self._tree, 1
        tree.links[ROOT] = 0

        def grow_by(simulations: int) -> _Ranking:
            nonlocal size
            size = grow(start, tree, size, weights, chosen_style, seed, simulations)
            first = tree.links[ROOT, FIRST_CHILD]
            children = slice(first, first + tree.links[ROOT, CHILDREN])
            columns = tree.links[children, VISITS], tree.values[children, PRIOR], tree.links[children, EVENT]
            return sorted(zip(*(column.tolist() for column in columns), strict=True), reverse=True)

        return grow_by
