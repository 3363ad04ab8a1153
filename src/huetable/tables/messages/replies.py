"""What the server sends: over HTTP, and on a table's socket."""

from collections.abc import Sequence
from typing import Annotated, Any, cast

import msgspec
from msgspec import UNSET, Meta, Raw, Struct, UnsetType

from huetable.games.protocol import Event, Move, View
from huetable.games.record import Header, StandIn
from huetable.games.text import Language
from huetable.tables.errors import RefusedError, TableCode
from huetable.tables.model.house import BotLevel, House
from huetable.tables.model.people import Notice
from huetable.tables.model.table import ChatLine

#: A `title` gives the pages' name for a type that only the games know.
GameName = Annotated[str, Meta(title="TableGame")]
PublicEvent = Annotated[Event, Meta(title="PublicEvent")]

encode = msgspec.json.Encoder().encode


class PlayerInfo(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    bot: BotLevel | None = None
    #: A bot is playing this person's seat.
    covered: bool = False
    #: Has left, and is listed only for the sake of the game on the table.
    left: bool = False
    wins: int = 0
    #: See `Arrive`.
    stamp: int | None = None
    #: See `Player`.
    mark: int = 0
    resting: bool = False
    games: int = 0
    points: int = 0


class ClaimInfo(Struct, frozen=True):
    number: int
    player: int


class TableInfo(Struct, frozen=True):
    code: str
    game: GameName
    #: As chosen, less the table's own cards, of which `custom_cards` is the count.
    options: dict[str, Any]
    custom_cards: int
    min_seats: int
    max_seats: int
    house: House
    host: int | None
    #: Those who have a seat, in the order of joining.
    players: list[PlayerInfo]
    #: Finished games.
    games: int
    in_progress: bool
    #: Those who sit out, in the order of their turn.
    line: list[PlayerInfo]
    #: The ids of those whom a start would seat.
    next: list[int]
    claims: list[ClaimInfo]
    notices: tuple[Notice, ...]


class Progress(Struct, frozen=True, omit_defaults=True):
    """What everyone knows of the game on the table, besides its view. Its `Notes` may add more."""

    #: Tells one game at this table from another.
    deal: int
    #: Player ids, by seat.
    seating: tuple[int, ...]
    waiting: list[int]
    #: How many events there have been, and the last few of them, oldest first.
    count: int
    recent: Sequence[PublicEvent]
    seconds_left: float | None = None
    #: The rules forbid chat just now.
    silent: bool = False
    #: The table's best grade before this game, where a game has grades.
    to_beat: int | None = None
    #: Those of `waiting` that the game cannot go on without, if that is not all of them.
    awaited: list[int] | None = None
    #: The moves of `recent` that were made for a person, by their place among all the events.
    stand_ins: dict[int, StandIn] = {}
    #: The seats whose latest move was the timer's.
    missed: frozenset[int] = frozenset()


class _Reply(Struct, frozen=True, tag_field="type"):
    pass


class Answer(_Reply, frozen=True, kw_only=True, omit_defaults=True):
    """A reply for the one client that asked."""

    #: The request's, if it had one.
    id: int | None = None


class StateMessage(_Reply, frozen=True, tag="state"):
    """What all of a table's clients share is encoded once, and given here as `Raw`."""

    version: int
    seat: int | None
    seq: int
    legal: Sequence[Move]
    #: None in the lobby, and so is `progress`.
    view: View | Raw | None
    over: bool
    #: This client's player id; None for a watcher.
    you: int | None
    table: TableInfo | Raw
    progress: Progress | Raw | None
    #: A watcher's view, for a client that asked for it.
    public_view: View | Raw | UnsetType | None = UNSET


class ErrorMessage(Answer, frozen=True, tag="error"):
    code: Annotated[str, Meta(title="ErrorCode")]
    message: str
    #: The `type` of the socket message that is refused.
    request: str | None = None
    #: In a record, the index of the event at fault.
    event: int | None = None


class GameRefusedError(RefusedError):
    """A plug-in's refusal, with one of its `error_codes`, in a message that may have more fields."""

    def __init__(self, reply: ErrorMessage) -> None:
        super().__init__(cast(TableCode, reply.code), reply.message)
        self.reply = reply


class PresenceMessage(_Reply, frozen=True, omit_defaults=True, tag="presence"):
    online: list[int]
    watchers: int
    #: The host has been offline long enough for any player to take the role.
    host_away: bool
    #: Those that the table's clients are read in.
    languages: list[Language] = []
    #: At a slow table, the absent players that it need not wait for.
    overdue: list[int] = []


class ChatMessage(_Reply, frozen=True, tag="chat"):
    """The latest lines, with the latest reactions among them, oldest first."""

    lines: tuple[ChatLine, ...]


class HintMessage(Answer, frozen=True, tag="hint"):
    #: The `seq` for which the hint holds.
    seq: int
    move: Move


class Frame(Struct, frozen=True):
    """A position in a replay: at the start, or after a move and the chance events that followed it."""

    count: int
    events: list[PublicEvent]
    view: View
    waiting: list[int]
    #: The moves of the seat that was asked for.
    legal: Sequence[Move]
    over: bool


class RecapMessage(Answer, frozen=True, tag="recap"):
    #: As a watcher saw them: the position after the asker's own last move, and each since.
    frames: list[Frame | Raw]
    stand_ins: dict[int, StandIn]


class ClaimMessage(Answer, frozen=True, tag="claimed"):
    #: It counts once the claim of this number has been allowed.
    token: str
    number: int


class Accepted(Answer, frozen=True, tag="ok"):
    pass


class Pong(Answer, frozen=True, tag="pong"):
    pass


TableReply = (
    StateMessage
    | ErrorMessage
    | PresenceMessage
    | ChatMessage
    | HintMessage
    | RecapMessage
    | ClaimMessage
    | Accepted
    | Pong
)


class Seated(Struct, frozen=True):
    """The answer to opening or joining a table."""

    code: str
    token: str


class PhoneAccess(Struct, frozen=True):
    #: Where phones are let in, if they are.
    address: str | None
    #: This computer's address on each of its networks, the likeliest first.
    addresses: list[str]


class SiteInfo(Struct, frozen=True, omit_defaults=True):
    """`GET /api/site`"""

    #: The address that invitations should carry, ending in a slash; None for the page's own.
    url: str | None
    #: Only this computer can reach the server.
    loopback: bool
    #: For the person who started the server.
    phones: PhoneAccess | None = None


class Replay(Header, frozen=True, kw_only=True, omit_defaults=False):
    """`POST /api/replay?seat=N`, with a record as the body. It has all of the seats, and no own cards."""

    frames: list[Frame | Raw]
