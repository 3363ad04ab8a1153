"""Records that are posted, and the route that turns one into the replay viewer's frames."""

import gzip
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from huetable.games.errors import MalformedError
from huetable.games.json_text import decode_record
from huetable.games.record import Record, read_record
from huetable.tables.calls import MAX_BODY, Call, Reply
from huetable.tables.errors import RefusedError
from huetable.tables.messages.reading import check_shape
from huetable.tables.messages.replays import replay_of
from huetable.tables.messages.replies import encode

T = TypeVar("T")

#: The longest game is a race of 100 targets and 60 racers, with 6,200. The rest is for changes of leader.
MAX_EVENTS = 8000


async def replay(call: Call) -> Reply:
    seat = call.query.get("seat")
    if seat is not None and not (seat.isdecimal() and len(seat) <= 2):
        raise MalformedError("malformed", "`seat` must be a seat's number, from 0.")
    body, zipped = await call.body(MAX_BODY), call.takes_gzip
    answer = await call.in_turn(lambda: _replayed(body, None if seat is None else int(seat), zipped))
    return Reply(answer, headers={"Content-Encoding": "gzip"} if zipped else {})


@lru_cache(maxsize=2)
def _replayed(body: bytes, seat: int | None, zipped: bool) -> bytes:
    """A whole class asks for the same one. Middleware would compress it for each, outside the queue."""
    answer = encode(replay_of(_read(body), seat))
    return gzip.compress(answer, 6) if zipped else answer


async def with_posted_record(call: Call, work: Callable[[Record], T]) -> T:
    """Do slow work, in its turn, on a record that is well-formed but has not been played through."""
    body = await call.body(MAX_BODY)
    return await call.in_turn(lambda: work(_read(body)))


def _read(body: bytes) -> Record:
    text = decode_record(body)
    check_shape(text)
    record = read_record(text)
    if len(record.events) > MAX_EVENTS:
        raise RefusedError("too_large", f"A record may have at most {MAX_EVENTS} events.")
    return record
