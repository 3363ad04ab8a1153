"""`easy` and `normal` as plain functions."""

from collections.abc import Sequence
from random import Random

from huetable.bots.coloretto.players import quick_move
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Move


def normal(view: ColorettoView, legal: Sequence[Move]) -> Move:
    """A position always gets the same move."""
    return quick_move("normal", view, legal, Random(repr(view)))


def easy(view: ColorettoView, legal: Sequence[Move], rng: Random) -> Move:
    return quick_move("easy", view, legal, rng)
