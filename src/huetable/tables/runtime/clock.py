"""The time by which bots pause, timers run out and idle tables expire."""

import asyncio
import math
import time
from collections.abc import Callable
from typing import Protocol

#: A smaller step of the wall clock is an adjustment.
JUMP = 600


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Seconds that pass only while a server runs. The store keeps the reading from one run to the next.

    Setting the wall clock, or leaving the computer off, does not change it. Only slow games go by the `date`.
    """

    #: How far the date was ahead when it last jumped, and the reading then.
    _last_jump = (math.inf, 0.0)

    def __init__(self) -> None:
        self._offset = -time.monotonic()

    def now(self) -> float:
        return time.monotonic() + self._offset

    def date(self) -> float:
        return time.time()

    def steady_since(self) -> float:
        """The reading when the date was last seen to jump: at the start, after sleep, or on being set."""
        ahead = self.date() - self.now()
        if abs(ahead - self._last_jump[0]) > JUMP:
            self._last_jump = (ahead, self.now())
        return self._last_jump[1]

    def catch_up(self, reading: float) -> None:
        """Move on to a later reading, from the last run or from another node."""
        self._offset += max(0, reading - self.now())

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        over = asyncio.Event()
        timer = self.call_later(seconds, over.set)
        try:
            await over.wait()
        finally:
            timer.cancel()
