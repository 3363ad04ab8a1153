"""The HTTP route that reads a list of prompt cards, for the lobby's preview. It stores nothing."""

import asyncio

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from huetable.games.errors import MalformedError
from huetable.games.match.options import MAX_CUSTOM_BYTES
from huetable.server.http import json_response, read_body
from huetable.server.metrics import REFUSALS
from huetable.words.card_lists import Layout, read_cards
from huetable.words.card_lists.errors import ListError


async def read_list(request: Request) -> Response:
    try:
        layout = msgspec.convert(dict(request.query_params), Layout, strict=False)
    except msgspec.ValidationError as error:
        raise MalformedError("malformed", f"Malformed query: {error}") from None
    data = await read_body(request, MAX_CUSTOM_BYTES)
    try:
        return json_response(await asyncio.to_thread(read_cards, data, layout))
    except ListError as error:
        REFUSALS.labels(error.code).inc()
        return json_response(error.refusal(), 413 if error.code == "too_large" else 400)
