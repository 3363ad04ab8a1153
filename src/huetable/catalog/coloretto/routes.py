"""The coach's routes: reviews, advice on a position, and puzzles."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Literal

import msgspec

from huetable.bots.coloretto.advice import Difficulty
from huetable.bots.coloretto.reviews import ReviewProgress, check_reviewable
from huetable.bots.coloretto.service.client import CoachError, EngineClient
from huetable.bots.coloretto.service.jobs import PuzzleJob
from huetable.games.coloretto.view import ColorettoView
from huetable.games.errors import MalformedError
from huetable.games.record import Record
from huetable.tables.api.records import with_posted_record
from huetable.tables.calls import Call, Reply, Route
from huetable.tables.errors import RefusedError
from huetable.tables.messages.reading import error_message
from huetable.tables.messages.replies import encode


class _WhichPuzzle(msgspec.Struct):
    day: date | None = None
    number: Annotated[int, msgspec.Meta(ge=0, lt=10**9)] | None = None
    rules: Literal["columns", "classic"] | None = None
    difficulty: Difficulty = "medium"


class CoachRoutes:
    def __init__(self, engine: EngineClient) -> None:
        self._engine = engine
        #: The puzzles of the days that are today somewhere on Earth.
        self._todays: dict[PuzzleJob, msgspec.Raw] = {}

    def routes(self) -> list[Route]:
        return [
            Route("POST", "/api/review", self.review),
            Route("POST", "/api/advice", self.advice),
            Route("GET", "/api/puzzle", self.puzzle),
        ]

    async def review(self, call: Call) -> Reply:
        lines = self._review_lines(call, await with_posted_record(call, _reviewable))
        await anext(lines)  # So that a queue's refusal is the reply's status.
        return Reply(lines)

    async def _review_lines(self, call: Call, record: Record) -> AsyncGenerator[bytes]:
        """Begins with nothing, once its turn has come."""
        last: object
        async with call.turn("coach"):
            yield b""
            try:
                async for last in self._engine.review(record):
                    if isinstance(last, ReviewProgress):
                        yield encode(last) + b"\n"
            except CoachError:
                last = error_message(_unfinished())
        yield encode(last) + b"\n"  # After its turn: a review is long, and its reader may be slow.

    async def advice(self, call: Call) -> Reply:
        view = await with_posted_record(call, _last_position)
        async with self._turn(call):
            return Reply.of(await self._engine.advice(view))

    async def puzzle(self, call: Call) -> Reply:
        today = datetime.now(UTC).date()
        job = _which_puzzle(call, today)
        if not (puzzle := self._todays.get(job)):
            async with self._turn(call):
                # A class asks all at once, and the first of them has it made for the rest.
                puzzle = self._todays.get(job) or await self._engine.puzzle(job)
                days = [str(today + timedelta(days)) for days in (-1, 0, 1)]
                known = self._todays | {job: puzzle}
                self._todays = {it: known[it] for it in known if it.seed in days}
        return Reply.of(puzzle)

    @asynccontextmanager
    async def _turn(self, call: Call) -> AsyncIterator[None]:
        """The coach has a process of its own, so nothing else need wait for it."""
        try:
            async with call.turn("coach"):
                yield
        except CoachError:
            raise _unfinished() from None


def _unfinished() -> RefusedError:
    return RefusedError("server_full", "The coach could not finish. Try again in a moment.")


def _reviewable(record: Record) -> Record:
    check_reviewable(record)
    return record


def _last_position(record: Record) -> ColorettoView:
    state = _reviewable(record).replay()
    if not state.waiting():
        raise MalformedError("malformed", "No move is due at the end of this record.")
    view = state.view(None)
    assert isinstance(view, ColorettoView)
    return view


def _which_puzzle(call: Call, today: date) -> PuzzleJob:
    try:
        which = msgspec.convert(call.query, _WhichPuzzle, strict=False)
    except msgspec.ValidationError:
        raise MalformedError(
            "malformed",
            "`day` is like 2026-12-25, `number` is from 0 to 999999999, `rules` is columns or classic, "
            "and `difficulty` is easy, medium or hard.",
        ) from None
    if which.day and which.number is not None:
        raise MalformedError("malformed", "Give a puzzle's `day` or its `number`, not both.")
    seed = (which.day or today) if which.number is None else which.number
    return PuzzleJob(str(seed), which.rules, which.difficulty)
