"""What both rule sets share: a deck, columns, collections, and drawing, placing and taking."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from huetable.games.coloretto.cards import Counts, added, by_name, without
from huetable.games.coloretto.events import Card, Draw, NextCard, Place, Take
from huetable.games.coloretto.options import ClassicOptions, ColumnsOptions
from huetable.games.coloretto.scoring import Scoring, gains
from huetable.games.coloretto.view import CollectorView, ColorettoView, ColumnView, Phase
from huetable.games.protocol import Move, Odds, State, put

#: A column's cards, or None once it is closed.
Column = tuple[Card, ...] | None


class Layout(State, frozen=True, kw_only=True):
    options: ColumnsOptions | ClassicOptions
    phase: Phase
    deck: Counts
    columns: tuple[Column, ...]
    limits: tuple[int | None, ...]
    collections: tuple[Counts, ...]
    taken: tuple[bool, ...]
    turn: int = 0
    last_taker: int | None = None
    drawn: Card | None = None
    sheet: tuple[tuple[int, ...], ...] = ()

    @property
    def over(self) -> bool:
        return self.phase == "over"

    def odds(self) -> Odds:
        if self.phase not in ("opening", "drawing", "bonus"):
            return {}
        return {NextCard(card): count for card, count in by_name(self.deck).items()}

    def legal(self, seat: int) -> Sequence[Move]:
        if seat != self.turn:
            return ()
        if self.phase == "placing":
            return tuple(Place(seat, column) for column in self._with_room())
        return self._choices() if self.phase == "turn" else ()

    def waiting(self) -> list[int]:
        return [self.turn] if self.phase in ("turn", "placing") else []

    def view(self, seat: int | None) -> ColorettoView:
        raise NotImplementedError

    @property
    def tally(self) -> Scoring:
        raise NotImplementedError

    def _choices(self) -> tuple[Move, ...]:
        """On your turn, draw or take."""
        takes = tuple(Take(self.turn, column) for column in self._with_cards())
        return (Draw(self.turn), *takes) if any(self.deck) and self._with_room() else takes

    def _with_room(self) -> list[int]:
        """A card goes on any open column that has room."""
        return [
            column
            for column, cards in enumerate(self.columns)
            if cards is not None and len(cards) != self.limits[column]
        ]

    def _with_cards(self) -> list[int]:
        """Any open column that is not empty can be taken."""
        return [i for i, cards in enumerate(self.columns) if cards]

    def _seats_to_come(self) -> list[int]:
        """Play goes up the seat numbers, and may come round to the same seat."""
        return [*range(self.turn + 1, self.seats), *range(self.turn + 1)]

    def _look_at(self, card: Card) -> Self:
        return replace(self, deck=without(self.deck, (card,)), drawn=card, phase="placing")

    def _place(self, column: int) -> Self:
        cards = self.columns[column]
        assert cards is not None
        assert self.drawn is not None
        return replace(self, columns=put(self.columns, column, (*cards, self.drawn)), drawn=None)

    def _collect(self, cards: Sequence[Card]) -> Self:
        collection = added(self.collections[self.turn], cards)
        return replace(self, collections=put(self.collections, self.turn, collection))

    def _take(self, column: int) -> Self:
        """The column's cards join the collection, and it closes for the round."""
        state = self._collect(self.columns[column] or ())
        return replace(state, columns=put(self.columns, column, None), last_taker=self.turn)

    def _sit_out(self) -> Self:
        return replace(self, taken=put(self.taken, self.turn, True))

    def _cleared(self) -> Self:
        """The scores written down, and the table ready for another round."""
        return replace(
            self,
            sheet=(*self.sheet, tuple(self.scores())),
            columns=((),) * len(self.columns),
            taken=(False,) * self.seats,
            turn=(self.turn + 1) % self.seats if self.last_taker is None else self.last_taker,
            last_taker=None,
        )

    def _view(self, players: list[CollectorView], rounds: int | None, last_round: bool) -> ColorettoView:
        tally = self.tally
        return ColorettoView(
            options=self.options,
            phase=self.phase,
            round=len(self.sheet) + (not self.over),
            rounds=rounds,
            last_round=last_round,
            turn=self.turn,
            last_taker=self.last_taker,
            drawn=self.drawn,
            deck=by_name(self.deck),
            columns=[
                ColumnView(cards or (), cards is not None, limit, gains(tally, self.collections, cards or ()))
                for cards, limit in zip(self.columns, self.limits, strict=True)
            ],
            players=players,
            sheet=self.sheet,
            winners=self.winners(),
        )
