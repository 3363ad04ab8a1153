"""`easy` and `normal` as plain functions."""

from collections.abc import Sequence
from random import Random

from huetable.bots.coloretto.players import bot_of_level
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Move


def normal(view: ColorettoView, legal: Sequence[Move]) -> Move:
    """A position always gets the same move."""
    return bot_of_level("normal", 0, Random(repr(view)))(view, legal)


def easy(view: ColorettoView, legal: Sequence[Move], rng: Random) -> Move:
    return bot_of_level("easy", 0, rng)(view, legal)
