"""What the server sends: over HTTP, and on a table's socket."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from huetable.games.events import Move, PublicEvent
from huetable.games.protocol import TableGame, View
from huetable.tables.errors import ErrorCode
from huetable.tables.requests import BotLevel, House, Reaction
from huetable.words.verdict import Verdict


class PlayerInfo(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    bot: BotLevel | None = None
    #: A bot is playing this person's seat.
    covered: bool = False
    #: Has left, and is listed only for the sake of the game on the table.
    left: bool = False
    wins: int = 0


class TableInfo(Struct, frozen=True):
    code: str
    game: TableGame
    #: As chosen, less `custom`, of which `custom_cards` is the count.
    options: dict[str, Any]
    custom_cards: int
    min_seats: int
    max_seats: int
    house: House
    host: int | None
    #: In the order of joining.
    players: list[PlayerInfo]
    #: Finished games.
    games: int
    in_progress: bool


class Progress(Struct, frozen=True, omit_defaults=True):
    """What everyone knows of the game on the table, besides its view."""

    #: Tells one game at this table from another.
    deal: int
    #: Player ids, by seat.
    seating: tuple[int, ...]
    waiting: list[int]
    #: How many events there have been, and the last few of them, oldest first.
    count: int
    recent: list[PublicEvent]
    seconds_left: float | None = None
    #: Chat is silent from the prompt to the last card played.
    silent: bool = False
    #: Bots' clues in every language, and the clues that bots had to guess at, by their text.
    translations: dict[str, dict[str, str]] = {}
    guessed: tuple[str, ...] = ()


class _Reply(Struct, frozen=True, tag_field="type"):
    pass


class StateMessage(_Reply, frozen=True, tag="state"):
    version: int
    seat: int | None
    seq: int
    legal: Sequence[Move]
    #: None in the lobby, and so is `progress`.
    view: View | None
    over: bool
    #: This client's player id; None for a watcher.
    you: int | None
    table: TableInfo
    progress: Progress | None


class ErrorMessage(_Reply, frozen=True, omit_defaults=True, tag="error"):
    code: ErrorCode
    message: str
    verdict: Verdict | None = None
    #: In a record, the index of the event at fault.
    event: int | None = None


class PresenceMessage(_Reply, frozen=True, tag="presence"):
    online: list[int]
    watchers: int
    #: The host has been offline long enough for any player to take the role.
    host_away: bool


class ChatLine(Struct, frozen=True, omit_defaults=True):
    id: int
    player: int
    name: str
    text: str | None = None
    reaction: Reaction | None = None


class ChatMessage(_Reply, frozen=True, tag="chat"):
    """The latest lines, oldest first."""

    lines: tuple[ChatLine, ...]


class VerdictMessage(_Reply, frozen=True, tag="verdict"):
    text: str
    verdict: Verdict
    #: Whether the bots know the word.
    known: bool


class HintMessage(_Reply, frozen=True, omit_defaults=True, tag="hint"):
    #: The `seq` for which the hint holds.
    seq: int
    move: Move
    #: A suggested clue in every language.
    words: dict[str, str] | None = None


class Pong(_Reply, frozen=True, tag="pong"):
    pass


ServerMessage = (
    StateMessage | ErrorMessage | PresenceMessage | ChatMessage | VerdictMessage | HintMessage | Pong
)


class Seated(Struct, frozen=True):
    """The answer to opening or joining a table."""

    code: str
    token: str


class SiteInfo(Struct, frozen=True):
    """`GET /api/site`"""

    #: The address that invitations should carry, ending in a slash; None for the page's own.
    url: str | None
    #: Only this computer can reach the server.
    loopback: bool


class Frame(Struct, frozen=True):
    """A position in a replay: at the start, or after a move and the chance events that followed it."""

    count: int
    events: list[PublicEvent]
    view: View
    waiting: list[int]
    #: The moves of the seat that was asked for.
    legal: Sequence[Move]
    over: bool


class Replay(Struct, frozen=True):
    """`POST /api/replay?seat=N`, with a record as the body."""

    game: str
    seats: int
    #: Less `custom`.
    options: dict[str, Any]
    names: list[str] | None
    translations: dict[str, dict[str, str]]
    frames: list[Frame]
