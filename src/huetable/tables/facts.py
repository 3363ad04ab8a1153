"""What a table's log holds. Stored databases depend on these shapes: add to them, and never change them."""

from typing import Any

import msgspec
from msgspec import Struct

from huetable.games.events import Chance, Move
from huetable.games.protocol import TableGame
from huetable.tables.requests import BotLevel, House, Reaction


class _Fact(Struct, frozen=True, omit_defaults=True, tag_field="fact", tag=str.lower):
    pass


class Chose(_Fact, frozen=True):
    game: TableGame
    options: dict[str, Any]


class Housed(_Fact, frozen=True):
    house: House


class Joined(_Fact, frozen=True):
    name: str
    token_hash: str | None = None
    bot: BotLevel | None = None


class Left(_Fact, frozen=True):
    player: int


class Hosted(_Fact, frozen=True):
    player: int | None


class Covered(_Fact, frozen=True):
    player: int
    covered: bool


class Started(_Fact, frozen=True):
    #: Player ids, by seat.
    seating: tuple[int, ...]


class Stopped(_Fact, frozen=True):
    pass


class Moved(_Fact, frozen=True):
    move: Move
    #: A bot's clue in every language.
    words: dict[str, str] | None = None
    #: The clue that a bot had to guess at, to make this move.
    guessed: str | None = None


class Happened(_Fact, frozen=True):
    event: Chance


class Said(_Fact, frozen=True):
    player: int
    text: str | None = None
    reaction: Reaction | None = None


Fact = Chose | Housed | Joined | Left | Hosted | Covered | Started | Stopped | Moved | Happened | Said

encode_facts = msgspec.json.Encoder().encode
decode_facts = msgspec.json.Decoder(list[Fact]).decode
