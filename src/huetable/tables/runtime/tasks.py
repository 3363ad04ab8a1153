"""Work that goes on in the background, and ends with the server."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine

from huetable.store.errors import UnavailableError
from huetable.tables.errors import RefusedError
from huetable.tables.runtime.clock import Clock

logger = logging.getLogger(__name__)


class Tasks:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(_try(work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(lambda _: work.close())  # It may be cancelled before it has begun.
        return task

    def every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        async def repeat() -> None:
            while True:
                await _try(chore())
                await self._clock.sleep(seconds)

        self.spawn(repeat())

    async def close(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)


async def _try(chore: Awaitable[None]) -> None:
    """A chore that fails is done again at its next turn. The store and the archive log their own failures."""
    try:
        await chore
    except (UnavailableError, RefusedError):
        pass
    except Exception:
        logger.exception("A background task failed")
