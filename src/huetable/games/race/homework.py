"""A race at each racer's own pace. Chance chooses all the targets first, and only the leader ends it."""

from collections.abc import Sequence
from typing import Self

from msgspec import field
from msgspec.structs import replace

from huetable.games.mixer import Triple
from huetable.games.protocol import Move, Odds, put
from huetable.games.race.events import Mix, Target
from huetable.games.race.rules import Race
from huetable.games.race.view import OwnPace, RaceView
from huetable.games.rounds import Finish, Skip


class Homework(Race, frozen=True, kw_only=True):
    #: How many targets each seat has mixed or skipped.
    progress: dict[int, int] = field(default_factory=dict)

    def _index(self, seat: int | None) -> int:
        return 0 if seat is None else self.progress.get(seat, 0)

    def _is_awaited(self, seat: int | None) -> bool:
        return not self.ended and seat in self.players and self._index(seat) < len(self.course.targets)

    def odds(self) -> Odds:
        return {Target(()): 1} if len(self.course.targets) < self.length else {}

    def legal(self, seat: int) -> Sequence[Move]:
        if self.ended or self.odds():
            return ()
        own: list[Move] = [Mix(seat, ()), Skip(seat)] if self._is_awaited(seat) else []
        return [*own, Finish(seat)] if seat == self.leader and self.players else own

    def awaited(self) -> list[int]:
        return list(filter(self._is_awaited, self.waiting()))

    def _answered(self, seat: int, answer: Triple | None) -> Self:
        index = self._index(seat)
        course = self.course.with_mixes(index, {seat: answer})
        totals = put(self.totals, seat, self.totals[seat] + course.points(index, seat))
        return replace(self, course=course, totals=totals, progress={**self.progress, seat: index + 1})

    def winners(self) -> list[int]:
        """A pupil's record has only their own mixes, and so cannot say who won."""
        return [] if self.course.withheld else super().winners()

    def in_replay(self, seat: int | None) -> RaceView | None:
        """Only the finished sheet, with as much on it as the record has."""
        return self.view(self.leader) if self.ended else None

    def view(self, seat: int | None) -> RaceView:
        course, seats, index = self.course, range(self.seats), self._index(seat)
        length, leads = self.length, seat == self.leader
        shown = {at for at in self.players if leads or at == seat} - course.withheld
        return RaceView(
            round=min(index + 1, length),
            rounds=length,
            leader=self.leader,
            racers=list(self.players),
            target=course.targets[index] if self._is_awaited(seat) else None,
            done=[at for at in self.players if self._index(at) == length],
            mine=None,
            mixes=None,
            scores=[self.totals[at] if at in shown else None for at in seats],
            winners=self.winners(),
            sheet=course.sheet(length if leads else index, self.seats, shown, sliders=True),
            own_pace=OwnPace(list(map(self._index, seats)), self.ended),
        )
