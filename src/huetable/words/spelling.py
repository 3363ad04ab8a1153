"""One spelling for the many ways in which a word can be typed."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Self

from msgspec import Struct

HALF_SPACE = "\u200c"
#: Character ranges, for regular expressions.
HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U000323af"
PERSIAN = "\u0621-\u064a\u066e-\u06d3"

_SAME_LETTER = {
    **dict.fromkeys("يىېۍےێ", "ی"),
    **dict.fromkeys("كڪ", "ک"),
    **dict.fromkeys("ةھہەۃ", "ه"),
    "ٱ": "ا",
    # Cyrillic and Greek letters that look like Latin ones, then Chinese forms that no standard folds.
    **dict(zip("авеіјкмнорстухѕԁαβεικνορτυ", "abeijkmhopctyxsdabeikvoptu", strict=True)),
    **dict(zip("緑黒靑⻘⻩椶", "绿黑青青黄棕", strict=True)),
}
#: Letters and symbols by category that draw nothing: the tatweel, Hangul fillers and the blank Braille cell.
_BLANK = "\u0640\u115f\u1160\u2800"
_DRESSED_LATIN = re.compile(r"LATIN (?:\w+ )?LETTER (?:SMALL CAPITAL |DOTLESS )?([A-Z])(?: WITH .*)?$")
_STRAY_HALF_SPACE = re.compile(f"(?<![{PERSIAN}]){HALF_SPACE}")
#: Where the scripts pair characters off in one way in some words and in another way in others: 項鍊 and 鍛鍊.
_SPLIT_BY_WORD = str.maketrans("覆藉炼瞭锺揹馀沈伕钜薰幷衹牴鲶彷讬", "复借链了钟背余沉夫巨熏并只抵鲇仿托")
_HAN_RUN = re.compile(f"[{HAN}]+")


@lru_cache(maxsize=8192)
def _fold_character(char: str) -> str:
    if char == HALF_SPACE:
        return char
    if char.isspace():
        return " "
    if char in "™℠":  # These would otherwise become letters of the word before them.
        return ""
    return "".join(map(_base_letter, unicodedata.normalize("NFKD", char).casefold()))


def _base_letter(char: str) -> str:
    if char in _BLANK or unicodedata.category(char) in ("Mn", "Me", "Cf", "Cc", "Cs"):
        return ""
    if char.isdecimal():
        return str(int(char))
    if latin := _DRESSED_LATIN.search(unicodedata.name(char, "")):
        return latin[1].lower()
    return _SAME_LETTER.get(char, char)


def fold(text: str) -> str:
    """Without case, width, accents, vowel marks or invisible characters, and in Persian letter forms.

    >>> fold("Ｃafé"), fold("كِتـاب")
    ('cafe', 'کتاب')
    """
    return "".join(map(_fold_character, text))


class Folded(Struct, frozen=True):
    """Folded text that remembers where each of its characters was typed."""

    typed: str
    text: str
    origins: tuple[int, ...]

    @classmethod
    def of(cls, typed: str) -> Self:
        origins = tuple(index for index, char in enumerate(typed) for _ in _fold_character(char))
        return cls(typed, fold(typed), origins).without(_STRAY_HALF_SPACE)

    def without(self, pattern: re.Pattern[str]) -> Self:
        dropped = {index for found in pattern.finditer(self.text) for index in range(*found.span())}
        kept = [index for index in range(len(self.text)) if index not in dropped]
        text = "".join(self.text[index] for index in kept)
        return type(self)(self.typed, text, tuple(self.origins[index] for index in kept))

    def translated(self, table: dict[int, int]) -> Self:
        return type(self)(self.typed, self.text.translate(table), self.origins)

    def as_typed(self, start: int, end: int) -> str:
        """What was typed for `text[start:end]`, with the marks on its last letter."""
        stop = self.origins[end - 1] + 1
        while stop < len(self.typed) and unicodedata.category(self.typed[stop]) == "Mn":
            stop += 1
        return self.typed[self.origins[start] : stop]


@cache
def _converter(direction: str) -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC(direction).convert
    return convert


def simplified(text: str) -> str:
    """Traditional Chinese as Simplified, character for character.

    >>> simplified("效率與長城")
    '效率与长城'
    """
    return _converted(text, "tw2s")


def traditional(text: str) -> str:
    """The other way, as written in Taiwan.

    >>> traditional("头发")
    '頭髮'
    """
    return _converted(text, "s2tw")


@lru_cache(maxsize=16384)
def in_either_script(char: str) -> str:
    """One form for a Chinese character and all that it is written as, whatever word it stands in.

    >>> in_either_script("髮") == in_either_script("發") == in_either_script("发")
    True
    """
    # Twice, since 麼 becomes 么, which is also Taiwan's form of 幺.
    return simplified(simplified(char)).translate(_SPLIT_BY_WORD)


def _converted(text: str, direction: str) -> str:
    def convert(run: re.Match[str]) -> str:
        converted = _converter(direction)(run[0])
        return converted if len(converted) == len(run[0]) else run[0]

    return _HAN_RUN.sub(convert, text)
