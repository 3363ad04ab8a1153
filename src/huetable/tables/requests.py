"""What clients send: over HTTP, and on a table's socket."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from huetable.games.events import Move

BotLevel = Literal["easy", "normal", "hard"]
Reaction = Literal["clap", "laugh", "wow", "think", "oops", "heart"]


class House(Struct, frozen=True, forbid_unknown_fields=True):
    """The table's own settings, which outlast a game."""

    chat: bool = True
    hints: bool = True
    #: Seconds for a move, after which a bot makes it.
    timer: Annotated[int, Meta(ge=5, le=600)] | None = None


class OpenTable(Struct, frozen=True):
    """`POST /api/tables`"""

    game: str
    name: str
    options: dict[str, Any] | None = None


class JoinTable(Struct, frozen=True):
    """`POST /api/tables/{code}/players`"""

    name: str


class ChooseGame(Struct, frozen=True):
    """`PUT /api/tables/{code}/game`, by the host. Not a socket message, since cards can make it large."""

    game: str
    options: dict[str, Any] = {}
    #: Keep the table's `custom` cards, without sending them again.
    keep_cards: bool = False


class _Request(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    pass


class Hello(_Request, frozen=True, tag="hello"):
    token: str | None = None
    #: Also send `presence` and `chat` messages.
    social: bool = False


class Start(_Request, frozen=True, tag="start"):
    pass


class Stop(_Request, frozen=True, tag="stop"):
    """Back to the lobby. A game in progress is dropped."""


class MakeMove(_Request, frozen=True, tag="move"):
    seq: int
    move: Move


class AddBot(_Request, frozen=True, tag="add_bot"):
    level: BotLevel = "normal"


class RemovePlayer(_Request, frozen=True, tag="remove"):
    """By the host, or by a player who leaves. In mid-game, a bot plays the seat to the end."""

    player: int


class PassHost(_Request, frozen=True, tag="host"):
    """By the host, or by any player while `presence` says `host_away`."""

    player: int


class Cover(_Request, frozen=True, tag="cover"):
    """The host hands an absent player's seat to a bot."""

    player: int


class Reclaim(_Request, frozen=True, tag="reclaim"):
    """A player takes their seat back from the bot."""


class SetHouse(_Request, frozen=True, tag="house"):
    house: House


class Say(_Request, frozen=True, tag="say"):
    text: str


class React(_Request, frozen=True, tag="react"):
    reaction: Reaction


class CheckClue(_Request, frozen=True, tag="check_clue"):
    """Answered, to this socket alone, by `verdict`."""

    text: str


class AskHint(_Request, frozen=True, tag="hint"):
    """Answered, to this socket alone, by `hint`."""


class Ping(_Request, frozen=True, tag="ping"):
    """Answered by `pong`: browsers cannot see the socket's own pings."""


ClientMessage = (
    Hello
    | Start
    | Stop
    | MakeMove
    | AddBot
    | RemovePlayer
    | PassHost
    | Cover
    | Reclaim
    | SetHouse
    | Say
    | React
    | CheckClue
    | AskHint
    | Ping
)
