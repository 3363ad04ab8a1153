"""The games that this process knows, by name, and reading their events. Each game registers itself."""

import msgspec

from huetable.games.errors import MalformedError
from huetable.games.protocol import Event, Game

GAMES: dict[str, Game] = {}
#: Each kind of event by game and `type`, and under None the first game's that has that `type`.
_KINDS: dict[tuple[str | None, object], type[Event]] = {}


def register(game: Game) -> Game:
    GAMES[game.name] = game
    for kind in game.events:
        _KINDS[game.name, kind.__struct_config__.tag] = kind
        _KINDS.setdefault((None, kind.__struct_config__.tag), kind)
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
    if not isinstance(tag, str) or (kind := _KINDS.get((game, tag)) or _KINDS.get((None, tag))) is None:
        raise MalformedError("malformed", f"Malformed event: there is none whose `type` is {tag!r:.40}.")
    try:
        return msgspec.convert(raw, kind)
    except msgspec.ValidationError as error:
        raise MalformedError("malformed", f"Malformed event: {error}") from None
