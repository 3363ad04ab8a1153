"""One game at a table, from its first event to its last."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.protocol import Event, State
from huetable.games.registry import GAMES
from huetable.tables.model.facts import Moved

RECENT_EVENTS = 8


class Deal(Struct, frozen=True, kw_only=True):
    number: int
    game: str
    #: Player ids and names, by seat.
    seating: tuple[int, ...]
    names: list[str]
    state: State
    #: Empty in a finished game that was loaded from a snapshot.
    events: tuple[Event, ...] = ()
    #: How many events there have been, and the last few as the whole table saw them.
    count: int = 0
    recent: tuple[Any, ...] = ()
    #: The notes on its moves: see `Moved`.
    translations: dict[str, dict[str, str]] = {}
    guessed: tuple[str, ...] = ()
    #: When the last move was made, and when the turn timer last started.
    moved_at: float
    timed_from: float

    def after_event(self, event: Event) -> Self:
        return replace(
            self,
            state=self.state.apply(event),
            events=(*self.events, event),
            count=self.count + 1,
            recent=(*self.recent[1 - RECENT_EVENTS :], GAMES[self.game].as_seen(event)),
        )

    def after_move(self, moved: Moved, at: float) -> Self:
        # Players who move at the same time share one clock.
        timed_from = self.timed_from if len(self.state.waiting()) > 1 else at
        deal = replace(self.after_event(moved.move), moved_at=at, timed_from=timed_from)
        if moved.words and moved.move.said:
            return replace(deal, translations={**self.translations, moved.move.said: moved.words})
        if moved.guessed and moved.guessed not in self.guessed:
            return replace(deal, guessed=(*self.guessed, moved.guessed))
        return deal
