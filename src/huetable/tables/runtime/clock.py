"""The time by which bots pause, timers run out and idle tables expire."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Seconds that pass only while a server runs. The store keeps the reading from one run to the next.

    It never looks at the wall clock, so setting that, or leaving the computer off, changes nothing.
    """

    def __init__(self) -> None:
        self._offset = -time.monotonic()

    def now(self) -> float:
        return time.monotonic() + self._offset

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
