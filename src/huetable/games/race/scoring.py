"""How far a mix is from its target, and what that earns."""

from math import floor

from msgspec import Struct

from huetable.games.mixer import POINTS_A_ROUND, THRESHOLD, Triple, color, mix
from huetable.games.race.options import Formula, Swatch

POINTS_A_DELTA_E = 4
#: Far more than a page shows, and half as long in JSON as a whole float.
DECIMALS = 9


class Marked(Struct, frozen=True):
    sliders: Triple
    delta_e: float
    points: int


def points(delta_e: float) -> int:
    """
    >>> [points(delta_e) for delta_e in (0, 3, 3.01, 10, 52.75, 52.76, 99)]
    [200, 200, 199, 172, 1, 0, 0]
    """
    return max(0, min(POINTS_A_ROUND, floor(POINTS_A_ROUND - POINTS_A_DELTA_E * (delta_e - THRESHOLD))))


def mark(target: Swatch, sliders: Triple, formula: Formula) -> Marked:
    mixed = color(mix(target.mode, sliders))
    delta_e = color(target.color).delta_e(mixed, method=formula.removeprefix("de"), space="lab-d65")
    return Marked(sliders, round(delta_e, DECIMALS), points(delta_e))
