"""The API's requests and answers, whatever carries them: HTTP to a node, or a message to a page's worker."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

import msgspec

from huetable.games.json_text import decode_record
from huetable.tables.errors import RefusedError
from huetable.tables.messages.reading import Refusal, decode, error_message
from huetable.tables.messages.replies import encode

T = TypeVar("T")

#: Room for 256 KB of prompt cards, however their JSON is escaped.
MAX_BODY = 2 * 1024 * 1024
#: For a body that holds neither cards nor a record.
MAX_SMALL_BODY = 16 * 1024

_STATUS: Mapping[str, int] = {
    "bad_token": 401,
    "seat_moved": 401,
    "bad_origin": 403,
    "not_host": 403,
    "not_owner": 403,
    "no_table": 404,
    "no_record": 404,
    "not_found": 404,
    "table_full": 409,
    "game_in_progress": 409,
    "table_worn_out": 409,
    "no_network": 409,
    "cannot_listen": 409,
    "table_damaged": 410,
    "too_large": 413,
    "rate_limited": 429,
    "server_full": 429,
    "store_unavailable": 503,
}


def too_large(limit: int) -> RefusedError:
    return RefusedError("too_large", f"The request is larger than {limit // 1024} KB.")


@dataclass
class Call(ABC):
    #: The path's, by their names in the route.
    params: Mapping[str, str]
    query: Mapping[str, str]
    token: str | None = None
    #: Whom limits count it against.
    address: str = ""
    takes_gzip: bool = False

    @abstractmethod
    async def body(self, limit: int) -> bytes:
        """Raises `too_large` past the limit."""

    @abstractmethod
    def turn(self, queue: str) -> AbstractAsyncContextManager[None]:
        """One call at a time works for each queue. Read the body first."""

    async def in_turn(self, work: Callable[[], T]) -> T:
        """Do slow work in a thread. More than one at a time would leave the tables less of the process."""
        async with self.turn("threads"):
            return await asyncio.to_thread(work)

    async def json(self, kind: type[T], limit: int = MAX_SMALL_BODY) -> T:
        body = await self.body(limit)

        def read() -> T:
            return decode(msgspec.json.Decoder(kind), decode_record(body))

        return read() if len(body) <= MAX_SMALL_BODY else await self.in_turn(read)


class Reply(NamedTuple):
    #: JSON, or lines of it that are sent as they come.
    body: bytes | AsyncGenerator[bytes]
    status: int = 200
    headers: Mapping[str, str] = {}
    #: The error's code, if it is a refusal.
    refusal: str | None = None

    @classmethod
    def of(cls, value: object, status: int = 200) -> "Reply":
        return cls(encode(value), status)

    @classmethod
    def refusing(cls, error: Refusal) -> "Reply":
        message = error_message(error)
        status = _STATUS.get(message.code, 400)
        headers = {"Retry-After": "5"} if status in (429, 503) else {}
        return cls(encode(message), status, headers, message.code)


class Route(NamedTuple):
    method: Literal["GET", "POST", "PUT"]
    #: With `{name}` for each parameter.
    path: str
    answer: Callable[[Call], Awaitable[Reply]]
    #: Whether its answers are worth compressing.
    long: bool = False
