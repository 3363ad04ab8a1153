"""The `hard` bot, for one table."""

import time
from collections.abc import Callable
from random import Random

from huetable.bots.coloretto.levels import choose
from huetable.games.coloretto.events import ColorettoMove
from huetable.games.coloretto.view import ColorettoView


class Searcher:
    def __init__(self, rng: Random, clock: Callable[[], float] = time.monotonic) -> None:
        self._rng = rng
        self._clock = clock

    def move(self, view: ColorettoView, think_ms: float) -> ColorettoMove:
        return choose([("hard", view)], self._rng, think_ms, self._clock)[0]
