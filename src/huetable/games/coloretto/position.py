"""What both rule sets share: a deck, columns, collections, and drawing, placing and taking."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Self

from msgspec.structs import replace

from huetable.games.coloretto.cards import Counts, added, by_name, without
from huetable.games.coloretto.events import Card, Draw, Joker, NextCard, Place, Take
from huetable.games.coloretto.options import ClassicOptions, ColumnsOptions
from huetable.games.coloretto.scoring import Scoring
from huetable.games.coloretto.view import CollectorView, ColorettoView, ColumnView, Phase
from huetable.games.protocol import Move, Odds, State, put

#: A column's cards, or None once it is closed.
Column = tuple[Card, ...] | None


@lru_cache(maxsize=4096)  # A move changes one column, and seldom a collection.
def _column_view(
    scoring: Scoring, collections: tuple[Counts, ...], cards: Column, limit: int | None
) -> ColumnView:
    gains = tuple(scoring.gain(held, cards) if cards else 0 for held in collections)
    return ColumnView(cards or (), cards is not None, limit, gains)


class Position(State, frozen=True, kw_only=True):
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
    def stage(self) -> int:
        return len(self.sheet)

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
            return self._places()
        return self._choices() if self.phase == "turn" else ()

    def waiting(self) -> list[int]:
        return [self.turn] if self.phase in ("turn", "placing") else []

    def view(self, seat: int | None) -> ColorettoView:
        raise NotImplementedError

    @property
    def scoring(self) -> Scoring:
        raise NotImplementedError

    def _choices(self) -> tuple[Move, ...]:
        """On your turn, draw or take."""
        takes = self._takes(Take)
        room = () in self.columns or self._places()
        return (Draw(self.turn), *takes) if any(self.deck) and room else takes

    def _places(self) -> tuple[Move, ...]:
        """A card goes on any open column that has room."""
        seat, columns, limits = self.turn, enumerate(self.columns), self.limits
        return tuple(
            [Place(seat, i) for i, cards in columns if cards is not None and len(cards) != limits[i]]
        )

    def _takes(self, kind: type[Take | Joker]) -> tuple[Move, ...]:
        """Any open column that is not empty can be taken."""
        return tuple([kind(self.turn, i) for i, cards in enumerate(self.columns) if cards])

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

    def _turn_passed_on(self) -> Self:
        """Play goes up the seat numbers, and may come round to the same seat."""
        turn = (self.turn + 1) % self.seats
        while self._is_skipped(turn):
            turn = (turn + 1) % self.seats
        return replace(self, turn=turn, phase="turn")

    def _is_skipped(self, seat: int) -> bool:
        return self.taken[seat]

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
        over = self.over
        return ColorettoView(
            options=self.options,
            phase=self.phase,
            round=len(self.sheet) + (not over),
            rounds=rounds,
            last_round=last_round,
            turn=self.turn,
            last_taker=self.last_taker,
            drawn=self.drawn,
            deck=by_name(self.deck),
            columns=list(
                map(partial(_column_view, self.scoring, self.collections), self.columns, self.limits)
            ),
            players=players,
            sheet=self.sheet,
            winners=self.winners() if over else [],
        )
