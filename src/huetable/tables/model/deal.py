"""One game at a table, from its first event to its last."""

from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from huetable.games.protocol import Event, State
from huetable.games.record import StandIn
from huetable.games.registry import GAMES
from huetable.tables.model.crowd import Crowd, Voter, count
from huetable.tables.model.facts import Appealed, Aside, Moved, Objected, Voted

RECENT_EVENTS = 8


class Appeal(Struct, frozen=True):
    """A refused move that waits for the table's word, until anything else happens in the game."""

    #: Tells it from the table's other appeals.
    number: int
    move: Annotated[Any, Meta(title="Move")]
    words: dict[str, str]
    verdict: Annotated[Any, Meta(title="Verdict")]
    #: The seats that have said no.
    against: tuple[int, ...]


class Deal(Struct, frozen=True, kw_only=True):
    number: int
    game: str
    #: Player ids, by seat.
    seating: tuple[int, ...]
    state: State
    #: Empty in a finished game that was loaded from a snapshot.
    events: tuple[Event, ...] = ()
    #: How many events there have been, and the last few as the whole table saw them.
    count: int = 0
    recent: tuple[Any, ...] = ()
    #: The notes on its moves: see `Moved`.
    translations: dict[str, dict[str, str]] = {}
    guessed: tuple[str, ...] = ()
    appeal: Appeal | None = None
    #: Everyone's votes, which are secret, and what may be told of them.
    voters: dict[str, Voter] = {}
    crowd: Crowd | None = None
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

    def after_event(self, event: Event) -> Self:
        state = self.state.apply(event)
        return replace(
            self,
            state=state,
            appeal=None,
            crowd=count(state.polls(), self.voters) if self.voters else None,
            events=(*self.events, event),
            count=self.count + 1,
            recent=(*self.recent[1 - RECENT_EVENTS :], GAMES[self.game].as_seen(event)),
        )

    def after_move(self, moved: Moved, at: float) -> Self:
        deal = self.after_event(moved.move)
        # Players who move at the same time share one clock.
        awaited, seat = self.state.awaited(), moved.move.seat
        shared = awaited != [seat] and not (set(awaited) - {seat}).isdisjoint(deal.state.awaited())
        deal = replace(deal, moved_at=at, timed_from=self.timed_from if shared else at)
        if moved.stand_in or self.missed:
            deal = deal._noting_who_moved(moved)
        if moved.words and moved.move.said:
            return replace(deal, translations={**self.translations, moved.move.said: moved.words})
        if moved.guessed and moved.guessed not in self.guessed:
            return replace(deal, guessed=(*self.guessed, moved.guessed))
        return deal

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

    def after_aside(self, fact: Aside, version: int) -> Self:
        match fact:
            case Appealed(move=move, words=words, verdict=verdict):
                return replace(self, appeal=Appeal(version, move, words, verdict, against=()))
            case Objected(seat=seat):
                assert self.appeal is not None
                return replace(self, appeal=replace(self.appeal, against=(*self.appeal.against, seat)))
            case Voted(voter=key, name=name, poll=poll, choice=choice):
                voter = self.voters.get(key) or Voter(name, {})
                voter = replace(voter, votes={**voter.votes, poll: choice})
                return replace(self, voters={**self.voters, key: voter})
