"""What the server and a worker process say to each other, one JSON object a line."""

from msgspec import Struct

from huetable.bots.reviews import Review, ReviewProgress
from huetable.games.coloretto.events import ColorettoMove
from huetable.games.coloretto.view import ColorettoView


class MoveJob(Struct, frozen=True, tag=True):
    view: ColorettoView
    think_ms: float


class ReviewJob(Struct, frozen=True, tag=True):
    record: str


class Ready(Struct, frozen=True, tag=True):
    """The kernel is compiled."""


class Chosen(Struct, frozen=True, tag=True):
    move: ColorettoMove


Job = MoveJob | ReviewJob
Answer = Ready | Chosen | ReviewProgress | Review
