"""Bodies in and JSON out."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response

from huetable.games.json_text import decode_record
from huetable.server.messages import Refusal, decode, error_message
from huetable.server.queues import in_turn
from huetable.tables.errors import RefusedError

T = TypeVar("T")

#: Room for 256 KB of prompt cards, however their JSON is escaped.
MAX_BODY = 2 * 1024 * 1024
#: For a body that holds neither cards nor a record.
MAX_SMALL_BODY = 16 * 1024
ZIPPED = [Middleware(GZipMiddleware, compresslevel=6)]

_STATUS: Mapping[str, int] = {
    "bad_token": 401,
    "seat_moved": 401,
    "bad_origin": 403,
    "not_host": 403,
    "not_owner": 403,
    "no_table": 404,
    "no_record": 404,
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


def json_response(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    headers = {"Cache-Control": "no-store", **(headers or {})}
    return Response(msgspec.json.encode(value), status, headers, "application/json")


def refusal_response(error: Refusal) -> Response:
    message = error_message(error)
    status = _STATUS.get(message.code, 400)
    return json_response(message, status, {"Retry-After": "5"} if status in (429, 503) else None)


async def read_body(request: Request, limit: int) -> bytes:
    too_large = RefusedError("too_large", f"The request is larger than {limit // 1024} KB.")
    if int(request.headers.get("content-length", "0")) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


async def read_json(request: Request, kind: type[T], limit: int = MAX_SMALL_BODY) -> T:
    body = await read_body(request, limit)

    def read() -> T:
        return decode(msgspec.json.Decoder(kind), decode_record(body))

    return read() if len(body) <= MAX_SMALL_BODY else await in_turn(request, read)
