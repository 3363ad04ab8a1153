"""The cards and events of both word games."""

from typing import Literal, get_args

from huetable.games.protocol import Chance, Event, Move

Color = Literal[
    "red", "orange", "yellow", "lime", "teal", "sky", "blue", "purple",
    "pink", "brown", "black", "gray", "white", "silver", "gold",
]  # fmt: skip
Marker = Literal["red1", "red2", "red3", "blue1", "blue2", "blue3"]

COLORS: tuple[Color, ...] = get_args(Color)
MARKERS: tuple[Marker, ...] = get_args(Marker)


class Remove(Chance, frozen=True):
    colors: tuple[Color, ...]


class Markers(Chance, frozen=True):
    markers: tuple[Marker, ...]


class Prompt(Chance, frozen=True):
    card: int


class Redraw(Move, frozen=True):
    pass


class Clue(Move, frozen=True):
    text: str

    @property
    def in_words(self) -> str:
        return f'give the clue "{self.text}"'


class Play(Move, frozen=True):
    color: Color

    @property
    def in_words(self) -> str:
        return f"play {self.color}"


class Reveal(Move, frozen=True):
    pass


class Keep(Move, frozen=True):
    pass


class Swap(Move, frozen=True):
    between: tuple[int, int]

    @property
    def in_words(self) -> str:
        return f"swap the markers of seats {self.between[0]} and {self.between[1]}"


class FaceDown(Move, frozen=True, tag="face_down"):
    """A `play` as the table sees it."""


def as_seen(event: Event) -> Event:
    """Cards are played face down. All else is done in the open."""
    return FaceDown(event.seat) if isinstance(event, Play) else event
