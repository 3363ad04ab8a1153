"""Works back from the round's endings to the move at hand: every card, in every order and every place."""

from functools import cache, reduce

import numpy as np

from huetable.bots.coloretto.engine.batch import Array, Batch, Variant
from huetable.bots.coloretto.engine.duel.endings import MOVER, RIVAL, Endings
from huetable.bots.coloretto.engine.duel.piles import DRAWN, GROWN, PILES, SPANS, along
from huetable.bots.coloretto.engine.network import network_for
from huetable.bots.coloretto.engine.search import HASTE, GoOn
from huetable.games.coloretto.cards import INDEX
from huetable.games.coloretto.events import ColorettoMove, Draw, Place, Take
from huetable.games.coloretto.view import ColorettoView

DUEL = Variant(classic=True, seats=2)
#: What the work costs, in positions that `look` could have seen instead: the fit, and then the search.
FITTING, _LAYOUTS_A_POSITION = 25, 1400

#: By column: the order of axes that brings the card's to the front.
_CARD_FIRST = (1, 0, 2, 3, 4), (2, 0, 1, 3, 4), (3, 0, 1, 2, 4)

#: How many cards have been added to each column.
Added = tuple[int, ...]


def solvable(view: ColorettoView) -> bool:
    golden = "golden" in view.deck or view.drawn == "golden" or any("golden" in c.cards for c in view.columns)
    return Variant.of(view) == DUEL and not golden


def solve(view: ColorettoView, go_on: GoOn = lambda _: True) -> dict[ColorettoMove, float]:
    """The merit of each legal move, as `judge` counts it. Nothing, if the fit has used up the time."""
    position, drawn = Batch.of([view]), INDEX[view.drawn] if view.drawn else None
    endings = Endings(network_for(DUEL), position, drawn)
    if not go_on(endings.layouts // _LAYOUTS_A_POSITION):
        return {}
    search, seat, nothing = _Search(position, endings), view.turn, (0, 0, 0)
    gone = next((at for at, column in enumerate(view.columns) if not column.open), None)
    places = search.places(nothing, gone)
    worth: dict[ColorettoMove, Array]
    if drawn is None:
        worth = {Take(seat, column): value for column, value in search.takes(nothing, gone).items()}
        if places:
            worth[Draw(seat)] = search.draw(nothing, places) - 2 * HASTE
    else:
        worth = {Place(seat, column): by_card[DRAWN.index(drawn)] for column, by_card in places.items()}
    return {move: (1 + float(value.flat[MOVER])) / 2 for move, value in worth.items()}


class _Search:
    """Values are for whoever is to move. Once a column is `gone`, the other player goes on alone.

    They have one more axis in front: one line while both play, and then one for each who may be left alone.
    """

    def __init__(self, position: Batch, endings: Endings) -> None:
        self._deck, self._endings = position.deck[DRAWN].astype(np.float32), endings
        self._room, self._sizes = position.room()[:, 0].tolist(), position.sizes()[:, 0].tolist()
        self._value, self._odds, self._ends = (
            cache(self._best),
            cache(self._card_odds),
            cache(self._last_take),
        )

    def takes(self, added: Added, gone: int | None) -> dict[int, Array]:
        columns = [column for column in range(3) if self._sizes[column] + added[column] and column != gone]
        if gone is None:
            rival = 1 - sum(added) % 2
            return {column: -self._value(added, column)[rival, None] for column in columns}
        return {column: self._ends(gone, column)[:, *(SPANS[size] for size in added)] for column in columns}

    def places(self, added: Added, gone: int | None) -> dict[int, Array]:
        """By column, and then by the card that was drawn."""
        places = {}
        for column, size in enumerate(added):
            if size < self._room[column] and column != gone:
                after = self._value((*added[:column], size + 1, *added[column + 1 :]), gone)
                grown = (-after if gone is None else after).take(GROWN[size], axis=1 + column)
                places[column] = grown.transpose(_CARD_FIRST[column])
        return places

    def draw(self, added: Added, places: dict[int, Array]) -> Array:
        expected: Array = np.einsum("k...,k...", reduce(np.maximum, places.values()), self._odds(added))
        return expected

    def _best(self, added: Added, gone: int | None) -> Array:
        choices = list(self.takes(added, gone).values())
        if places := self.places(added, gone):
            choices.append(self.draw(added, places))
        best: Array = reduce(np.maximum, choices)
        return best

    def _last_take(self, gone: int, column: int) -> Array:
        worth = self._endings.worth
        return np.stack([worth(column, gone, last=MOVER), -worth(gone, column, last=RIVAL)])

    def _card_odds(self, added: Added) -> Array:
        left: Array = np.maximum(self._deck[:, None, None] - _cards_in(added), np.float32(0))
        left /= self._deck.sum() - sum(added)
        return left[:, None]


@cache
def _cards_in(added: Added) -> Array:
    cards = [along(column, PILES[DRAWN, SPANS[size]]) for column, size in enumerate(added)]
    together: Array = reduce(np.add, cards).astype(np.float32)
    return together
