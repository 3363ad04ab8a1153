"""The clue referee. It checks every language, whatever the page's is."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from huetable.games.match.options import Referee
from huetable.games.match.questions import MAX_CLUE_LENGTH
from huetable.words.referee import chinese, english, persian, signs
from huetable.words.referee.finding import Finding
from huetable.words.spelling import HALF_SPACE, HAN, Folded
from huetable.words.verdict import Reason, Verdict

MAX_WORDS = 3
MAX_CHINESE_CHARACTERS = 8
#: No name or clue is anywhere near this long, so the rest need not be read.
_MOST_READ = 4 * MAX_CLUE_LENGTH

_Check = Callable[[Folded], Finding | None]
_NAMES: list[_Check] = [english.find_name, chinese.find_name, persian.find_name]
_HOMOPHONES: list[_Check] = [english.find_homophone, chinese.find_homophone, persian.find_homophone]
_OUTRIGHT: dict[Reason, list[_Check]] = {
    "color_code": [signs.find_code],
    "color_symbol": [signs.find_shape],
    "color_name": _NAMES,
}
_MESSAGES: dict[Reason, str] = {
    "empty": "The clue has no word in it.",
    "too_long": f"A clue has at most {MAX_CLUE_LENGTH} characters.",
    "too_many_words": (
        f"A clue is one word, or a name of up to {MAX_WORDS} words "
        f"or {MAX_CHINESE_CHARACTERS} Chinese characters."
    ),
    "color_name": "“{part}” names a color: {color}.",
    "homophone": "“{part}” sounds like {color}. The table may allow it, as the referee `names` does.",
    "color_code": "“{part}” is a color code.",
    "color_symbol": "“{part}” shows a color: {color}.",
}
_HAN = re.compile(f"[{HAN}]")
#: Hyphens, apostrophes, full stops and half-spaces join; these divide.
_BETWEEN_WORDS = re.compile(f"[ ,;:/|_+!?、。،؛؟—{HAN}]+")
#: These are not counted in a name such as "Lord of the Rings" or "jack-in-the-box".
_SMALL_WORDS = {
    "a",
    "an",
    "and",
    "at",
    "by",
    "de",
    "for",
    "from",
    "in",
    "me",
    "of",
    "on",
    "the",
    "to",
    "with",
}
_SMALL_WORDS |= {"و", "در", "از", "با", "به", "بر", "را"}
_DESCRIPTION = re.compile(r"\s*[Aa]n? +[a-z]")
_LONG_PIECE = re.compile(r"[^\W\d]{2,}")
#: Where a capital starts a word in a name such as "MrRed".
_HUMP = re.compile(r"(?<=[A-Za-z])(?=[A-Z][a-z]{2})|(?<=[a-z]{3})(?=[A-Z])")
#: Persian affixes, which people often set off with a full space.
_AFFIXES = {"ها", "های", "هایی", "ی", "ای", "می", "تر", "ترین"}


def judge(text: str, mode: Referee = "strict") -> Verdict:
    """Whether `text` is a legal clue, and if not, which part offends.

    >>> judge("hundred").legal
    True
    >>> judge("Blueberry").message
    '“Blue” names a color: blue.'
    """
    if len(text) > MAX_CLUE_LENGTH:
        return _refusal("too_long" if text.strip() else "empty")
    folded = Folded.of(text)
    if not folded.text.strip():
        return _refusal("empty")
    if mode == "off":
        return Verdict(legal=True)
    for reason, checks in _OUTRIGHT.items():
        if found := _first(checks, folded):
            return _refusal(reason, found)
    if not any(map(_says_something, folded.text)):
        return _refusal("empty")
    if not _counts_as_one(folded):
        return _refusal("too_many_words")
    if mode == "strict" and (found := _first(_HOMOPHONES, folded)):
        return _refusal("homophone", found)
    return Verdict(legal=True)


def has_color(name: str) -> bool:
    """Whether a player's name has a color's name in it, in any language.

    >>> has_color("Goldie"), has_color("MrRed"), has_color("Fred")
    (True, True, False)
    """
    name = name[:_MOST_READ]
    return any(_first(_NAMES, Folded.of(spelling)) for spelling in (name, _HUMP.sub(" ", name)))


def color_in(text: str) -> Finding | None:
    """The first color that `text` gives outright: by its code, a symbol or its name."""
    return _first((check for checks in _OUTRIGHT.values() for check in checks), Folded.of(text[:_MOST_READ]))


def _first(checks: Iterable[_Check], folded: Folded) -> Finding | None:
    return next(filter(None, (check(folded) for check in checks)), None)


def _says_something(char: str) -> bool:
    """A letter, a digit, or a sign such as 🍎, $ or ∞. Punctuation alone is no clue."""
    kind = unicodedata.category(char)
    return kind[0] in "LN" or kind in ("So", "Sc", "Cn") or (kind == "Sm" and not char.isascii())


def _counts_as_one(folded: Folded) -> bool:
    characters = len(_HAN.findall(folded.text))
    words = [word for word in _BETWEEN_WORDS.split(folded.text) if any(map(str.isalnum, word))]
    words = [word for word in words if word not in _AFFIXES]
    # "A Hard Day's Night" and "a tale of two cities" are titles, but "a big fire truck" is a description.
    described = _DESCRIPTION.match(folded.typed) and _SMALL_WORDS.isdisjoint(words[1:])
    count = sum(bool(described) or word not in _SMALL_WORDS for word in words) + (characters > 0)
    return max([count, *map(_joined_words, words)]) <= MAX_WORDS and characters <= MAX_CHINESE_CHARACTERS


def _joined_words(word: str) -> int:
    """Hyphens and full stops make one name of its words, but not of a sentence."""
    return sum(piece not in _SMALL_WORDS for piece in _LONG_PIECE.findall(word.replace(HALF_SPACE, "")))


def _refusal(reason: Reason, found: Finding | None = None) -> Verdict:
    part, color = found or (None, None)
    return Verdict(False, reason, part, color, _MESSAGES[reason].format(part=part, color=color))
