"""From a few weighted colors to an order of all 15."""

from collections.abc import Iterable

from huetable.games.match.events import COLORS, Color
from huetable.words.lexicon.concepts import Weights

#: What people reach for when a color is gone from their hand, the nearest first.
_NEAREST: dict[Color, tuple[Color, ...]] = {
    "red": ("pink", "orange", "brown", "purple"),
    "orange": ("yellow", "gold", "red", "brown"),
    "yellow": ("gold", "orange", "lime", "white"),
    "lime": ("teal", "yellow", "sky", "gold"),
    "teal": ("lime", "blue", "sky", "gray"),
    "sky": ("blue", "teal", "white", "silver"),
    "blue": ("sky", "teal", "purple", "black"),
    "purple": ("pink", "blue", "red", "black"),
    "pink": ("red", "purple", "orange", "white"),
    "brown": ("orange", "gold", "black", "red"),
    "black": ("gray", "brown", "blue", "purple"),
    "gray": ("silver", "black", "white", "brown"),
    "white": ("silver", "gray", "sky", "yellow"),
    "silver": ("gray", "white", "gold", "sky"),
    "gold": ("yellow", "orange", "brown", "silver"),
}
#: How much of a color's weight passes to each of its nearest.
_SPILL = (0.25, 0.1, 0.04, 0.02)


def ranked(weights: Weights) -> list[Color]:
    """All 15 colors, the likeliest first. Without yellow, a banana is gold before it is brown:

    >>> ranked({"yellow": 9, "brown": 1})[:2]
    ['yellow', 'gold']
    """
    worth = dict.fromkeys(COLORS, 0.0) | weights
    for color, weight in weights.items():
        for near, share in zip(_NEAREST[color], _SPILL, strict=True):
            worth[near] += weight * share
    first = max(weights, key=weights.__getitem__)
    return sorted(COLORS, key=lambda color: (color != first, -worth[color]))


def blend(parts: Iterable[tuple[Weights, float]]) -> Weights:
    """Several sets of weights as one, each by its share."""
    blended: Weights = {}
    for weights, share in parts:
        for color, weight in weights.items():
            blended[color] = blended.get(color, 0) + weight * share
    return blended
