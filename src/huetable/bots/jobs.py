"""What the server and a worker process say to each other, one JSON object a line."""

from msgspec import Struct

from huetable.bots.reviews import Review, ReviewProgress
from huetable.games.coloretto.view import ColorettoView
from huetable.games.events import Move
from huetable.games.record import Record


class MoveJob(Struct, frozen=True, tag=True):
    view: ColorettoView
    think_ms: float


class ReviewJob(Struct, frozen=True, tag=True):
    record: Record


class Ready(Struct, frozen=True, tag=True):
    """The kernel is compiled."""


class Chosen(Struct, frozen=True, tag=True):
    move: Move


Job = MoveJob | ReviewJob
Answer = Ready | Chosen | ReviewProgress | Review
