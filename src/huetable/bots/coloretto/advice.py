"""What the coach says about a position. Chances are shares of a win, from 0 to 1."""

from typing import Literal

from msgspec import Struct

from huetable.games.coloretto.events import Card, ColorettoMove
from huetable.games.coloretto.view import ColorettoView
from huetable.games.record import Record

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
#: A move gets the first grade whose cost it stays under, and is a blunder beyond them all.
GRADES: dict[Grade, float] = {"best": 0.005, "good": 0.025, "inaccuracy": 0.06, "mistake": 0.12}
#: A move that costs this much always has a reason against it.
FAULT = GRADES["good"]
#: The daily puzzles, in their order.
Difficulty = Literal["easy", "medium", "hard"]


class MoveReason(Struct, frozen=True, omit_defaults=True):
    """A fact of the position, for a page to put into words. docs/bots.md lists each kind's fields."""

    kind: Literal[
        "gains",
        "least_harm",
        "blocks",
        "before_spoiled",
        "grows",
        "wins",
        "spoils",
        "builds",
        "keeps_clean",
        "denies",
        "good_odds",
        "can_spoil",
        "free_draw",
        "nothing_yet",
        "saves_joker",
        "long_run",
        "costs",
        "richer",
        "leaves",
        "too_soon",
        "loses",
        "spends_joker",
        "feeds",
        "spoils_own",
        "exposes",
        "bad_odds",
        "last_card",
        "passes_up",
        "could_build",
        "could_spoil",
        "trails",
        "helps",
    ]
    seat: int | None = None
    column: int | None = None
    card: Card | None = None
    count: int | None = None
    of: int | None = None
    points: int | None = None
    #: What a joker adds to `points`.
    bonus: int | None = None
    #: What tends to follow this move, and the best one.
    after: float | None = None
    instead: float | None = None


class Choice(Struct, frozen=True):
    move: ColorettoMove
    #: The mover's winning chances after it, and how far those fall short of the best move's.
    chance: float
    cost: float
    grade: Grade
    #: The strongest fact for the move, which the best move always has, and what makes it worse than the best.
    pro: MoveReason | None
    con: MoveReason | None


class Advice(Struct, frozen=True):
    seat: int
    #: Every legal move, the best first.
    choices: list[Choice]


class Puzzle(Struct, frozen=True):
    """A position with one clearly best move, which is not the `greedy` one."""

    #: The game up to the position.
    record: Record
    view: ColorettoView
    advice: Advice
    greedy: ColorettoMove


def grade_of(cost: float, noise: float = 0) -> Grade:
    """A cost within the `noise` of the search is no fault.

    >>> grade_of(0.0), grade_of(0.03, noise=0.04), grade_of(0.08), grade_of(0.4)
    ('best', 'good', 'mistake', 'blunder')
    """
    limits: dict[Grade, float] = GRADES | {"good": max(FAULT, noise)}
    return next((grade for grade, limit in limits.items() if cost < limit), "blunder")


def is_sound(grade: Grade) -> bool:
    return grade in ("best", "good")
