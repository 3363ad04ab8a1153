"""The coach's routes: reviews, advice on a position, and puzzles."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, date, datetime
from typing import Annotated

import msgspec

from huetable.bots.coloretto.reviews import ReviewProgress, check_reviewable
from huetable.bots.coloretto.service.client import CoachError, EngineClient
from huetable.games.coloretto.view import ColorettoView
from huetable.games.errors import MalformedError
from huetable.games.record import Record
from huetable.tables.api.records import with_posted_record
from huetable.tables.calls import Call, Reply, Route
from huetable.tables.errors import RefusedError


class _WhichPuzzle(msgspec.Struct):
    day: date | None = None
    number: Annotated[int, msgspec.Meta(ge=0, lt=10**9)] | None = None


class CoachRoutes:
    def __init__(self, engine: EngineClient) -> None:
        self._engine = engine
        #: The puzzles of the days that are today somewhere on Earth.
        self._todays: dict[date, msgspec.Raw] = {}

    def routes(self) -> list[Route]:
        return [
            Route("POST", "/api/review", self.review),
            Route("POST", "/api/advice", self.advice),
            Route("GET", "/api/puzzle", self.puzzle),
        ]

    async def review(self, call: Call) -> Reply:
        record = await with_posted_record(call, _reviewable)
        async with self._turn(call):
            lines = [ReviewProgress(0, 1), await self._engine.review(record)]
        return Reply(
            msgspec.json.Encoder().encode_lines(lines), headers={"Content-Type": "application/x-ndjson"}
        )

    async def advice(self, call: Call) -> Reply:
        view = await with_posted_record(call, _last_position)
        async with self._turn(call):
            return Reply.of(await self._engine.advice(view))

    async def puzzle(self, call: Call) -> Reply:
        today = datetime.now(UTC).date()
        seed = _puzzle_seed(call, today)
        if isinstance(seed, date) and seed in self._todays:
            return Reply.of(self._todays[seed])
        async with self._turn(call):
            puzzle = await self._engine.puzzle(str(seed))
        if isinstance(seed, date):
            known = self._todays | {seed: puzzle}
            self._todays = {day: known[day] for day in known if abs((day - today).days) <= 1}
        return Reply.of(puzzle)

    @asynccontextmanager
    async def _turn(self, call: Call) -> AsyncIterator[None]:
        """The coach has a process of its own, so nothing else need wait for it."""
        try:
            async with call.turn("coach"):
                yield
        except CoachError:
            raise RefusedError("server_full", "The coach could not finish. Try again in a moment.") from None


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


def _puzzle_seed(call: Call, today: date) -> date | int:
    try:
        which = msgspec.convert(call.query, _WhichPuzzle, strict=False)
    except msgspec.ValidationError:
        raise MalformedError(
            "malformed", "`day` is like 2026-12-25, and `number` is from 0 to 999999999."
        ) from None
    if which.day and which.number is not None:
        raise MalformedError("malformed", "Give a puzzle's `day` or its `number`, not both.")
    return (which.day or today) if which.number is None else which.number
