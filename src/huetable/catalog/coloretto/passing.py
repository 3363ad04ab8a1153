"""Keep passing: the table passes for a player until the round ends, whether or not their page is open."""

from random import Random
from typing import Annotated, Any, Self, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from huetable.games.coloretto.events import Pass
from huetable.games.coloretto.position import Position
from huetable.games.errors import IllegalError
from huetable.games.protocol import State
from huetable.games.registry import read_event
from huetable.tables.messages.requests import Request
from huetable.tables.model import play
from huetable.tables.model.access import seated
from huetable.tables.model.facts import Fact, Moved
from huetable.tables.model.house import House
from huetable.tables.model.notes import Notes
from huetable.tables.model.table import Draft


class Repeat(Request, frozen=True, tag="repeat"):
    """Answered by `ok`."""

    #: The player's `pass`, or None to be asked again.
    move: Annotated[dict[str, Any], Meta(title="Move")] | None = None


class KeepsPassing(Fact, frozen=True, tag="passing"):
    seat: int
    on: bool


class Passing(Notes, frozen=True, omit_defaults=True):
    facts = (KeepsPassing,)

    #: The seats for which the table passes.
    passing: frozenset[int] = frozenset()

    def after(self, fact: Fact, state: State, version: int) -> Self:
        seats = self.passing
        if isinstance(fact, KeepsPassing):
            seats = seats | {fact.seat} if fact.on else seats - {fact.seat}
        elif not seats:
            return self
        # Only someone who has taken can pass, so the next round ends every order.
        return replace(self, passing=frozenset(seat for seat in seats if cast(Position, state).taken[seat]))

    def told(self, house: House) -> Struct | None:
        return self if self.passing else None


def order(draft: Draft, you: int | None, request: Repeat) -> None:
    table = draft.table
    seat = table.seat_of(seated(table, you).id)
    if request.move is None:
        return stop(draft, seat)
    deal = play.current_deal(table)
    if read_event(table.game, request.move) != Pass(seat) or seat >= len(deal.seating):
        raise IllegalError("illegal_move", "That move cannot be repeated for you.")
    if table.in_progress:
        draft.add(KeepsPassing(seat, on=True))
    return None


def stop(draft: Draft, seat: int) -> None:
    if seat in _passing(draft):
        draft.add(KeepsPassing(seat, on=False))


def pass_where_due(draft: Draft, rng: Random) -> None:
    """The passes join the change before, so no device sees the turn and moves too."""
    while due := [
        Pass(seat) for seat in _passing(draft) if play.current_deal(draft.table).state.allows(Pass(seat))
    ]:
        play.apply(draft, Moved(due[0]), rng)


def _passing(draft: Draft) -> frozenset[int]:
    deal = draft.table.deal
    return deal.notes.passing if deal and isinstance(deal.notes, Passing) else frozenset()
