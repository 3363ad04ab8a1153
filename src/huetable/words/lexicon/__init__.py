"""Which colors a word brings to mind, in any of our languages. The data is model-labelled."""

import re
from functools import lru_cache

from msgspec import Struct

from huetable.games.match.events import COLORS, Color
from huetable.games.match.questions import MAX_CLUE_LENGTH
from huetable.words.lexicon.compounds import colors_of
from huetable.words.lexicon.concepts import Culture, Weights, concepts, key
from huetable.words.lexicon.guesses import lookalikes, misspelled
from huetable.words.lexicon.parts import entry, parts
from huetable.words.lexicon.shades import blend, ranked
from huetable.words.referee import color_in
from huetable.words.spelling import HAN, PERSIAN, fold

_SURE_SHARE = 0.45
_GREEN: Weights = {"lime": 6, "teal": 4}
#: Names that point to another card than the color within them does.
_SHADE_NAMES: dict[Color, str] = {
    "sky": "(sky|light|baby|pale)blue|[浅淡天粉]蓝|ابی(اسمانی|روشن|کمرنگ)",
    "lime": "(lime|light|neon|yellow)green|[柠浅淡嫩草黄]绿|سبز(لیمویی|روشن|کمرنگ|فسفری)",
    "teal": "(dark|blue|deep|forest)green|[青深墨蓝]绿|سبز(ابی|تیره|پررنگ)",
}
_CULTURES: dict[Culture, re.Pattern[str]] = {"zh": re.compile(f"[{HAN}]"), "fa": re.compile(f"[{PERSIAN}]")}


class Reading(Struct, frozen=True):
    #: All 15, the likeliest first.
    colors: tuple[Color, ...]
    #: False when it is a guess.
    known: bool
    #: Out of ten people, how many would play each color.
    weights: Weights


def read(text: str) -> Reading:
    """The colors that `text` brings to mind, for those who speak its language.

    >>> read("Bananas").colors[0], read("香蕉").colors[0], read("qzxv").known
    ('yellow', 'yellow', False)
    """
    return _read(text.strip()[:MAX_CLUE_LENGTH])


def knows(text: str) -> bool:
    """Whether the bots know a word, or would have to guess."""
    return read(text).known


@lru_cache(maxsize=1024)
def _read(text: str) -> Reading:
    weights, known = _weigh(text)
    return Reading(tuple(ranked(weights)), known, blend([(weights, 10 / sum(weights.values()))]))


def _weigh(text: str) -> tuple[Weights, bool]:
    culture: Culture = next((name for name, script in _CULTURES.items() if script.search(fold(text))), "en")
    if stated := _stated_color(text, alone=True):
        return stated, True
    if concept := concepts().get(text) or entry(text):
        return concept.weights(culture), True
    if stated := _stated_color(text, alone=False):
        return stated, True
    found, _, whole = parts(text)
    meant = misspelled(text)
    if found and not meant:
        weights = colors_of(found, culture)
        # Parts that pull in several directions leave it a guess.
        return weights, whole and max(weights.values()) >= _SURE_SHARE * sum(weights.values())
    return blend((concept.weights(culture), 1) for concept in meant or lookalikes(text)), False


def _stated_color(text: str, *, alone: bool) -> Weights | None:
    """The color that a clue names, as it may when the referee is off: on its own, or among other words."""
    word = key(text).removesuffix("色")
    if word in COLORS:
        return {COLORS[COLORS.index(word)]: 10}
    match = re.fullmatch if alone else re.search
    for color, pattern in _SHADE_NAMES.items():
        if match(pattern, word):
            return {color: 10}
    found = color_in(text)
    if not found or not found.color or (alone and key(found.part).removesuffix("色") != word):
        return None
    return _GREEN if found.color == "green" else {found.color: 10}
