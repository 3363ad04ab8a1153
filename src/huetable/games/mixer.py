"""Color Mixer. The browser has these rules too, since it must play without a server."""

from collections.abc import Sequence
from math import dist
from typing import TYPE_CHECKING, Any, Literal, Self, cast

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.errors import IllegalError
from huetable.games.protocol import Event, Game, Move, Odds, Options, RawOptions, State, View
from huetable.games.registry import register

if TYPE_CHECKING:
    from coloraide import Color

Mode = Literal["rgb", "cmy"]
Triple = tuple[int, int, int]

THRESHOLD = 3.0
POINTS_A_ROUND = 200
ATTEMPTS = 2
SLIDER_MAX: dict[Mode, int] = {"rgb": 255, "cmy": 100}


class Check(Move, frozen=True):
    # Sliders that are not three integers are ignored, so any value is well-formed.
    sliders: Any = None


class Restart(Move, frozen=True):
    pass


class Target(Struct, frozen=True):
    name: str
    mode: Mode
    solution: Triple


TARGETS = (
    Target("Signal Orange", "rgb", (255, 128, 0)),
    Target("Ideal Green", "cmy", (80, 20, 60)),
    Target("Electric Cyan", "rgb", (0, 229, 255)),
    Target("Ideal Violet", "cmy", (50, 80, 20)),
    Target("Screen Magenta", "rgb", (255, 0, 179)),
)


def mix(mode: Mode, sliders: Triple) -> Triple:
    """The sRGB bytes that the sliders make.

    >>> mix("cmy", (30, 70, 90))
    (179, 77, 26)
    """
    if mode == "rgb":
        return sliders
    red, green, blue = ((255 * (100 - percent) + 50) // 100 for percent in sliders)
    return red, green, blue


def color(srgb: Triple) -> "Color":
    from coloraide import Color  # Slow to import, and most commands never need it.

    return Color("srgb", [byte / 255 for byte in srgb])


def cielab(srgb: Triple) -> list[float]:
    """CIELAB under D65, with no adaptation to D50."""
    return color(srgb).convert("lab-d65").coords()


def delta_e(target: Target, sliders: Triple) -> float:
    """Delta E 1976 between a target and a mix."""
    return dist(cielab(mix(target.mode, target.solution)), cielab(mix(target.mode, sliders)))


def valid_sliders(mode: Mode, sliders: object) -> Triple | None:
    match sliders:
        case [a, b, c] if all(type(value) is int and 0 <= value <= SLIDER_MAX[mode] for value in (a, b, c)):
            return cast(Triple, (a, b, c))
    return None


class MixerView(View, frozen=True, kw_only=True, tag="mixer"):
    round: int
    target: str
    mode: Mode
    score: int
    attempts_left: int
    locked: bool
    finished: bool


class Mixer(State, frozen=True, kw_only=True):
    passed: int = 0
    signatures: frozenset[Triple] = frozenset()

    @property
    def locked(self) -> bool:
        return len(self.signatures) == ATTEMPTS

    @property
    def finished(self) -> bool:
        return self.passed == len(TARGETS)

    @property
    def over(self) -> bool:
        return self.locked or self.finished

    def odds(self) -> Odds:
        return {}

    def legal(self, seat: int) -> Sequence[Move]:
        return ()  # Sixteen million mixes make no useful list.

    def apply(self, event: Event) -> Self:
        match event:
            case Restart(seat=0):
                return replace(self, passed=0, signatures=frozenset())
            case Check(seat=0):
                return self if self.over else self._check(event.sliders)
        raise IllegalError("illegal_move", "The mixer has only `check` and `restart`, by seat 0.")

    def _check(self, raw: object) -> Self:
        target = TARGETS[self.passed]
        sliders = valid_sliders(target.mode, raw)
        if sliders is None:
            return self
        if delta_e(target, sliders) <= THRESHOLD:
            return replace(self, passed=self.passed + 1, signatures=frozenset())
        return replace(self, signatures=self.signatures | {sliders})

    def scores(self) -> list[int]:
        return [POINTS_A_ROUND * self.passed]

    def winners(self) -> list[int]:
        return [0] if self.finished else []

    def view(self, seat: int | None) -> MixerView:
        index = min(self.passed, len(TARGETS) - 1)
        return MixerView(
            round=index + 1,
            target=TARGETS[index].name,
            mode=TARGETS[index].mode,
            score=self.scores()[0],
            attempts_left=ATTEMPTS - len(self.signatures),
            locked=self.locked,
            finished=self.finished,
        )


def _setup(seats: int, options: RawOptions) -> Mixer:
    Options.read(options)
    return Mixer(seats=seats)


MIXER = register(
    Game(
        "mixer",
        min_seats=1,
        max_seats=1,
        has_secrets=False,
        setup=_setup,
        events=(Check, Restart),
        view=MixerView,
    )
)
