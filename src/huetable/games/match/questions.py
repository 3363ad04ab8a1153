"""What both word games share: a prompt card, a clue, and a row of face-down cards."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.errors import IllegalError
from huetable.games.match.events import COLORS, Clue, Color, Play, Prompt
from huetable.games.match.options import FIRST_BLANK, FIRST_CUSTOM, WordOptions
from huetable.games.match.view import Phase, RowView
from huetable.games.protocol import Chance, Event, Move, Odds, State, put

MAX_CLUE_LENGTH = 40


class Row(Struct, frozen=True, kw_only=True):
    asker: int
    card: int
    topic: int
    players: tuple[int, ...]
    #: By seat.
    cards: tuple[Color | None, ...]
    clue: str | None = None
    face_up: bool = False

    @property
    def colors(self) -> list[Color]:
        return [color for color in self.cards if color]

    @property
    def complete(self) -> bool:
        return len(self.colors) == len(self.players)

    @property
    def matched(self) -> bool:
        return self.face_up and len(set(self.colors)) == 1

    def with_clue(self, text: str) -> Self:
        if not text.strip() or len(text) > MAX_CLUE_LENGTH:
            raise IllegalError("illegal_move", f"A clue has 1 to {MAX_CLUE_LENGTH} characters.")
        return replace(self, clue=text)

    def view(self, options: WordOptions) -> RowView:
        return RowView(
            asker=self.asker,
            card=self.card,
            topic=self.topic,
            written=options.written_topic(self.card, self.topic),
            blank=FIRST_BLANK <= self.card < FIRST_CUSTOM,
            clue=self.clue,
            players=self.players,
            played=[seat for seat in self.players if self.cards[seat]],
            cards=self.colors if self.face_up else None,
            matched=self.matched if self.face_up else None,
        )


class Poll(Struct, frozen=True):
    """A row with a clue, whose cards anyone else may guess."""

    choices: Sequence[str]
    #: The seats that answer it, and what they said once everyone may know.
    players: Sequence[int]
    answers: Sequence[str] | None


class Questions(State, frozen=True, kw_only=True):
    options: WordOptions
    phase: Phase
    asker: int = 0
    removed: tuple[Color, ...] = ()
    rows: tuple[Row, ...] = ()
    drawn: frozenset[int] = frozenset()

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def silent(self) -> bool:
        """Nobody talks from the prompt to the last card played."""
        return self.phase in ("clue", "play")

    @property
    def stage(self) -> int:
        return sum(row.complete for row in self.rows)

    def hand(self, seat: int) -> list[Color]:
        played = [row.cards[seat] for row in self.rows]
        return [color for color in COLORS if color not in self.removed and color not in played]

    def odds(self) -> Odds:
        if self.phase != "prompt":
            return {}
        return {Prompt(card): 1 for card in self.options.prompt_cards() if card not in self.drawn}

    def legal(self, seat: int) -> Sequence[Move]:
        if self.phase != "play":
            return self._asker_moves() if seat == self.asker else ()
        row = self.rows[-1]
        if seat in row.players and row.cards[seat] is None:
            return [Play(seat, color) for color in self.hand(seat)]
        return ()

    def polls(self) -> Sequence[Poll]:
        """All so far, for those who play along. Each keeps its place."""
        colors = [color for color in COLORS if color not in self.removed]
        return [
            Poll(colors, row.players, row.colors if row.face_up else None) for row in self.rows if row.clue
        ]

    def card_in(self, event: Chance) -> str | None:
        return self.options.card_name(event.card) if isinstance(event, Prompt) else None

    def _asker_moves(self) -> list[Move]:
        return [Clue(self.asker, "")] if self.phase == "clue" else []

    def as_listed(self, event: Event) -> Event:
        return Clue(event.seat, "") if isinstance(event, Clue) else event

    def _ask(self, card: int, topic: int, players: Sequence[int]) -> Self:
        row = Row(
            asker=self.asker, card=card, topic=topic, players=tuple(players), cards=(None,) * self.seats
        )
        # No card is drawn twice until all have been.
        all_drawn = len(self.drawn) + 1 == len(self.options.prompt_cards())
        drawn = frozenset() if all_drawn else self.drawn | {card}
        return replace(self, rows=(*self.rows, row), drawn=drawn, phase="clue")

    def _give_clue(self, text: str) -> Self:
        return replace(self, rows=put(self.rows, -1, self.rows[-1].with_clue(text)), phase="play")

    def _play(self, seat: int, color: Color) -> Self:
        row = self.rows[-1]
        return replace(self, rows=put(self.rows, -1, replace(row, cards=put(row.cards, seat, color))))

    def _turn_face_up(self, index: int) -> Self:
        return replace(self, rows=put(self.rows, index, replace(self.rows[index], face_up=True)))

    def _seen_by(self, seat: int | None) -> dict[str, Any]:
        """The fields of a `QuestionsView`."""
        return {
            "seats": self.seats,
            "seat": seat,
            "phase": self.phase,
            "asker": self.asker,
            "hand": [] if seat is None else self.hand(seat),
            "rows": [row.view(self.options) for row in self.rows],
            "scores": self.scores(),
            "winners": self.winners(),
        }
