"""The built-in bots' names, and a short way to them for a bot of one's own."""

from collections.abc import Sequence
from random import Random

from huetable.games.protocol import Bot, Move, View

__all__ = ["LEVELS", "Bot", "quick_move"]

LEVELS = ("random", "beginner", "easy", "normal", "skilled", "hard")


def quick_move(level: str, view: View, legal: Sequence[Move], rng: Random) -> Move:
    """A built-in bot's move in any game, with no time to think."""
    from huetable.catalog import CATALOG

    return CATALOG[str(view.__struct_config__.tag)].bot(level, 0, rng)(view, legal)
