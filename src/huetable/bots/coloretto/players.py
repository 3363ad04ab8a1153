"""Coloretto's bots, by level."""

import time
from collections.abc import Sequence
from random import Random

from huetable.bots.coloretto.quick import easy, normal
from huetable.bots.players import Bot
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Move, View


def quick_move(level: str, view: View, legal: Sequence[Move], rng: Random) -> Move:
    """A move with no search: here `hard` plays like `normal`."""
    assert isinstance(view, ColorettoView)
    if level == "random":
        return rng.choice(legal)
    return easy(view, legal, rng) if level == "easy" else normal(view, legal)


def bot_of_level(level: str, think_ms: float, rng: Random) -> Bot:
    if level != "hard":
        return lambda view, legal: quick_move(level, view, legal, rng)

    from huetable.bots.coloretto.search import Searcher  # Numba is slow to load.

    # Processor time, so that the bot is as strong on a busy machine as on an idle one.
    searcher = Searcher(rng, time.thread_time)

    def hard(view: View, legal: Sequence[Move]) -> Move:
        assert isinstance(view, ColorettoView)
        return legal[0] if len(legal) == 1 else searcher.move(view, think_ms)

    return hard
