"""What a seat sees: its own remaining hand, and nothing about which card lies in which face-down row."""

from typing import Literal

from msgspec import Struct

from huetable.games.match.events import Color, Marker
from huetable.games.protocol import View

#: `deal` and `prompt` wait for chance. Only Color Match has `reveal`, and only Color Master `swap`.
Phase = Literal["deal", "swap", "prompt", "clue", "play", "reveal", "over"]
Decider = Literal["points", "gold", "silver", "tokens", "shared"]


class RowView(Struct, frozen=True):
    asker: int
    #: The prompt card's number, and which of its topics is in play, from 1.
    card: int
    topic: int
    #: The topic itself, on a card that the players wrote.
    written: str | None
    #: On an unwritten card, the asker may say any word.
    blank: bool
    clue: str | None
    #: The seats that answer this question, and those of them that have.
    players: tuple[int, ...]
    played: list[int]
    #: Once face up: the card of each of `players`, and whether they are all one color.
    cards: list[Color] | None
    matched: bool | None


class QuestionsView(View, frozen=True, kw_only=True):
    seats: int
    seat: int | None
    phase: Phase
    asker: int
    #: Empty for a watcher.
    hand: list[Color]
    rows: list[RowView]
    scores: list[int]
    winners: list[int]


class MatchView(QuestionsView, frozen=True, kw_only=True, tag="match"):
    questions: int
    removed: tuple[Color, ...]


class Standing(Struct, frozen=True):
    marker: Marker
    #: The face-up cards in front of the player.
    front: list[Color]
    #: The score tokens, such as [5, 2] for seven points.
    tokens: list[int]
    #: The point for the fewest cards played, at the end.
    bonus: int


class MasterView(QuestionsView, frozen=True, kw_only=True, tag="master"):
    #: Empty until the markers are dealt.
    players: list[Standing]
    decided_by: Decider | None
