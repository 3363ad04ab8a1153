"""The server's way to the bots and the coach. No thinking here holds up the event loop."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from itertools import count
from typing import TYPE_CHECKING, TypeVar

import msgspec

from huetable.bots.coloretto.advice import Advice
from huetable.bots.coloretto.reviews import Review, ReviewProgress
from huetable.bots.coloretto.service.in_process import InProcess
from huetable.bots.coloretto.service.jobs import AdviceJob, Job, MoveJob, PuzzleJob, Result, ReviewJob
from huetable.games.coloretto.view import ColorettoView
from huetable.games.protocol import Move, View
from huetable.games.record import Record

if TYPE_CHECKING:
    from huetable.bots.coloretto.service.pool import Pool

#: The most moves that a worker chooses at once, and how long a table waits for one.
BATCH, MOVE_SECONDS = 32, 5.0
#: How long the coach may take over a job, with the start of its process.
COACH_SECONDS = 60.0


Found = TypeVar("Found")


class CoachError(Exception):
    """The coach's process failed, or took too long."""


class EngineClient:
    """`workers` processes give moves and hints. The coach has one more, from when it is first needed.

    If they fail a table, a thread here answers, and `hard` then looks no further than its own turn.
    With no workers, as in a browser, all is answered here.
    """

    def __init__(self, workers: int, think_ms: int) -> None:
        self._here = InProcess()
        self._players: Pool | InProcess = self._here
        self._coach: Pool | InProcess = self._here
        if workers:
            from huetable.bots.coloretto.service import pool

            self._players, self._coach = pool.Pool(workers, BATCH), pool.Pool(1, batch=1)
        self._think_ms, self._tickets = think_ms, count()

    @property
    def ready(self) -> bool:
        """Whether any worker can choose a move now."""
        return self._players.ready > 0

    def warm(self) -> None:
        """Start the workers ahead of the first move that needs them."""
        self._players.start()

    async def move(self, level: str, view: View, legal: Sequence[Move]) -> Move:
        assert isinstance(view, ColorettoView)
        if len(legal) == 1:
            return legal[0]
        answer = await self._players.ask(MoveJob(view, self._think_ms, level), MOVE_SECONDS)
        self._players.count_move(level, in_time=answer.move in legal)
        if answer.move not in legal:
            answer = await self._here.ask(MoveJob(view, 0, level))
        assert answer.move is not None
        return answer.move

    async def hint(self, view: ColorettoView) -> Advice:
        job = AdviceJob(view)
        advice = (await self._players.ask(job, MOVE_SECONDS)).advice or (await self._here.ask(job)).advice
        assert advice is not None
        return advice

    async def advice(self, view: ColorettoView) -> Advice:
        """A hint away from the table, which must not hold up the bots."""
        return _given((await self._ask_the_coach(AdviceJob(view))).advice)

    async def puzzle(self, job: PuzzleJob) -> msgspec.Raw:
        """A `Puzzle`, as JSON."""
        return msgspec.Raw(_given((await self._ask_the_coach(job)).puzzle))

    async def review(self, record: Record) -> AsyncIterator[ReviewProgress | Review]:
        """Of a record that has passed `check_reviewable`, and one at a time."""
        job, step = ReviewJob(msgspec.json.encode(record).decode(), next(self._tickets)), None
        while not isinstance(step, Review):
            yield (step := _given((await self._ask_the_coach(job)).review))

    async def close(self) -> None:
        await asyncio.gather(self._players.close(), self._coach.close())

    async def _ask_the_coach(self, job: Job) -> Result:
        return await self._coach.ask(job, COACH_SECONDS)


def _given(found: Found | None) -> Found:
    if found is None:
        raise CoachError
    return found
