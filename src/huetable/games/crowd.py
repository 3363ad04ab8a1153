"""Color Crowd: one word, everyone's color, and points for thinking like the room."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from huetable.games import rounds
from huetable.games.match import events
from huetable.games.match.events import COLORS, Clue, Color, Play, Prompt
from huetable.games.match.options import WordOptions
from huetable.games.match.questions import Row
from huetable.games.match.view import Phase, QuestionsView
from huetable.games.protocol import Chance, Event, Game, Move, Odds, RawOptions, put
from huetable.games.registry import register

POINTS = 2
TOPICS = 4


class CrowdOptions(WordOptions, frozen=True):
    #: None is one for each seat at the start, from 6 to 15.
    rounds: Annotated[int, Meta(ge=1, le=30)] | None = None


class CrowdView(QuestionsView, frozen=True, kw_only=True, tag="crowd"):
    """Until the end, an earlier round's row has its question and no cards, which keeps a state small."""

    #: From 1.
    round: int
    rounds: int
    leader: int
    #: The seats that have played or skipped, and this seat's card.
    done: list[int]
    mine: Color | None
    #: By seat, once the round has closed. It has none for those who have joined since.
    earned: list[int] | None
    #: For each round that has closed, the colors that were a crowd.
    crowds: list[list[Color]]


def crowds(cards: Sequence[Color]) -> list[Color]:
    """The commonest colors, if at least two played them.

    >>> crowds(["sky", "red", "sky", "red", "gold"]), crowds(["red", "sky"])
    (['red', 'sky'], [])
    """
    counts = Counter(cards)
    most = max([2, *counts.values()])
    return [color for color in COLORS if counts[color] == most]


def earned(row: Row) -> list[int]:
    """The asker plays for double or nothing."""
    crowd = crowds(row.colors)
    points = [POINTS if color in crowd else 0 for color in row.cards]
    points[row.asker] *= 0 if row.matched else 2
    return points


class Crowd(rounds.Rounds[Color], frozen=True, kw_only=True):
    options: CrowdOptions
    asker: int = 0
    rows: tuple[Row, ...] = ()
    crowds: tuple[list[Color], ...] = ()

    @classmethod
    def start(cls, seats: int, raw: RawOptions) -> Self:
        options = CrowdOptions.read(raw)
        length = options.rounds or min(max(seats, 6), 15)
        return cls(seats=seats, totals=(0,) * seats, length=length, options=options)

    @property
    def phase(self) -> Phase:
        if self.closed:
            return "over" if self.ended else "reveal"
        if len(self.rows) == self.index:
            return "prompt"
        return "clue" if self.rows[-1].clue is None else "play"

    @property
    def silent(self) -> bool:
        return self.phase == "play"

    @property
    def stage(self) -> object:
        return self.index, self.phase, self.asker

    def odds(self) -> Odds:
        """No card is drawn twice until all have been."""
        if self.phase != "prompt":
            return {}
        deck = self.options.prompt_cards()
        drawn = {row.card for row in self.rows[self.index - self.index % len(deck) :]}
        return {Prompt(card): 1 for card in deck if card not in drawn}

    def card_in(self, event: Chance) -> str | None:
        return self.options.card_name(event.card) if isinstance(event, Prompt) else None

    def _is_awaited(self, seat: int) -> bool:
        return seat == self.asker if self.phase == "clue" else super()._is_awaited(seat)

    def _choices(self, seat: int) -> list[Move]:
        return [Clue(seat, "")] if self.phase == "clue" else [Play(seat, color) for color in COLORS]

    def as_listed(self, event: Event) -> Event:
        return Clue(event.seat, "") if isinstance(event, Clue) else event

    def _after(self, event: Event) -> Self:
        match event:
            case Prompt(card=card):
                row = Row(asker=self.asker, card=card, topic=self.index % TOPICS + 1, players=(), cards=())
                return replace(self, rows=(*self.rows, row))
            case rounds.Skip() | rounds.Close() if self.phase == "clue":
                asker = (self.asker + 1) % self.seats
                return replace(self, asker=asker)._with_row(replace(self.rows[-1], asker=asker))
            case Clue(text=text):
                return self._with_row(self.rows[-1].with_clue(text))
            case Play(seat=seat, color=color):
                return self._answered(seat, color)
        return super()._after(event)

    def _with_row(self, row: Row) -> Self:
        return replace(self, rows=put(self.rows, -1, row))

    def _opened(self) -> Self:
        return replace(self, asker=self.index % self.seats)

    def _marked(self) -> tuple[Self, list[int]]:
        cards = tuple(map(self.answers.get, range(self.seats)))
        players = tuple(seat for seat, color in enumerate(cards) if color)
        row = replace(self.rows[-1], players=players, cards=cards, face_up=True)
        return replace(self._with_row(row), crowds=(*self.crowds, crowds(row.colors))), earned(row)

    def view(self, seat: int | None) -> CrowdView:
        earlier = self.rows[: 0 if self.ended else self.index]
        rows = [
            *(replace(row, players=(), cards=(), face_up=False) for row in earlier),
            *self.rows[len(earlier) :],
        ]
        return CrowdView(
            seats=self.seats,
            seat=seat,
            phase=self.phase,
            asker=self.asker,
            hand=[] if seat is None else list(COLORS),
            rows=[row.view(self.options) for row in rows],
            scores=self.scores(),
            winners=self.winners(),
            round=self.index + 1,
            rounds=self.length,
            leader=self.leader,
            done=list(self.answers),
            mine=None if self.closed or seat is None else self.answers.get(seat),
            earned=earned(self.rows[-1]) if self.closed else None,
            crowds=list(self.crowds),
        )


CROWD = register(
    Game(
        "crowd",
        min_seats=3,
        max_seats=rounds.MAX_SEATS,
        has_secrets=True,
        setup=Crowd.start,
        events=(Prompt, Clue, Play, *rounds.EVENTS),
        as_seen=events.as_seen,
        disguises=(events.FaceDown,),
        options=(CrowdOptions,),
        view=CrowdView,
        cards_option="custom",
        new_leader=rounds.Lead,
        latecomer=rounds.Join,
    )
)
