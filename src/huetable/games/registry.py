"""The games that this process knows, by name, and reading their events. Each game registers itself."""

import msgspec

from huetable.games.errors import MalformedError
from huetable.games.protocol import Event, Game

GAMES: dict[str, Game] = {}


def register(game: Game) -> Game:
    GAMES[game.name] = game
    return game


def game_named(name: str) -> Game:
    if name not in GAMES:
        choices = ", ".join(GAMES)
        raise MalformedError("unknown_game", f"There is no game {name!r:.40}; choose from {choices}.")
    return GAMES[name]


def read_event(game: str, raw: object) -> Event:
    """An event of `game` from its JSON. Another game's is well-formed too, and for the rules to refuse.

    >>> read_event("coloretto", {"type": "take", "seat": 0, "column": 2})
    Take(seat=0, column=2)
    """
    tag = raw.get("type") if isinstance(raw, dict) else None
    try:
        return msgspec.convert(raw, _kind(game, tag))
    except msgspec.ValidationError as error:
        raise MalformedError("malformed", f"Malformed event: {error}") from None


def _kind(game: str, tag: object) -> type[Event]:
    for each in (GAMES[game], *GAMES.values()) if game in GAMES else GAMES.values():
        for kind in each.events:
            if kind.__struct_config__.tag == tag:
                return kind
    raise MalformedError("malformed", f"Malformed event: there is none whose `type` is {tag!r:.40}.")
