"""A race at each racer's own pace. Chance chooses all the targets first, and only the leader ends it."""

from collections.abc import Callable, Sequence
from typing import Self, cast

from msgspec import field
from msgspec.structs import replace

from huetable.games.mixer import Triple
from huetable.games.protocol import Chance, Event, Move, Odds, put
from huetable.games.race.course import Course, listed
from huetable.games.race.events import HandedIn, Mix, Target
from huetable.games.race.view import OwnPace, RaceView
from huetable.games.rounds import Finish, Led, Skip


class Homework(Led, frozen=True, kw_only=True):
    course: Course
    #: How many targets each seat has mixed or skipped.
    progress: dict[int, int] = field(default_factory=dict)

    @property
    def players(self) -> range:
        return range(1, self.seats)

    def _index(self, seat: int | None) -> int:
        return 0 if seat is None else self.progress.get(seat, 0)

    def _is_awaited(self, seat: int | None) -> bool:
        return not self.ended and seat in self.players and self._index(seat) < len(self.course.targets)

    def odds(self) -> Odds:
        return {Target(()): 1} if len(self.course.targets) < self.course.options.length else {}

    def filled_in(self, chance: Chance, below: Callable[[int], int]) -> Chance:
        return self.course.random_target(below)

    def legal(self, seat: int) -> Sequence[Move]:
        if self.ended or self.odds():
            return ()
        own: list[Move] = [Mix(seat, ()), Skip(seat)] if self._is_awaited(seat) else []
        return [*own, Finish(seat)] if seat == self.leader and self.players else own

    def awaited(self) -> list[int]:
        return list(filter(self._is_awaited, self.waiting()))

    def allows(self, event: Event) -> bool:
        index = self._index(event.seat) if isinstance(event, Mix) else len(self.course.targets)
        return self.course.fits(event, index) and super().allows(listed(event))

    def _after(self, event: Event) -> Self:
        match event:
            case Target():
                return replace(self, course=self.course.with_target(event))
            case Mix(seat=seat, sliders=sliders):
                return self._answered(seat, cast(Triple, sliders))
            case Skip(seat=seat):
                return self._answered(seat, None)
            case HandedIn(seat=seat):
                return replace(self, course=self.course.without(seat))._answered(seat, None)
        return super()._after(event)

    def _answered(self, seat: int, sliders: Triple | None) -> Self:
        index = self._index(seat)
        course = self.course.with_mixes(index, {seat: sliders})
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
        length, leads = course.options.length, seat == self.leader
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
