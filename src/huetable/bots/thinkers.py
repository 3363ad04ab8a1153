"""The server's way to the bots and the coach. No thinking here holds up the event loop."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Sequence
from random import Random

import msgspec

from huetable.bots.coloretto.players import quick_move
from huetable.bots.jobs import ReviewJob
from huetable.bots.pool import Pool, WorkerError, running_worker
from huetable.bots.reviews import Review, ReviewProgress
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Move, View
from huetable.games.record import Record

__all__ = ["BusyError", "Review", "ReviewProgress", "Thinkers"]

log = logging.getLogger(__name__)

#: One review runs at a time, and the rest of these wait for it.
MAX_REVIEWS = 4
#: From the request to the answer, with the wait and a first compilation.
REVIEW_SECONDS = 240.0


class BusyError(Exception):
    """The coach cannot review this game now; it may later."""


class Thinkers:
    """With no `workers`, `hard` plays like `normal`. A review gets a process of its own, at low priority."""

    def __init__(self, workers: int, think_ms: int) -> None:
        self._pool = Pool(workers, think_ms)
        self._rng = Random()
        self._reviews: set[asyncio.Task[None]] = set()
        self._coach = asyncio.Lock()

    @property
    def ready(self) -> bool:
        """Whether any worker can search now."""
        return self._pool.ready > 0

    def warm(self) -> None:
        """Start the workers ahead of the first move that needs them."""
        self._pool.start()

    async def move(self, level: str, view: View, legal: Sequence[Move]) -> Move:
        assert isinstance(view, ColorettoView)
        if level == "hard" and len(legal) > 1:
            move = await self._pool.search(view)
            if move is not None and move in legal:
                return move
        return quick_move(level, view, legal, self._rng)

    def review(self, record: Record) -> AsyncGenerator[ReviewProgress | Review]:
        """Progress, and then the review. Closing the iterator stops the work.

        The record must have passed `check_reviewable`. `BusyError` comes at once if too many reviews wait,
        and from the iterator if the worker fails or runs out of time.
        """
        self._check_room()
        return self._review(record)

    async def close(self) -> None:
        for work in self._reviews:
            work.cancel()
        await asyncio.gather(self._pool.close(), *self._reviews, return_exceptions=True)

    def _check_room(self) -> None:
        if len(self._reviews) >= MAX_REVIEWS:
            raise BusyError("The coach is busy with other games. Try again in a minute.")

    async def _review(self, record: Record) -> AsyncGenerator[ReviewProgress | Review]:
        self._check_room()
        updates: asyncio.Queue[ReviewProgress | Review | None] = asyncio.Queue()
        # A task does the work, so that a reader who stalls does not keep the coach from the others.
        work = asyncio.create_task(self._coach_on(record, updates))
        self._reviews.add(work)
        work.add_done_callback(self._reviews.discard)
        work.add_done_callback(lambda _: updates.put_nowait(None))
        try:
            update: ReviewProgress | Review | None = ReviewProgress(0, 100)
            while isinstance(update, ReviewProgress):
                yield update
                update = await updates.get()
            if update is None:
                raise BusyError("The coach could not finish this review. Try again in a minute.")
            yield update
        finally:
            work.cancel()

    async def _coach_on(self, record: Record, updates: asyncio.Queue[ReviewProgress | Review | None]) -> None:
        try:
            async with asyncio.timeout(REVIEW_SECONDS), self._coach, running_worker() as worker:
                worker.send(ReviewJob(msgspec.json.encode(record).decode()))
                answer = None
                while not isinstance(answer, Review):
                    answer = await worker.receive()
                    if isinstance(answer, ReviewProgress | Review):
                        updates.put_nowait(answer)
        except (WorkerError, TimeoutError) as error:
            log.warning("A review failed: %s", str(error) or "it ran out of time")
