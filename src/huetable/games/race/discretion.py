"""What anyone but the leader is sent of a view and a record, where only the top five are named."""

from collections.abc import Container, Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from huetable.games.race.events import HandedIn, Mix, Skip
from huetable.games.race.view import RaceView, SheetRound
from huetable.games.record import Record

T = TypeVar("T")

NAMED = 5


def top_five(scores: Sequence[int | None], winners: Iterable[int]) -> set[int]:
    """And any more who share the win. Nobody is named for having no points."""
    ranked = sorted(range(len(scores)), key=lambda seat: -(scores[seat] or 0))
    return {seat for seat in (*ranked[:NAMED], *winners) if scores[seat]}


def only(named: Container[int | None], by_seat: Sequence[T]) -> list[T | None]:
    return [item if seat in named else None for seat, item in enumerate(by_seat)]


def discreet_view(view: RaceView, seat: int | None) -> RaceView:
    named = {seat, *top_five(view.scores, view.winners)}
    unnamed = [one for at, one in enumerate(view.mixes or ()) if one and at not in named]
    own = view.scores[seat] if seat in view.racers else None
    return RaceView(
        round=view.round,
        rounds=view.rounds,
        leader=view.leader,
        racers=view.racers,
        target=view.target,
        done=view.done,
        mine=view.mine,
        mixes=view.mixes and only(named, view.mixes),
        unnamed=sorted(unnamed, key=lambda one: (one.delta_e, one.sliders)),
        scores=only(named, view.scores),
        place=None if own is None else 1 + sum((score or 0) > own for score in view.scores),
        winners=view.winners,
        sheet=view.sheet and [SheetRound(row.target, only(named, row.marks)) for row in view.sheet],
    )


def discreet_record(record: Record, named: Container[int]) -> Record:
    """Others' mixes are left out. Shuffled, they could be told apart by the rounds that each missed."""
    events = [
        HandedIn(event.seat) if isinstance(event, Mix | Skip) and event.seat not in named else event
        for event in record.events
    ]
    return replace(
        record,
        names=record.names and [name if seat in named else "" for seat, name in enumerate(record.names)],
        events=events,
        stand_ins={at: why for at, why in record.stand_ins.items() if not isinstance(events[at], HandedIn)},
    )
