"""The HTTP routes that take a record: the replay viewer's frames, and the coach's review."""

import asyncio
from collections.abc import AsyncIterator

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from huetable.bots.thinkers import BusyError, Thinkers
from huetable.games.errors import MalformedError
from huetable.games.record import Record, read_record
from huetable.games.text import decode_record
from huetable.server.http import json_response, read_body
from huetable.server.messages import REFUSAL_TYPES, check_nesting, error_message
from huetable.tables.errors import RefusedError
from huetable.tables.replays import replay_of
from huetable.tables.showing import encode

MAX_EVENTS = 5000


async def replay(request: Request) -> Response:
    seat = request.query_params.get("seat")
    if seat is not None and not (seat.isdecimal() and len(seat) == 1):
        raise MalformedError("malformed", "`seat` must be a seat's number, from 0.")
    record = await _record(request)
    return json_response(await asyncio.to_thread(replay_of, record, None if seat is None else int(seat)))


async def review(thinkers: Thinkers, request: Request) -> Response:
    steps = _review_steps(thinkers, await _record(request))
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


async def _record(request: Request) -> Record:
    return await asyncio.to_thread(_read, await read_body(request))


def _read(body: bytes) -> Record:
    text = decode_record(body)
    check_nesting(text)
    record = read_record(text)
    if len(record.events) > MAX_EVENTS:
        raise RefusedError("too_large", f"A record may have at most {MAX_EVENTS} events.")
    return record
