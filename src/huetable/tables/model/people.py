"""Who is at a table, whose turn it is to play, and the evening's points.

Snapshots store these structs as they are: a new field needs a default, and an old one never changes.
"""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.text import Language
from huetable.tables.model.house import BotLevel

MAX_PEOPLE = 60
#: For devices that have yet to fetch their finished games.
GAMES_LISTED = 100
#: A game's first place earns the most points and its last none. Sitting out earns what its players average.
MOST_POINTS = 100
PAR = MOST_POINTS // 2


class Player(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    token_hash: str | None
    bot: BotLevel | None
    #: Nobody else at the table has this number. The pages make a picture of it.
    mark: int = 0
    covered: bool = False
    #: Gone, but the game on the table still has their seat.
    left: bool = False
    #: Of the last device that opened this seat by its private link.
    stamp: int | None = None
    wins: int = 0
    games: int = 0
    points: int = 0
    #: The numbers of their latest finished games.
    played: tuple[int, ...] = ()
    #: They have chosen to sit out.
    resting: bool = False
    #: How many games in a row they have sat out.
    sat_out: int = 0
    #: Above 0 if the host has swapped them into the next game, below if out of it. The latest is furthest.
    swapped: int = 0
    #: The one that they last read the table in.
    language: Language | None = None

    @property
    def automatic(self) -> bool:
        """Whether a bot makes this player's moves."""
        return self.bot is not None or self.covered or self.left

    def place_in_line(self) -> tuple[int, ...]:
        """The host's swaps first, people before bots, then whoever has sat out longest or played least."""
        is_bot = self.bot is not None
        return self.resting, -self.swapped, is_bot, -self.sat_out, 0 if self.sat_out else self.games, self.id


class Claim(Struct, frozen=True):
    """A visitor says "That's me" of a player who is offline."""

    #: Both screens show it, so that a yes goes to the right visitor.
    number: int
    token_hash: str


NoticeKind = Literal["left", "removed", "stopped", "host_back", "seat_moved"]


class Notice(Struct, frozen=True):
    """Something that everyone is told, however late they come back."""

    id: int
    kind: NoticeKind
    player: int
    name: str


def points_by_place(results: Mapping[int, tuple[bool, int]]) -> dict[int, int]:
    """For the share of rivals beaten, with half for a tie. A result is whether one won, and one's score.

    >>> points_by_place({0: (True, 9), 1: (False, 9), 2: (False, 4), 3: (False, 4)})
    {0: 100, 1: 67, 2: 17, 3: 17}
    """
    rivals = len(results) - 1

    def points(mine: tuple[bool, int]) -> int:
        halves = sum((mine > other) + (mine >= other) for other in results.values()) - 1
        return round(PAR * halves / rivals) if rivals else PAR

    return {player: points(result) for player, result in results.items()}


def after_playing(player: Player, game: int, won: bool, points: int | None) -> Player:
    """A leader who does not play has no `points` of their own."""
    return replace(
        player,
        wins=player.wins + won,
        games=player.games + (points is not None),
        points=player.points + (PAR if points is None else points),
        played=(*player.played, game)[-GAMES_LISTED:],
        sat_out=0,
        swapped=0,
    )


def after_sitting_out(player: Player) -> Player:
    return replace(player, points=player.points + PAR, sat_out=player.sat_out + 1, swapped=0)
