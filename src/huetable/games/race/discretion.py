"""What anyone but the leader is sent of a view and a record, where only the top five are named."""

from collections.abc import Container, Iterable, Sequence
from typing import TypeVar

import msgspec

from huetable.games.protocol import Discretion, Event, RawOptions, State, View
from huetable.games.race.events import HandedIn, Mix
from huetable.games.race.options import is_homework
from huetable.games.race.view import RaceView, SheetRound
from huetable.games.rounds import Skip

T = TypeVar("T")

NAMED = 5


def top_five(scores: Sequence[int | None], winners: Iterable[int]) -> set[int]:
    """And any more who share the win. Nobody is named for having no points."""
    ranked = sorted(range(len(scores)), key=lambda seat: -(scores[seat] or 0))
    return {seat for seat in (*ranked[:NAMED], *winners) if scores[seat]}


def only(named: Container[int | None], by_seat: Sequence[T]) -> list[T | None]:
    return [item if seat in named else None for seat, item in enumerate(by_seat)]


def discreet_view(whole: View, seat: int | None) -> RaceView:
    view = (
        whole
        if isinstance(whole, RaceView)
        else msgspec.json.decode(msgspec.json.encode(whole), type=RaceView)
    )
    if seat == view.leader or view.own_pace:
        return view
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


def _named(state: State, options: RawOptions, discreet: bool) -> set[int] | None:
    if is_homework(options):
        return set()
    return top_five(state.scores(), state.winners()) if discreet else None


def _withheld(event: Event) -> Event:
    return HandedIn(event.seat) if isinstance(event, Mix | Skip) else event


DISCRETION = Discretion(_named, discreet_view, _withheld)
