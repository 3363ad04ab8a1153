"""What a device asks about the tables at which it has seats, without connecting to any."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from huetable.tables.messages.replies import GameName, PlayerInfo
from huetable.tables.model.people import Notice

MAX_TABLES = 50

#: One for each player on the device.
Tokens = Annotated[list[str], Meta(max_length=100)]


class HeldTable(Struct, frozen=True):
    code: str
    tokens: Tokens
    #: From an earlier answer. If it still holds, the table is not read again.
    stamp: str | None = None


class AskOverview(Struct, frozen=True):
    """`POST /api/tables/overview`"""

    tables: Annotated[list[HeldTable], Meta(max_length=MAX_TABLES)]


class TableSummary(Struct, frozen=True):
    code: str
    stamp: str
    game: GameName
    players: list[PlayerInfo]
    #: Players' ids: those whom the tokens stand for, those whose move it is, and the winners once it is over.
    you: list[int]
    awaited: list[int]
    winners: list[int]
    in_progress: bool
    over: bool
    #: How many games it has finished, and the numbers of the latest that the tokens played.
    games: int
    played: list[int]
    notices: tuple[Notice, ...]
    #: Of a slow table's turn. A quick one's timer stops and starts with no change to its stamp.
    seconds_left: float | None


class Overview(Struct, frozen=True):
    """A table that is in neither list is as its stamp says."""

    changed: list[TableSummary]
    #: Codes, as sent. There is no such table, or it is damaged, or no token has a seat at it.
    gone: list[str]
    #: For those of `gone` that the tokens have left, or been removed from: the games that they `played`.
    left: dict[str, list[int]] = {}
    #: Those of `gone` at which a claim has replaced the tokens.
    moved: list[str] = []


class AskPlayedGame(Struct, frozen=True):
    """`POST /api/tables/{code}/games/{number}`"""

    tokens: Tokens


class PlayedGame(Struct, frozen=True):
    """A finished game, for those who played it."""

    #: As in the `progress` of its states.
    deal: int
    #: Seats: those of the tokens, and those that won.
    yours: list[int]
    winners: list[int]
    #: By seat. A score that only the leader may know is None.
    players: list[PlayerInfo]
    scores: list[int | None]
    #: Not counting any time for which the server was off.
    seconds_ago: float
    record: Annotated[dict[str, Any], Meta(title="GameRecord")]
