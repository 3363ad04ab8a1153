"""What the coach says about a game of Coloretto. Chances are shares of a win, from 0 to 1."""

from msgspec import Struct

from huetable.games.coloretto import COLORETTO
from huetable.games.coloretto.events import ColorettoMove
from huetable.games.errors import MalformedError
from huetable.games.record import Record


class ReviewProgress(Struct, frozen=True, tag_field="type", tag="progress"):
    done: int
    total: int


class Chances(Struct, frozen=True):
    """Each seat's winning chances after `count` events."""

    count: int
    seats: list[float]


class Mistake(Struct, frozen=True):
    """A decision that fresh samples confirmed as worse than another, in the position after `count` events."""

    count: int
    seat: int
    played: ColorettoMove
    better: ColorettoMove
    #: The winning chances that it gave up, give or take `margin` (95 %).
    cost: float
    margin: float


class Review(Struct, frozen=True, tag_field="type", tag="review"):
    #: At the start, wherever a move is due, and at the end.
    chances: list[Chances]
    #: The costliest first.
    mistakes: list[Mistake]
    #: By seat: what the cards did to its chances, and what everyone's decisions did.
    #: The two add up to the change from the first of `chances` to the last.
    luck: list[float]
    play: list[float]
    #: How far any of `luck` and `play` may be out (95 %).
    luck_margin: float
    #: How many games were played out from each position.
    playouts: int


def check_reviewable(record: Record) -> None:
    """Raises `RuleError` unless the record is a sound one of Coloretto."""
    if record.game != COLORETTO.name:
        raise MalformedError("unknown_game", "Only a game of Coloretto can be reviewed.")
    record.replay()
