"""Coloretto's cards and events. Everyone sees them all."""

from typing import Literal, get_args

from huetable.games.protocol import Chance, Move

Card = Literal["red", "blue", "yellow", "green", "purple", "orange", "brown", "plus2", "joker", "golden"]
CARDS: tuple[Card, ...] = get_args(Card)


class NextCard(Chance, frozen=True, tag="card"):
    card: Card


class Draw(Move, frozen=True):
    pass


class Place(Move, frozen=True):
    column: int


class Take(Move, frozen=True):
    column: int


class Joker(Move, frozen=True):
    column: int


class Pass(Move, frozen=True):
    pass


ColorettoMove = Draw | Place | Take | Joker | Pass
EVENTS = (NextCard, *get_args(ColorettoMove))
