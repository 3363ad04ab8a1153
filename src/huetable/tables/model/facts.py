"""What a table's log holds. Stored databases depend on these shapes and tags: add, and never change."""

from functools import cache, reduce
from operator import or_
from typing import Any, ClassVar, Literal, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from huetable.games.record import StandIn
from huetable.games.registry import read_event
from huetable.games.text import Language
from huetable.tables.model.house import BotLevel, House, Reaction


class Fact(Struct, frozen=True, omit_defaults=True, tag_field="fact", tag=str.lower):
    #: Whether clients are sent no state for it.
    secret: ClassVar[bool] = False


class GameChosen(Fact, frozen=True, tag="chose"):
    game: str
    options: dict[str, Any]
    #: The table's own cards stay as they are, and are not among `options`.
    same_cards: bool = False


class HouseRulesSet(Fact, frozen=True, tag="housed"):
    house: House


class Joined(Fact, frozen=True):
    name: str
    token_hash: str | None = None
    bot: BotLevel | None = None


class Queued(Joined, frozen=True, tag="queued"):
    """Only in format 2, where someone with no seat joined a line. It means the same as `Joined`."""


class Admitted(Fact, frozen=True):
    """Only in format 2, where they then left the line. It changes nothing."""

    player: int


class Rested(Fact, frozen=True):
    """Someone chooses to sit out, or to play again."""

    player: int
    resting: bool


class Swapped(Fact, frozen=True):
    """For the next game."""

    joining: int
    leaving: int


class CameLate(Fact, frozen=True, tag="late"):
    """Someone takes the next seat of the game under way. The game's own event for it follows."""

    player: int


class Claimed(Fact, frozen=True):
    player: int
    token_hash: str


class ClaimSettled(Fact, frozen=True, tag="settled"):
    player: int
    allowed: bool


class Renamed(Fact, frozen=True):
    player: int
    name: str


class LanguageChosen(Fact, frozen=True, tag="reads"):
    """It is kept, so that a person's language counts while their phone sleeps."""

    secret = True

    player: int
    language: Language


class Arrived(Fact, frozen=True):
    """A player has opened their seat on another device."""

    player: int
    stamp: int


class Left(Fact, frozen=True):
    player: int
    #: What the others are told.
    how: Literal["left", "removed"] | None = None


class HostChanged(Fact, frozen=True, tag="hosted"):
    player: int | None
    #: The role is taken from a host who is away, or given back on their return.
    why: Literal["away", "back"] | None = None


class Covered(Fact, frozen=True):
    """A bot takes over a person's seat, or gives it back."""

    player: int
    covered: bool


class Started(Fact, frozen=True):
    #: Player ids, by seat.
    seating: tuple[int, ...]


class Stopped(Fact, frozen=True):
    by: int | None = None


class Moved(Fact, frozen=True):
    #: A `Move` of the table's game.
    move: Any
    stand_in: StandIn | None = None


class TimerRestarted(Fact, frozen=True, tag="restarted"):
    """Someone has come back to a slow game that all its players had left to the timer."""


class Dated(Fact, frozen=True):
    """A slow table begins to wait for something new."""

    #: Seconds since 1970.
    date: float


class GraceBegun(Fact, frozen=True, tag="graced"):
    """The server has come back to a slow turn that has little or no time left by the calendar."""

    #: By the store's clock.
    since: float


class Happened(Fact, frozen=True):
    #: An event of the table's game that is no move.
    event: Any


class Said(Fact, frozen=True):
    player: int
    text: str | None = None
    #: Only in older logs, where a reaction takes one of the chat's lines.
    reaction: Reaction | None = None


class Reacted(Fact, frozen=True):
    player: int
    reaction: Reaction


Coming = Joined | Queued | Admitted | Left | Claimed | ClaimSettled
Seating = Renamed | LanguageChosen | Arrived | Covered | Rested | Swapped | CameLate | HostChanged
Talk = Said | Reacted
Pace = HouseRulesSet | TimerRestarted | Dated | GraceBegun
#: A game's `Notes` may have more.
TableFact = Coming | Seating | Talk | Pace | GameChosen | Started | Stopped | Moved | Happened

encode_facts = msgspec.json.Encoder().encode


@cache
def _decoder(more: tuple[type[Fact], ...]) -> msgspec.json.Decoder[list[Fact]]:
    kinds = {kind.__struct_config__.tag: kind for kind in (*get_args(TableFact), *more)}
    return msgspec.json.Decoder(list[reduce(or_, kinds.values())])  # type: ignore[misc]


def decode_facts(data: bytes, game: str, more: tuple[type[Fact], ...] = ()) -> list[Fact]:
    """One entry's facts, at a table that plays `game`. One of `more` replaces the kind that has its tag."""

    def with_event(fact: Fact) -> Fact:
        match fact:
            case Moved():
                return replace(fact, move=read_event(game, fact.move))
            case Happened():
                return Happened(read_event(game, fact.event))
        return fact

    return [with_event(fact) for fact in _decoder(more).decode(data)]
