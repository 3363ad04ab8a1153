"""What anyone at a Coloretto table can work out by counting: the stuff of reasons, and of weak play."""

from functools import cached_property

from huetable.games.coloretto.cards import INDEX, counted
from huetable.games.coloretto.classic import COLORS_IN_PLAY
from huetable.games.coloretto.events import Card
from huetable.games.coloretto.options import ClassicOptions
from huetable.games.coloretto.scoring import ClassicScoring, ColumnsScoring
from huetable.games.coloretto.view import ColorettoView


class Facts:
    """A position as its mover sees it."""

    def __init__(self, view: ColorettoView) -> None:
        self.view, self.me = view, view.turn
        self.open = [number for number, column in enumerate(view.columns) if column.open]
        self.filled = [number for number in self.open if view.columns[number].cards]
        self.roomy = [n for n in self.open if len(view.columns[n].cards) != view.columns[n].limit]
        seats = [(self.me + step) % len(view.players) for step in range(1, len(view.players))]
        #: Those who can still take a column in this round, the next to move first.
        self.rivals = [seat for seat in seats if self._plays_on(seat)]
        #: Those of them who have not taken, and so can still draw.
        self.drawers = [seat for seat in seats if not view.players[seat].taken]
        self.deck = sum(view.deck.values())
        self._scoring = (
            ClassicScoring(view.options.side, COLORS_IN_PLAY[len(view.players)])
            if isinstance(view.options, ClassicOptions)
            else ColumnsScoring()
        )
        self._held = tuple(
            counted(card for card, count in player.cards.items() for _ in range(count))
            for player in view.players
        )

    def _plays_on(self, seat: int) -> bool:
        player = self.view.players[seat]
        return not player.taken or (player.jokers > 0 and not player.joker_played)

    def gain(self, seat: int, column: int, *more: Card) -> int:
        """What the column would do to the seat's score, with `more` cards on it."""
        if not more:
            return self.view.columns[column].gains[seat]
        return self._scoring.gain(self._held[seat], (*self.view.columns[column].cards, *more))

    def change(self, seat: int, column: int, card: Card) -> int:
        return self.gain(seat, column, card) - self.gain(seat, column)

    def loss(self, column: int, card: Card) -> int:
        """What the column's cards of this kind cost the mover."""
        others = tuple(other for other in self.view.columns[column].cards if other != card)
        return self._scoring.gain(self._held[self.me], others) - self.gain(self.me, column)

    def best(self, seat: int, but: int | None = None) -> int:
        """The most that the seat could gain from a column as it lies."""
        for gain, column in self._rankings[seat]:
            if column != but:
                return gain
        return 0

    def edge(self, seat: int, column: int) -> int:
        """How much more the column gives the seat than any other."""
        return self.gain(seat, column) - self.best(seat, but=column)

    def best_after(self, seat: int, column: int, card: Card) -> int:
        """The most that the seat could gain once the card is on the column."""
        return max([self.gain(seat, column, card), *(self.gain(seat, n) for n in self.filled if n != column)])

    @cached_property
    def _rankings(self) -> list[list[tuple[int, int]]]:
        """By seat, each column's gain and number, the best first."""
        seats = range(len(self.view.players))
        return [sorted(((self.gain(seat, n), n) for n in self.filled), reverse=True) for seat in seats]

    def favorites(self, seat: int) -> list[int]:
        """The columns that would give the seat most, if that is anything."""
        best = self.best(seat)
        return [column for column in self.filled if self.gain(seat, column) == best > 0]

    def count(self, seat: int, column: int, card: Card) -> int:
        """How many of the card the seat would hold with the column."""
        return self._held[seat][INDEX[card]] + self.view.columns[column].cards.count(card)

    def spoilers(self, seat: int, column: int) -> int:
        """How many cards in the deck would make the column worse for the seat."""
        cards = self.view.deck.items() if column in self.roomy else ()
        return sum(count for card, count in cards if self.change(seat, column, card) < 0)

    @cached_property
    def improvers(self) -> int:
        """How many cards in the deck would give the mover a better column than any there is."""
        best = self.best(self.me)
        return sum(
            count
            for card, count in self.view.deck.items()
            if any(self.gain(self.me, column, card) > best for column in self.roomy)
        )
