"""What a game's plug-in keeps beside the game's events. The rules never hear of it."""

from typing import Any, ClassVar, Self

from msgspec import Struct

from huetable.games.protocol import State
from huetable.tables.model.facts import Fact
from huetable.tables.model.house import House


class Notes(Struct, frozen=True):
    """A fold over one game's facts. Snapshots store it, so a field needs a default, and never changes."""

    #: Kinds of fact of its own. A subclass of `Moved` that keeps its tag adds fields to every move.
    facts: ClassVar[tuple[type[Fact], ...]] = ()

    def after(self, fact: Fact, state: State, version: int) -> Self:
        """After one of `facts`, a move or chance, which has left the game in `state`."""
        return self

    def told(self, house: House) -> Struct | None:
        """More fields for `progress`, which everyone is sent."""
        return None

    def recorded(self) -> dict[str, Any]:
        """More fields for the game's record."""
        return {}


#: By game. The catalog fills it.
NOTES: dict[str, type[Notes]] = {}
