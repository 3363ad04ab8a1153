"""What clients send: over HTTP, and on a table's socket."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct

from huetable.games.text import Language
from huetable.tables.model.house import BotLevel, House, Reaction


class OpenTable(Struct, frozen=True):
    """`POST /api/tables`"""

    game: str
    name: str
    options: dict[str, Any] | None = None


class JoinTable(Struct, frozen=True):
    """`POST /api/tables/{code}/players`"""

    name: str
    #: Sit out, if no seat is free or a game is under way.
    wait: bool = False


class LetPhonesJoin(Struct, frozen=True):
    """`PUT /api/site/phones`, by the person who started the server."""

    allowed: bool
    #: One of this computer's; None for the likeliest.
    address: str | None = None


class ChooseGame(Struct, frozen=True):
    """`PUT /api/tables/{code}/game`, by the host. Not a socket message, since cards can make it large."""

    game: str
    options: dict[str, Any] = {}
    #: Keep the table's own cards, without sending them again.
    keep_cards: bool = False
    #: If the table has gone from this game to another, bring back its options and cards instead.
    as_before: bool = False


class Request(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="type"):
    """A message on a table's socket."""

    #: The client's own number for it, which comes back on its answer or its error.
    id: int | None = None


class Hello(Request, frozen=True, tag="hello"):
    token: str | None = None
    #: Also send `presence` and `chat` messages.
    social: bool = False
    #: Also send a watcher's view with each state, for a device that is passed around.
    public: bool = False


class Start(Request, frozen=True, tag="start"):
    pass


class Stop(Request, frozen=True, tag="stop"):
    """Back to the lobby. A game in progress is dropped."""


class MakeMove(Request, frozen=True, tag="move"):
    #: Whether it is answered by `ok`, besides the state.
    answered: ClassVar[bool] = False

    seq: int
    move: Annotated[dict[str, Any], Meta(title="Move")]
    #: That of the state in which the move was chosen.
    version: int | None = None


class SetLanguage(Request, frozen=True, tag="language"):
    """The language that this client is read in, for `presence`."""

    language: Language


class AddBot(Request, frozen=True, tag="add_bot"):
    level: BotLevel = "normal"


class RemovePlayer(Request, frozen=True, tag="remove"):
    """By the host, or by a player who leaves. In mid-game, a bot plays the seat to the end."""

    player: int


class SitOut(Request, frozen=True, tag="sit_out"):
    """By that player, or the host."""

    player: int
    out: bool = True


class SwapPeople(Request, frozen=True, tag="swap_people"):
    """The host exchanges one who plays next with one who waits."""

    player: int
    for_player: int


class ClaimSeat(Request, frozen=True, tag="claim"):
    """A visitor says "That's me" of a player who is offline. Answered by `claimed`."""

    player: int


class Withdraw(Request, frozen=True, tag="withdraw"):
    """Takes back the claim that was answered with this token."""

    token: str


class Grant(Request, frozen=True, tag="grant"):
    """The host's word on one of `table.claims`, or a player's if it is the host's seat."""

    claim: int
    allowed: bool = True


class PassHost(Request, frozen=True, tag="host"):
    """By the host, or by any player while `presence` says `host_away`."""

    player: int


class Cover(Request, frozen=True, tag="cover"):
    """The host hands an absent player's seat to a bot."""

    player: int


class Reclaim(Request, frozen=True, tag="reclaim"):
    """A player takes their seat back from the bot, as connecting does."""


class Rename(Request, frozen=True, tag="rename"):
    """Answered by `ok`."""

    name: str


class Arrive(Request, frozen=True, tag="arrive"):
    """This device has just been given the seat. The player's other devices see `stamp` change."""

    stamp: Annotated[int, Meta(ge=0, lt=2**31)]


class AskRecap(Request, frozen=True, tag="recap"):
    """Answered by `recap`."""


class SetHouse(Request, frozen=True, tag="house"):
    house: House


class Say(Request, frozen=True, tag="say"):
    text: str


class React(Request, frozen=True, tag="react"):
    reaction: Reaction


class AskHint(Request, frozen=True, tag="hint"):
    """Answered, to this socket alone, by `hint`."""


class Ping(Request, frozen=True, tag="ping"):
    """Answered by `pong`: browsers cannot see the socket's own pings."""


#: What every table understands. A game may add its own.
TableRequest = (
    Hello
    | Start
    | Stop
    | MakeMove
    | SetLanguage
    | AddBot
    | RemovePlayer
    | SitOut
    | SwapPeople
    | ClaimSeat
    | Withdraw
    | Grant
    | PassHost
    | Cover
    | Reclaim
    | Rename
    | Arrive
    | AskRecap
    | SetHouse
    | Say
    | React
    | AskHint
    | Ping
)
