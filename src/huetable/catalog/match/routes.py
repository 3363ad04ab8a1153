"""The word games over HTTP: the printed prompt cards, and reading a list of one's own. Nothing is stored."""

from typing import get_args

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from huetable.games.errors import MalformedError
from huetable.games.match.options import MAX_CUSTOM_BYTES
from huetable.games.text import Language
from huetable.server.http import ZIPPED, json_response, read_body
from huetable.server.metrics import REFUSALS
from huetable.server.queues import in_turn
from huetable.words.card_lists import ListSettings, read_cards
from huetable.words.card_lists.errors import ListError
from huetable.words.prompts import deck


async def read_list(request: Request) -> Response:
    try:
        settings = msgspec.convert(dict(request.query_params), ListSettings, strict=False)
    except msgspec.ValidationError as error:
        raise MalformedError("malformed", f"Malformed query: {error}") from None
    data = await read_body(request, MAX_CUSTOM_BYTES)
    try:
        return json_response(await in_turn(request, lambda: read_cards(data, settings)))
    except ListError as error:
        REFUSALS.labels(error.code).inc()
        return json_response(error.refusal(), 413 if error.code == "too_large" else 400)


def prompts(request: Request) -> Response:
    language = request.path_params["language"]
    if language not in get_args(Language):
        raise HTTPException(404)
    return json_response(deck(language), headers={"Cache-Control": "max-age=3600"})


ROUTES = [
    Route("/api/cards", read_list, methods=["POST"]),
    Route("/api/prompts/{language}", prompts, middleware=ZIPPED),
]
