"""A race together: a target, everyone's mix, and the reveal."""

from collections.abc import Callable
from typing import Self, cast

from msgspec.structs import replace

from huetable.games.mixer import Triple, valid_sliders
from huetable.games.protocol import Chance, Event, Move, Odds
from huetable.games.race.course import Course
from huetable.games.race.events import HandedIn, Mix, Target
from huetable.games.race.options import Swatch
from huetable.games.race.view import RaceView
from huetable.games.rounds import Rounds, Skip


class Race(Rounds[Triple], frozen=True, kw_only=True):
    course: Course

    @property
    def players(self) -> range:
        """Whoever leads later, it is seat 0 that sits out."""
        return range(0 if self.course.options.leader_mixes else 1, self.seats)

    @property
    def target(self) -> Swatch | None:
        return self.course.targets[self.index] if self.index < len(self.course.targets) else None

    def odds(self) -> Odds:
        return {} if self.target else {Target(()): 1}

    def filled_in(self, chance: Chance, below: Callable[[int], int]) -> Chance:
        return self.course.random_target(below)

    def _choices(self, seat: int) -> list[Move]:
        return [Mix(seat, ())]

    def _index(self, seat: int | None) -> int:
        """The round that this seat is in."""
        return self.index

    def allows(self, event: Event) -> bool:
        if isinstance(event, Mix | Target):
            index = self._index(event.seat) if isinstance(event, Mix) else len(self.course.targets)
            is_valid = valid_sliders(self.course.mode(index), event.sliders) is not None
            return is_valid and super().allows(replace(event, sliders=()))
        # A mix that is withheld may come wherever a skip may.
        return super().allows(Skip(event.seat) if isinstance(event, HandedIn) else event)

    def _after(self, event: Event) -> Self:
        match event:
            case Target():
                return replace(self, course=self.course.with_target(event))
            case Mix(seat=seat, sliders=sliders):
                return self._answered(seat, cast(Triple, sliders))
            case HandedIn(seat=seat):
                return replace(self, course=self.course.without(seat))._answered(seat, None)
        return super()._after(event)

    def _marked(self) -> tuple[Self, list[int]]:
        course = self.course.with_mixes(self.index, self.answers)
        return replace(self, course=course), [course.points(self.index, seat) for seat in range(self.seats)]

    def view(self, seat: int | None) -> RaceView:
        course, seats, leads = self.course, range(self.seats), seat == self.leader
        return RaceView(
            round=self.index + 1,
            rounds=self.length,
            leader=self.leader,
            racers=list(self.players),
            target=self.target,
            done=list(self.answers),
            mine=None if self.closed or seat is None else self.answers.get(seat),
            mixes=list(map(course.marks[self.index].get, seats)) if self.closed else None,
            scores=[None if at in course.withheld else self.totals[at] for at in seats],
            winners=self.winners(),
            sheet=course.sheet(self.index + self.closed, self.seats, seats, sliders=leads)
            if leads or self.ended
            else None,
        )
