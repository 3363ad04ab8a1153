"""One game at a table, from its first event to its last."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.protocol import Event, State
from huetable.games.record import StandIn
from huetable.games.registry import GAMES
from huetable.tables.model.facts import Happened, Moved
from huetable.tables.model.notes import Notes

RECENT_EVENTS = 8


class Deal(Struct, frozen=True, kw_only=True):
    number: int
    game: str
    #: Player ids, by seat.
    seating: tuple[int, ...]
    #: How many of those seats were taken after the start.
    latecomers: int = 0
    state: State
    #: Empty in a finished game that was loaded from a snapshot.
    events: tuple[Event, ...] = ()
    #: How many events there have been, and the last few as the whole table saw them.
    count: int = 0
    recent: tuple[Any, ...] = ()
    notes: Notes = Notes()
    #: The table's first version in the round that is under way: see `State.stage`.
    stage_from: int = 0
    #: The table's best grade at this game when the deal began: see `State.grade`.
    to_beat: int | None = None
    #: When the last move was made, and when the turn timer last started.
    moved_at: float
    timed_from: float
    #: The moves that were made for a person, by their place among the events.
    stand_ins: dict[int, StandIn] = {}
    #: The seats whose latest move was the timer's.
    missed: frozenset[int] = frozenset()
    #: The seat for which the timer has just made one of the game's `half_moves`.
    hurried: int | None = None

    @property
    def timer_is_mid_turn(self) -> bool:
        return self.hurried is not None and self.state.awaited() == [self.hurried]

    def after_event(self, fact: Moved | Happened, version: int) -> Self:
        event = fact.move if isinstance(fact, Moved) else fact.event
        state = self.state.apply(event)
        return replace(
            self,
            state=state,
            notes=self.notes.after(fact, state, version),
            stage_from=self.stage_from if state.stage == self.state.stage else version + 1,
            events=(*self.events, event),
            count=self.count + 1,
            recent=(*self.recent[1 - RECENT_EVENTS :], GAMES[self.game].as_seen(event)),
        )

    def after_move(self, moved: Moved, at: float, version: int) -> Self:
        deal = self.after_event(moved, version)
        # Players who move at the same time share one clock.
        awaited, seat = self.state.awaited(), moved.move.seat
        shared = awaited != [seat] and not (set(awaited) - {seat}).isdisjoint(deal.state.awaited())
        deal = replace(deal, moved_at=at, timed_from=self.timed_from if shared else at)
        return deal._noting_who_moved(moved) if moved.stand_in or self.missed else deal

    def _noting_who_moved(self, moved: Moved) -> Self:
        seat, timed_out = moved.move.seat, moved.stand_in == "timer"
        return replace(
            self,
            stand_ins={**self.stand_ins, self.count - 1: moved.stand_in}
            if moved.stand_in
            else self.stand_ins,
            missed=self.missed | {seat} if timed_out else self.missed - {seat},
            hurried=seat if timed_out and isinstance(moved.move, GAMES[self.game].half_moves) else None,
        )
