"""Color Match: everyone wins if every row is all one color."""

from functools import cache
from itertools import combinations
from typing import Self

from msgspec.structs import replace

from huetable.games.match.events import COLORS, Clue, Play, Prompt, Redraw, Remove, Reveal
from huetable.games.match.options import MatchOptions
from huetable.games.match.questions import Questions
from huetable.games.match.view import MatchView
from huetable.games.protocol import Event, Move, Odds, RawOptions


@cache
def _removals(count: int) -> Odds:
    return {Remove(colors): 1 for colors in combinations(COLORS, count)}


class Match(Questions, frozen=True, kw_only=True):
    options: MatchOptions
    redrawn: bool = False

    @classmethod
    def start(cls, seats: int, raw: RawOptions) -> Self:
        options = MatchOptions.read(raw)
        return cls(seats=seats, options=options, phase="deal" if options.hand < len(COLORS) else "prompt")

    def odds(self) -> Odds:
        return _removals(len(COLORS) - self.options.hand) if self.phase == "deal" else super().odds()

    def _asker_moves(self) -> list[Move]:
        if self.phase == "reveal":
            return [Reveal(self.asker)]
        may_redraw = self.phase == "clue" and self.options.redraw and not self.redrawn
        return super()._asker_moves() + ([Redraw(self.asker)] if may_redraw else [])

    def as_listed(self, event: Event) -> Event:
        if isinstance(event, Remove):
            return Remove(tuple(sorted(event.colors, key=COLORS.index)))
        return super().as_listed(event)

    def _after(self, event: Event) -> Self:
        match event:
            case Remove(colors=colors):
                return replace(self, removed=tuple(sorted(colors, key=COLORS.index)), phase="prompt")
            case Prompt(card=card):
                return self._ask(card, self._topic(), range(self.seats))
            case Redraw():
                return replace(self, rows=self.rows[:-1], redrawn=True, phase="prompt")
            case Clue(text=text):
                return self._give_clue(text)
            case Play(seat=seat, color=color):
                state = self._play(seat, color)
                return state._next_question() if state.rows[-1].complete else state
        return self._reveal()

    def _topic(self) -> int:
        if self.options.level is not None:
            return self.options.level
        return (self.asker % 4 if self.options.edition == "chinese" else len(self.rows) % 5) + 1

    def _next_question(self) -> Self:
        if len(self.rows) == self.options.questions:
            return replace(self, asker=self.rows[0].asker, phase="reveal")
        return replace(self, asker=len(self.rows) % self.seats, redrawn=False, phase="prompt")

    def _reveal(self) -> Self:
        """The rows are revealed in order, each by its asker."""
        index = sum(row.face_up for row in self.rows)
        state = self._turn_face_up(index)
        if index + 1 == len(self.rows):
            return replace(state, phase="over")
        return replace(state, asker=self.rows[index + 1].asker)

    def scores(self) -> list[int]:
        return [sum(row.matched for row in self.rows)] * self.seats

    def winners(self) -> list[int]:
        return list(range(self.seats)) if self.over and all(row.matched for row in self.rows) else []

    def grade(self) -> int:
        """The table's rapport: of every two cards in a row, the percentage that agree. It decides nothing."""
        agreed = [one == other for row in self.rows for one, other in combinations(row.colors, 2)]
        return 100 * sum(agreed) // len(agreed)

    def view(self, seat: int | None) -> MatchView:
        return MatchView(**self._seen_by(seat), questions=self.options.questions, removed=self.removed)
