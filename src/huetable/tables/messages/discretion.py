"""In a game that ranks a class, only its leader is sent who got what: see `Discretion`."""

from collections.abc import Collection
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from huetable.games.protocol import View
from huetable.games.record import Record, read_record
from huetable.games.registry import read_event
from huetable.tables.messages.replies import encode
from huetable.tables.model.play import current_deal
from huetable.tables.model.table import Table


def view_at(table: Table, seat: int | None) -> View:
    view, discretion = current_deal(table).state.view(seat), table.rules.discretion
    return discretion.view(view, seat) if discretion and table.house.discreet else view


def recent_at(table: Table) -> tuple[Any, ...]:
    recent, discretion = current_deal(table).recent, table.rules.discretion
    if table.rules.open_ended(table.options):
        return ()  # They would show what is still to come, to someone who is behind.
    if discretion is None or known_seats(table, ()) is None:
        return recent
    # Those that a snapshot kept are plain JSON.
    return tuple(discretion.event(read_event(table.game, to_builtins(event))) for event in recent)


def known_seats(table: Table, readers: Collection[int], discreet: bool = False) -> set[int] | None:
    """Those whose results these people may know, or None for all.

    `table` has the game on it. It may be from the past, and `discreet` is then the table's wish today.
    """
    deal, discretion = current_deal(table), table.rules.discretion
    if discretion is None or table.host in readers:
        return None
    named = discretion.named(deal.state, table.options, discreet or bool(table.house.discreet))
    own = {seat for seat, player in enumerate(deal.seating) if player in readers}
    return None if named is None else named | own


def record_for(table: Table, record: Record, known: set[int] | None) -> Record:
    """The others' results are left out. Shuffled, they could be told apart by the rounds that each missed."""
    discretion = table.rules.discretion
    if known is None or discretion is None:
        return record
    events = [
        event if getattr(event, "seat", None) in known else discretion.event(event) for event in record.events
    ]
    return replace(
        record,
        names=record.names and [name if seat in known else "" for seat, name in enumerate(record.names)],
        events=events,
        stand_ins={at: why for at, why in record.stand_ins.items() if events[at] is record.events[at]},
    )


def stored_record_for(table: Table, stored: dict[str, Any], known: set[int] | None) -> dict[str, Any]:
    if known is not None:
        stored = to_builtins(record_for(table, read_record(encode(stored).decode()), known))
    return stored
