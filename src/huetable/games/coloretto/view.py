"""What the table shows. Everything is public but the next card off the deck, so all seats see the same."""

from typing import Literal

from msgspec import Struct

from huetable.games.coloretto.events import Card
from huetable.games.coloretto.options import ClassicOptions, ColumnsOptions
from huetable.games.coloretto.scoring import Line
from huetable.games.protocol import View

#: `opening`, `drawing` and `bonus` wait for a card: a round's first three, a drawn one, the golden joker's.
Phase = Literal["opening", "turn", "drawing", "placing", "bonus", "over"]


class ColumnView(Struct, frozen=True, gc=False):
    cards: tuple[Card, ...]
    open: bool
    limit: int | None
    #: What an ordinary take would do to each seat's score.
    gains: tuple[int, ...]


class CollectorView(Struct, frozen=True, omit_defaults=True, gc=False):
    cards: dict[Card, int]
    #: How the collection scores, line by line.
    lines: tuple[Line, ...]
    score: int
    taken: bool
    #: The rest is for the `columns` rules: unplayed jokers, and the cards that count in the tie-break.
    jokers: int = 0
    joker_played: bool = False
    collected: int = 0


class ColorettoView(View, frozen=True, kw_only=True, tag="coloretto"):
    options: ColumnsOptions | ClassicOptions
    phase: Phase
    #: From 1.
    round: int
    #: None under the `classic` rules, where the deck decides.
    rounds: int | None
    last_round: bool
    turn: int
    last_taker: int | None
    drawn: Card | None
    deck: dict[Card, int]
    columns: list[ColumnView]
    players: list[CollectorView]
    #: Every seat's score after each finished round.
    sheet: tuple[tuple[int, ...], ...]
    winners: list[int]
