"""The rounds of a race: a target, everyone's mix, the reveal, and the leader's `next`."""

from collections.abc import Callable, Sequence
from typing import Self, cast

from msgspec.structs import replace

from huetable.games.mixer import SLIDER_MAX, Mode, Triple, mix, valid_sliders
from huetable.games.protocol import Chance, Event, Move, Odds, RawOptions, State, best
from huetable.games.race.events import Close, HandedIn, Lead, Mix, Next, Skip, Target
from huetable.games.race.options import RaceOptions, Swatch
from huetable.games.race.scoring import Marked, mark
from huetable.games.race.view import RaceView, SheetRound


class Race(State, frozen=True, kw_only=True):
    options: RaceOptions
    leader: int = 0
    #: The round, from 0, and its target, unless chance has still to choose it.
    index: int = 0
    target: Swatch | None = None
    #: What each seat has handed in. None is a skip.
    handed_in: dict[int, Triple | None]
    #: By seat, once the round has closed.
    mixes: list[Marked | None] | None = None
    sheet: tuple[SheetRound, ...] = ()
    totals: tuple[int, ...]
    ended: bool = False
    #: The seats whose mixes a record leaves out.
    withheld: frozenset[int] = frozenset()

    @classmethod
    def start(cls, seats: int, options: RawOptions) -> Self:
        return cls(seats=seats, options=RaceOptions.read(options), handed_in={}, totals=(0,) * seats)._begin(
            0
        )

    @property
    def over(self) -> bool:
        return self.ended

    @property
    def stage(self) -> tuple[int, bool]:
        return self.index, self.mixes is None

    @property
    def racers(self) -> range:
        """Whoever leads later, it is seat 0 that sits out."""
        return range(0 if self.options.leader_mixes else 1, self.seats)

    @property
    def mode(self) -> Mode:
        return self.target.mode if self.target else self.options.random_mode(self.index)

    def odds(self) -> Odds:
        return {} if self.target else {Target(()): 1}

    def filled_in(self, chance: Chance, below: Callable[[int], int]) -> Chance:
        return Target(tuple(below(SLIDER_MAX[self.mode] + 1) for _ in range(3)))

    def legal(self, seat: int) -> Sequence[Move]:
        if self.ended or self.target is None:
            return ()
        if self.mixes is not None:
            return [Next(seat)] if seat == self.leader else ()
        mixing = [Mix(seat, ()), Skip(seat)] if seat in self.racers and seat not in self.handed_in else []
        return [*mixing, Close(seat)] if seat == self.leader else mixing

    def awaited(self) -> list[int]:
        if self.target is None or self.mixes is not None:
            return self.waiting()
        return [seat for seat in self.racers if seat not in self.handed_in]

    def as_listed(self, event: Event) -> Event:
        if isinstance(event, HandedIn):
            return Skip(event.seat)
        return replace(event, sliders=()) if isinstance(event, Mix | Target) else event

    def allows(self, event: Event) -> bool:
        if isinstance(event, Lead):
            return not self.ended and event.seat in range(self.seats)
        if isinstance(event, Mix | Target) and valid_sliders(self.mode, event.sliders) is None:
            return False
        return super().allows(self.as_listed(event))

    def _after(self, event: Event) -> Self:
        match event:
            case Target(sliders=sliders):
                return replace(self, target=Swatch(mix(self.mode, cast(Triple, sliders)), self.mode))
            case Mix(seat=seat, sliders=sliders):
                return self._hand_in(seat, cast(Triple, sliders))
            case Skip(seat=seat):
                return self._hand_in(seat, None)
            case HandedIn(seat=seat):
                return replace(self, withheld=self.withheld | {seat})._hand_in(seat, None)
            case Close():
                return self._close()
            case Lead(seat=seat):
                return replace(self, leader=seat)
        is_last = self.index + 1 == self.options.length
        return replace(self, ended=True) if is_last else self._begin(self.index + 1)

    def _begin(self, index: int) -> Self:
        target = self.options.targets[index] if self.options.targets else None
        return replace(self, index=index, target=target, handed_in={}, mixes=None)

    def _hand_in(self, seat: int, sliders: Triple | None) -> Self:
        race = replace(self, handed_in={**self.handed_in, seat: sliders})
        return race if race.awaited() else race._close()

    def _close(self) -> Self:
        assert self.target is not None
        handed_in = map(self.handed_in.get, range(self.seats))
        mixes = [
            mark(self.target, sliders, self.options.formula) if sliders else None for sliders in handed_in
        ]
        totals = tuple(
            total + (one.points if one else 0) for total, one in zip(self.totals, mixes, strict=True)
        )
        marks = [(one.delta_e, one.points) if one else None for one in mixes]
        return replace(self, mixes=mixes, totals=totals, sheet=(*self.sheet, SheetRound(self.target, marks)))

    def scores(self) -> list[int]:
        return list(self.totals)

    def winners(self) -> list[int]:
        return best(self.racers, self.totals.__getitem__) if self.ended else []

    def in_replay(self, seat: int | None) -> RaceView | None:
        """A replay goes from reveal to reveal, where no seat has a secret."""
        return None if self.mixes is None else self.view(None)

    def view(self, seat: int | None) -> RaceView:
        closed = self.mixes is not None
        return RaceView(
            round=self.index + 1,
            rounds=self.options.length,
            leader=self.leader,
            racers=list(self.racers),
            target=self.target,
            done=list(self.handed_in),
            mine=None if closed or seat is None else self.handed_in.get(seat),
            mixes=self.mixes,
            scores=[None if at in self.withheld else total for at, total in enumerate(self.totals)],
            winners=self.winners(),
            sheet=list(self.sheet) if self.ended or (closed and seat == self.leader) else None,
        )
