"""Many positions of one kind of table, as arrays."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from huetable.games.coloretto.cards import INDEX, counted
from huetable.games.coloretto.classic import COLORS_IN_PLAY
from huetable.games.coloretto.events import CARDS
from huetable.games.coloretto.options import ClassicOptions
from huetable.games.coloretto.view import ColorettoView

Array = NDArray[Any]

KINDS = len(CARDS)
NOBODY = -1
NO_LIMIT = 99
#: A batch stops between turns only: drawing a card and placing it are one step.
TURN, OPENING, BONUS, OVER = range(4)
FINAL, CUMULATIVE, FRESH = range(3)

_PHASES = {"opening": OPENING, "bonus": BONUS, "over": OVER}
_SCORINGS = {"final": FINAL, "cumulative": CUMULATIVE, "fresh": FRESH}


class Variant(NamedTuple):
    """What the positions of a batch have in common. Their other options may differ."""

    classic: bool
    seats: int

    @classmethod
    def of(cls, view: ColorettoView) -> Self:
        return cls(isinstance(view.options, ClassicOptions), len(view.players))

    @property
    def columns(self) -> int:
        return max(self.seats, 3) if self.classic else self.seats + 1

    @property
    def colors(self) -> int:
        return COLORS_IN_PLAY[self.seats] if self.classic else 5


class Batch:
    """The attributes are windows on `cells`, which has a column for each position."""

    def __init__(self, variant: Variant, cells: Array) -> None:
        self.variant, self.cells = variant, cells
        seats, columns, used = variant.seats, variant.columns, 0

        def window(first: int, second: int) -> Array:
            nonlocal used
            used += first * second
            return cells[used - first * second : used].reshape(first, second, cells.shape[1])

        self.phase, self.turn, self.last_taker, self.rounds_left, self.scoring, self.gray = window(1, 6)[0]
        self.deck = window(1, KINDS)[0]
        #: How many of each card lie on each column, and are in each seat's collection.
        self.columns, self.held = window(KINDS, columns), window(KINDS, seats)
        self.open, self.limit = window(2, columns)
        self.taken, self.jokers, self.joker_played, self.collected, self.banked = window(5, seats)

    @classmethod
    def of(cls, views: Sequence[ColorettoView]) -> Self:
        """A turn that is under way is wound back to its start: a drawn card returns to the deck."""
        return cls(Variant.of(views[0]), np.array([_cells(view) for view in views], np.int16).T.copy())

    def __len__(self) -> int:
        return int(self.cells.shape[1])

    def pick(self, positions: Array) -> "Batch":
        """A copy of these positions."""
        return Batch(self.variant, self.cells.take(positions, axis=1))

    def sizes(self) -> Array:
        return total(self.columns)

    def room(self) -> Array:
        """How many more cards each column can hold: none once it is closed."""
        room: Array = (self.limit - self.sizes()) * self.open
        return room

    def joker_ready(self) -> Array:
        """Which seats have a joker that they may still play in this round."""
        ready: Array = (self.jokers > 0) & (self.joker_played == 0)
        return ready

    def distances(self) -> Array:
        """How many seats after the mover each seat sits."""
        distances = np.arange(self.variant.seats, dtype=np.int16)[:, None] - self.turn
        wrapped: Array = distances + (distances < 0) * np.int16(self.variant.seats)
        return wrapped


def total(counts: Array) -> Array:
    """The sum over the first axis, kept in small integers, which are several times as fast."""
    summed: Array = np.add.reduce(counts, axis=0, dtype=np.int16)
    return summed


def at_most(values: Array, most: int) -> Array:
    """NumPy compares with a whole line several times as fast as with one number."""
    capped: Array = np.minimum(values, np.full(values.shape[-1], most, values.dtype))
    return capped


def one_hot(chosen: Array, count: int) -> Array:
    """
    >>> one_hot(np.array([2, 0]), 3).tolist()
    [[False, True], [False, False], [True, False]]
    """
    marks: Array = np.arange(count, dtype=chosen.dtype)[:, None] == chosen
    return marks


def _cells(view: ColorettoView) -> list[int]:
    options, players = view.options, view.players
    banked: Sequence[int] = [0] * len(players)
    if isinstance(options, ClassicOptions):
        # The deck decides how long the game is, so all that is known is whether this round is the last.
        rules = [1 if view.last_round else 2, FINAL, options.side == "gray"]
    else:
        rules = [(view.rounds or 0) - view.round + 1, _SCORINGS[options.scoring], False]
        if options.scoring != "final" and view.round > 1:
            banked = view.sheet[view.round - 2]
    deck = [view.deck.get(card, 0) for card in CARDS]
    if view.drawn:
        deck[INDEX[view.drawn]] += 1
    columns = [counted(column.cards) for column in view.columns]
    return [
        _PHASES.get(view.phase, TURN),
        view.turn,
        NOBODY if view.last_taker is None else view.last_taker,
        *rules,
        *deck,
        *(column[kind] for kind in range(KINDS) for column in columns),
        *(player.cards.get(card, 0) for card in CARDS for player in players),
        *(column.open for column in view.columns),
        *(column.limit or NO_LIMIT for column in view.columns),
        *(player.taken for player in players),
        *(player.jokers for player in players),
        *(player.joker_played for player in players),
        *(player.collected for player in players),
        *banked,
    ]
