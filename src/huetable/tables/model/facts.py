"""What a table's log holds. Stored databases depend on these shapes and tags: add, and never change."""

from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from huetable.games.record import StandIn
from huetable.games.registry import read_event
from huetable.tables.model.house import BotLevel, House, Reaction


class _Fact(Struct, frozen=True, omit_defaults=True, tag_field="fact", tag=str.lower):
    pass


class GameChosen(_Fact, frozen=True, tag="chose"):
    game: str
    options: dict[str, Any]
    #: The table's own cards stay as they are, and are not among `options`.
    same_cards: bool = False


class HouseRulesSet(_Fact, frozen=True, tag="housed"):
    house: House


class Joined(_Fact, frozen=True):
    name: str
    token_hash: str | None = None
    bot: BotLevel | None = None


class Queued(_Fact, frozen=True):
    """Someone waits in line for a seat."""

    name: str
    token_hash: str


class Admitted(_Fact, frozen=True):
    """From the line, to a seat."""

    player: int


class Renamed(_Fact, frozen=True):
    player: int
    name: str


class Arrived(_Fact, frozen=True):
    """A player has opened their seat on another device."""

    player: int
    stamp: int


class Left(_Fact, frozen=True):
    player: int


class HostChanged(_Fact, frozen=True, tag="hosted"):
    player: int | None


class Covered(_Fact, frozen=True):
    """A bot takes over a person's seat, or gives it back."""

    player: int
    covered: bool


class Started(_Fact, frozen=True):
    #: Player ids, by seat.
    seating: tuple[int, ...]


class Stopped(_Fact, frozen=True):
    pass


class Moved(_Fact, frozen=True):
    #: A `Move` of the table's game.
    move: Any
    #: What the move said, in every language.
    words: dict[str, str] | None = None
    #: The words that a bot had to guess at, to make this move.
    guessed: str | None = None
    stand_in: StandIn | None = None


class TimerRestarted(_Fact, frozen=True, tag="restarted"):
    """Someone has come back to a slow game that all its players had left to the timer."""


class Dated(_Fact, frozen=True):
    """A slow table begins to wait for something new."""

    #: Seconds since 1970.
    date: float


class Happened(_Fact, frozen=True):
    #: An event of the table's game that is no move.
    event: Any


class Appealed(_Fact, frozen=True):
    """A move that the game's referee refused is put to the table."""

    move: Any
    words: dict[str, str]
    verdict: Any


class Objected(_Fact, frozen=True):
    """To the move that has been put to the table. A yes is stored as that move."""

    seat: int


class Voted(_Fact, frozen=True):
    #: A player's id, or the hash of a watcher's token.
    voter: str
    name: str
    poll: int
    choice: str


class Said(_Fact, frozen=True):
    player: int
    text: str | None = None
    #: Only in older logs, where a reaction takes one of the chat's lines.
    reaction: Reaction | None = None


class Reacted(_Fact, frozen=True):
    player: int
    reaction: Reaction


Seating = Joined | Queued | Admitted | Renamed | Arrived | Left | HostChanged | Covered
Talk = Said | Reacted
Pace = HouseRulesSet | TimerRestarted | Dated
#: These go on beside a game, and its rules never hear of them.
Aside = Appealed | Objected | Voted
Fact = Seating | Talk | Pace | Aside | GameChosen | Started | Stopped | Moved | Happened

encode_facts = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(list[Fact]).decode


def decode_facts(data: bytes, game: str) -> list[Fact]:
    """One entry's facts, at a table that plays `game`."""

    def with_event(fact: Fact) -> Fact:
        match fact:
            case Moved() | Appealed():
                return replace(fact, move=read_event(game, fact.move))
            case Happened():
                return Happened(read_event(game, fact.event))
        return fact

    return [with_event(fact) for fact in _decode(data)]
