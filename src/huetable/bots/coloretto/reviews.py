"""What the coach says about a game of Coloretto. Chances are shares of a win, from 0 to 1."""

from typing import Literal

from msgspec import Struct

from huetable.bots.coloretto.advice import Advice, Grade
from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.events import ColorettoMove
from huetable.games.errors import MalformedError
from huetable.games.record import Record

Mark = Literal["A", "B", "C", "D", "E"]
Habit = Literal[
    "takes_early",
    "draws_too_long",
    "wrong_column",
    "spends_jokers",
    "hoards_jokers",
    "helps_rivals",
    "neglects_own",
]


class ReviewProgress(Struct, frozen=True, tag_field="type", tag="progress"):
    #: In moves.
    done: int
    total: int


class Chances(Struct, frozen=True, omit_defaults=True):
    """Each seat's winning chances after `count` events."""

    count: int
    seats: list[float]
    #: What they are once the move that was made there is played.
    played: list[float] | None = None


class Mistake(Struct, frozen=True):
    """A decision that was clearly worse than another, in the position after `count` events."""

    count: int
    seat: int
    played: ColorettoMove
    better: ColorettoMove
    #: The winning chances that it gave up.
    cost: float


class Decision(Struct, frozen=True):
    """A move that had an alternative, made after `count` events."""

    count: int
    seat: int
    played: ColorettoMove
    cost: float
    grade: Grade
    #: For an inaccuracy or worse.
    advice: Advice | None
    habit: Habit | None


class Report(Struct, frozen=True):
    """How well one seat decided."""

    decisions: int
    #: The winning chances that they gave up, all together.
    cost: float
    #: 100 for the coach's own moves, and 30 for moves as costly as random ones. None if nothing was at stake.
    accuracy: int | None
    grade: Mark | None
    inaccuracies: int
    mistakes: int
    blunders: int
    #: In how many of the decisions each kind of fault could have been made.
    occasions: dict[Habit, int]


class Review(Struct, frozen=True, tag_field="type", tag="review"):
    #: At the start, wherever a move is due, and at the end.
    chances: list[Chances]
    #: The costliest first.
    mistakes: list[Mistake]
    #: By seat: what the cards did to its chances, and what everyone's decisions did.
    #: The two add up to the change from the first of `chances` to the last.
    luck: list[float]
    play: list[float]
    #: In the order of the game.
    decisions: list[Decision]
    #: By seat.
    reports: list[Report]


def check_reviewable(record: Record) -> None:
    """Raises `RuleError` unless the record is a sound one of Coloretto."""
    if record.game != COLORETTO.name:
        raise MalformedError("unknown_game", "Only a game of Coloretto can be reviewed.")
    record.replay()
