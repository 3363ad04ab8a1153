"""Everything that can happen in a game, in the shape that records and messages carry."""

from typing import Any, Literal, get_args

from msgspec import Struct

Card = Literal["red", "blue", "yellow", "green", "purple", "orange", "brown", "plus2", "joker", "golden"]
Color = Literal[
    "red", "orange", "yellow", "lime", "teal", "sky", "blue", "purple",
    "pink", "brown", "black", "gray", "white", "silver", "gold",
]  # fmt: skip
Marker = Literal["red1", "red2", "red3", "blue1", "blue2", "blue3"]

CARDS: tuple[Card, ...] = get_args(Card)
COLORS: tuple[Color, ...] = get_args(Color)
MARKERS: tuple[Marker, ...] = get_args(Marker)


class _Event(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type", tag=str.lower, gc=False):
    pass


class BySeat(_Event, frozen=True):
    """The base of every move."""

    seat: int


class NextCard(_Event, frozen=True, tag="card"):
    card: Card


class Draw(BySeat, frozen=True):
    pass


class Place(BySeat, frozen=True):
    column: int


class Take(BySeat, frozen=True):
    column: int


class Joker(BySeat, frozen=True):
    column: int


class Pass(BySeat, frozen=True):
    pass


class Remove(_Event, frozen=True):
    colors: tuple[Color, ...]


class Markers(_Event, frozen=True):
    markers: tuple[Marker, ...]


class Prompt(_Event, frozen=True):
    card: int


class Redraw(BySeat, frozen=True):
    pass


class Clue(BySeat, frozen=True):
    text: str


class Play(BySeat, frozen=True):
    color: Color


class Reveal(BySeat, frozen=True):
    pass


class Keep(BySeat, frozen=True):
    pass


class Swap(BySeat, frozen=True):
    between: tuple[int, int]


class Check(BySeat, frozen=True):
    # The mixer ignores sliders that are not three integers, so any value is well-formed.
    sliders: Any = None


class Restart(BySeat, frozen=True):
    pass


class FaceDown(BySeat, frozen=True, tag="face_down"):
    """A `play` as the table sees it."""


Chance = NextCard | Remove | Markers | Prompt
OpenMove = Draw | Place | Take | Joker | Pass | Redraw | Clue | Reveal | Keep | Swap | Check | Restart
Move = OpenMove | Play
Event = Chance | Move
OpenEvent = Chance | OpenMove
PublicEvent = OpenEvent | FaceDown


def as_seen(event: Event) -> PublicEvent:
    """What everyone at the table sees of an event. A new kind of event must be listed as open to be shown."""
    if isinstance(event, Play):
        return FaceDown(event.seat)
    return event  # The type checker refuses any kind that is not listed.
