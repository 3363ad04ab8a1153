"""The word games' routes: the printed prompt cards, and reading a list of one's own. Nothing is stored."""

import asyncio
from typing import cast, get_args

import msgspec

from huetable.games.errors import MalformedError
from huetable.games.match.options import MAX_CUSTOM_BYTES
from huetable.games.text import Language
from huetable.tables.calls import Call, Reply, Route
from huetable.tables.errors import RefusedError
from huetable.tables.messages.replies import encode
from huetable.words.card_lists import ListSettings, read_cards
from huetable.words.card_lists.errors import ListError
from huetable.words.prompts import deck


async def read_list(call: Call) -> Reply:
    try:
        settings = msgspec.convert(call.query, ListSettings, strict=False)
    except msgspec.ValidationError as error:
        raise MalformedError("malformed", f"Malformed query: {error}") from None
    data = await call.body(MAX_CUSTOM_BYTES)
    try:
        return Reply.of(await call.in_turn(lambda: read_cards(data, settings)))
    except ListError as error:
        return Reply(encode(error.refusal()), 413 if error.code == "too_large" else 400, refusal=error.code)


async def prompts(call: Call) -> Reply:
    language = call.params["language"]
    if language not in get_args(Language):
        raise RefusedError("not_found", "There are no prompts in that language.")
    return Reply(
        encode(await asyncio.to_thread(deck, cast(Language, language))),
        headers={"Cache-Control": "max-age=3600"},
    )


ROUTES = [
    Route("POST", "/api/cards", read_list),
    Route("GET", "/api/prompts/{language}", prompts, long=True),
]
