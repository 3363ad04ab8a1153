"""What a race is at either pace: targets, sliders, and a sheet of marks."""

from collections.abc import Callable, Container
from typing import Self, cast

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.mixer import SLIDER_MAX, Mode, Triple, mix
from huetable.games.protocol import put
from huetable.games.race.events import Target
from huetable.games.race.options import RaceOptions, Swatch
from huetable.games.race.scoring import Marked, mark
from huetable.games.race.view import SheetRound


class Course(Struct, frozen=True):
    options: RaceOptions
    #: A lesson's, or those that chance has chosen so far.
    targets: tuple[Swatch, ...]
    #: For each round, by seat.
    marks: tuple[dict[int, Marked], ...]
    #: The seats whose mixes a record leaves out.
    withheld: frozenset[int] = frozenset()

    @classmethod
    def of(cls, options: RaceOptions) -> Self:
        return cls(options, options.targets or (), ({},) * options.length)

    def mode(self, index: int) -> Mode:
        return self.targets[index].mode if index < len(self.targets) else self.options.random_mode(index)

    def random_target(self, below: Callable[[int], int]) -> Target:
        return Target(tuple(below(SLIDER_MAX[self.mode(len(self.targets))] + 1) for _ in range(3)))

    def with_target(self, chance: Target) -> Self:
        mode = self.mode(len(self.targets))
        return replace(self, targets=(*self.targets, Swatch(mix(mode, cast(Triple, chance.sliders)), mode)))

    def with_mixes(self, index: int, mixes: dict[int, Triple | None]) -> Self:
        target, formula = self.targets[index], self.options.formula
        marks = {seat: mark(target, sliders, formula) for seat, sliders in mixes.items() if sliders}
        return replace(self, marks=put(self.marks, index, self.marks[index] | marks))

    def without(self, seat: int) -> Self:
        return replace(self, withheld=self.withheld | {seat})

    def points(self, index: int, seat: int) -> int:
        return one.points if (one := self.marks[index].get(seat)) else 0

    def sheet(self, rounds: int, seats: int, shown: Container[int], *, sliders: bool) -> list[SheetRound]:
        """The first `rounds`, with the marks of the seats that are `shown`."""
        rows = []
        for target, marks in zip(self.targets[:rounds], self.marks, strict=False):
            row = [marks.get(seat) if seat in shown else None for seat in range(seats)]
            settings = [one.sliders if one else None for one in row] if sliders else None
            rows.append(
                SheetRound(target, [(one.delta_e, one.points) if one else None for one in row], settings)
            )
        return rows
