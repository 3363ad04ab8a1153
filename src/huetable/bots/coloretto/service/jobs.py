"""What the server and a worker process say to each other: a line of JSON with a list of jobs, then one with
their answers. A worker's first line is an empty list, which says that it is ready."""

from msgspec import Struct

from huetable.bots.coloretto.advice import Advice
from huetable.bots.coloretto.reviews import Review
from huetable.games.coloretto.events import ColorettoMove
from huetable.games.coloretto.view import ColorettoView


class MoveJob(Struct, frozen=True, tag=True):
    view: ColorettoView
    think_ms: float
    level: str = "hard"


class AdviceJob(Struct, frozen=True, tag=True):
    view: ColorettoView


class ReviewJob(Struct, frozen=True, tag=True):
    record: str


class PuzzleJob(Struct, frozen=True, tag=True):
    seed: str


class Result(Struct, frozen=True, omit_defaults=True):
    """Has the field that its job asked for."""

    move: ColorettoMove | None = None
    advice: Advice | None = None
    review: Review | None = None
    #: As JSON, since a record is not read by its annotations.
    puzzle: str | None = None


Job = MoveJob | AdviceJob | ReviewJob | PuzzleJob
