"""One game at a table."""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.events import Chance, Clue, Event
from huetable.games.match.questions import Questions
from huetable.games.protocol import State, TableGame
from huetable.games.record import FORMAT, Record
from huetable.tables.facts import Moved


class Deal(Struct, frozen=True, kw_only=True):
    number: int
    game: TableGame
    options: dict[str, Any]
    #: Player ids and names, by seat.
    seating: tuple[int, ...]
    names: list[str]
    state: State
    events: tuple[Event, ...] = ()
    translations: dict[str, dict[str, str]] = {}
    guessed: tuple[str, ...] = ()
    #: When the last move was made, and when the turn timer last started.
    moved_at: float
    timed_from: float

    @property
    def silent(self) -> bool:
        """Nobody chats from the prompt to the last card played."""
        return isinstance(self.state, Questions) and self.state.phase in ("clue", "play")

    def after_chance(self, event: Chance) -> Self:
        return replace(self, state=self.state.apply(event), events=(*self.events, event))

    def after_move(self, moved: Moved, at: float) -> Self:
        deal = replace(
            self,
            state=self.state.apply(moved.move),
            events=(*self.events, moved.move),
            moved_at=at,
            # Players who move at the same time share one clock.
            timed_from=self.timed_from if len(self.state.waiting()) > 1 else at,
        )
        if moved.words and isinstance(moved.move, Clue):
            return replace(deal, translations={**self.translations, moved.move.text: moved.words})
        if moved.guessed and moved.guessed not in self.guessed:
            return replace(deal, guessed=(*self.guessed, moved.guessed))
        return deal

    def record(self) -> Record:
        return Record(
            format=FORMAT,
            game=self.game,
            seats=len(self.seating),
            options=self.options,
            names=self.names,
            translations=self.translations,
            events=list(self.events),
        )
