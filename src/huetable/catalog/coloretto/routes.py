"""The coach over HTTP: reviews, advice on a position, and puzzles."""

from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from huetable.bots.coloretto.reviews import check_reviewable
from huetable.bots.coloretto.service.client import BusyError, EngineClient
from huetable.games.coloretto.view import ColorettoView
from huetable.games.errors import MalformedError
from huetable.games.record import Record
from huetable.server.http import in_turn, json_response
from huetable.server.messages import REFUSAL_TYPES, error_message
from huetable.server.records import posted_record
from huetable.tables.errors import RefusedError
from huetable.tables.messages.replies import encode


class _WhichPuzzle(msgspec.Struct):
    day: date | None = None
    number: Annotated[int, msgspec.Meta(ge=0, lt=10**9)] | None = None


async def review(engine: EngineClient, request: Request) -> Response:
    steps = _review_steps(engine, await _reviewable(request))
    first = await anext(steps)  # A refusal comes first, while it can still be the response's status.

    async def lines() -> AsyncIterator[bytes]:
        yield encode(first) + b"\n"
        try:
            async for step in steps:
                yield encode(step) + b"\n"
        except REFUSAL_TYPES as error:
            yield encode(error_message(error)) + b"\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


async def advice(engine: EngineClient, request: Request) -> Response:
    state = await in_turn((await _reviewable(request)).replay)
    if not state.waiting():
        raise MalformedError("malformed", "No move is due at the end of this record.")
    view = state.view(None)
    assert isinstance(view, ColorettoView)
    with _unless_busy():
        return json_response(await engine.advice(view))


async def puzzle(engine: EngineClient, request: Request) -> Response:
    try:
        which = msgspec.convert(dict(request.query_params), _WhichPuzzle, strict=False)
    except msgspec.ValidationError:
        raise MalformedError(
            "malformed", "`day` is like 2026-12-25, and `number` is from 0 to 999999999."
        ) from None
    if which.day and which.number is not None:
        raise MalformedError("malformed", "Give a puzzle's `day` or its `number`, not both.")
    seed = (which.day or datetime.now(UTC).date()) if which.number is None else which.number
    with _unless_busy():
        return json_response(await engine.puzzle(str(seed)))


async def _reviewable(request: Request) -> Record:
    record = await posted_record(request)
    await in_turn(lambda: check_reviewable(record))
    return record


async def _review_steps(engine: EngineClient, record: Record) -> AsyncIterator[object]:
    with _unless_busy():
        async for step in engine.review(record):
            yield step


@contextmanager
def _unless_busy() -> Iterator[None]:
    try:
        yield
    except BusyError:
        raise RefusedError("server_full", "The coach is busy. Try again in a moment.") from None
