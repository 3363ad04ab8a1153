"""Coloretto's cards and events. Everyone sees them all."""

from typing import Literal, get_args

from huetable.games.protocol import Chance, Move

Card = Literal["red", "blue", "yellow", "green", "purple", "orange", "brown", "plus2", "joker", "golden"]
CARDS: tuple[Card, ...] = get_args(Card)


class NextCard(Chance, frozen=True, tag="card"):
    card: Card


class Draw(Move, frozen=True):
    @property
    def in_words(self) -> str:
        return "draw a card"


class Place(Move, frozen=True):
    column: int

    @property
    def in_words(self) -> str:
        return f"place the card on column {self.column}"


class Take(Move, frozen=True):
    column: int

    @property
    def in_words(self) -> str:
        return f"take column {self.column}"


class Joker(Move, frozen=True):
    column: int

    @property
    def in_words(self) -> str:
        return f"play a joker on column {self.column}"


class Pass(Move, frozen=True):
    pass


ColorettoMove = Draw | Place | Take | Joker | Pass
EVENTS = (NextCard, *get_args(ColorettoMove))
