"""A race's options."""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from huetable.games.errors import MalformedError
from huetable.games.mixer import Mode
from huetable.games.protocol import Options, RawOptions

Byte = Annotated[int, Meta(ge=0, le=255)]
Formula = Literal["de76", "de2000"]


class Swatch(Struct, frozen=True, forbid_unknown_fields=True):
    """A round's target."""

    color: tuple[Byte, Byte, Byte]
    mode: Mode
    label: Annotated[str, Meta(max_length=80)] | None = None


class RaceOptions(Options, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=20)] = 5
    mode: Literal["rgb", "cmy", "both"] = "rgb"
    #: In place of `rounds` and `mode`.
    targets: Annotated[tuple[Swatch, ...], Meta(min_length=1, max_length=100)] | None = None
    formula: Formula = "de76"
    leader_mixes: bool = True
    pace: Literal["together", "own"] = "together"

    @classmethod
    def read(cls, raw: RawOptions) -> Self:
        options = super().read(raw)
        if options.pace == "own" and options.leader_mixes:
            raise MalformedError("bad_option", "A race at its own pace needs `leader_mixes` to be false.")
        return options

    @property
    def length(self) -> int:
        return len(self.targets) if self.targets else self.rounds

    def random_mode(self, index: int) -> Mode:
        """
        >>> [RaceOptions(mode="both").random_mode(index) for index in range(3)]
        ['rgb', 'cmy', 'rgb']
        """
        if self.mode == "both":
            return "cmy" if index % 2 else "rgb"
        return self.mode


def is_homework(options: RawOptions) -> bool:
    return options.get("pace") == "own"
