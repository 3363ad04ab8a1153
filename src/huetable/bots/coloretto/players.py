"""Coloretto's bots, by level."""

from collections.abc import Sequence
from random import Random

from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Bot, Move, View


def bot_of_level(level: str, think_ms: float, rng: Random) -> Bot:
    from huetable.bots.coloretto.levels import choose  # NumPy is slow to load.

    def bot(view: View, legal: Sequence[Move]) -> Move:
        if level == "random":
            return rng.choice(legal)
        assert isinstance(view, ColorettoView)
        return legal[0] if len(legal) == 1 else choose([(level, view)], rng, think_ms)[0]

    return bot
