"""The coach over HTTP."""

from collections.abc import AsyncIterator

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from huetable.bots.reviews import check_reviewable
from huetable.bots.thinkers import BusyError, Thinkers
from huetable.games.record import Record
from huetable.server.http import in_turn
from huetable.server.messages import REFUSAL_TYPES, error_message
from huetable.server.records import posted_record
from huetable.tables.errors import RefusedError
from huetable.tables.messages.replies import encode


async def review(thinkers: Thinkers, request: Request) -> Response:
    record = await posted_record(request)
    await in_turn(lambda: check_reviewable(record))
    steps = _review_steps(thinkers, record)
    first = await anext(steps)  # A refusal comes first, while it can still be the response's status.

    async def lines() -> AsyncIterator[bytes]:
        yield encode(first) + b"\n"
        try:
            async for step in steps:
                yield encode(step) + b"\n"
        except REFUSAL_TYPES as error:
            yield encode(error_message(error)) + b"\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


async def _review_steps(thinkers: Thinkers, record: Record) -> AsyncIterator[object]:
    try:
        async for step in thinkers.review(record):
            yield step
    except BusyError:
        raise RefusedError("server_full", "The coach is busy. Try again in a moment.") from None
