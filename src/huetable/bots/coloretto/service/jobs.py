"""What the server and a worker process say to each other: a line of JSON with a list of jobs, then one with
their answers. A worker's first line is an empty list, which says that it is ready."""

from msgspec import Struct

from huetable.bots.coloretto.advice import Advice, Difficulty
from huetable.bots.coloretto.reviews import Review, ReviewProgress
from huetable.games.coloretto.events import ColorettoMove
from huetable.games.coloretto.view import ColorettoView


class MoveJob(Struct, frozen=True, tag=True):
    view: ColorettoView
    think_ms: float
    level: str = "hard"


class AdviceJob(Struct, frozen=True, tag=True):
    view: ColorettoView


class ReviewJob(Struct, frozen=True, tag=True):
    """Asks for a review's next step. It is sent again, with the same ticket, until the review has come."""

    record: str
    ticket: int


class PuzzleJob(Struct, frozen=True, tag=True):
    seed: str
    rules: str | None
    difficulty: Difficulty


class Result(Struct, frozen=True, omit_defaults=True):
    """Has the field that its job asked for."""

    move: ColorettoMove | None = None
    advice: Advice | None = None
    review: ReviewProgress | Review | None = None
    #: As JSON, since a record is not read by its annotations.
    puzzle: str | None = None


Job = MoveJob | AdviceJob | ReviewJob | PuzzleJob
