"""The clue referee. It checks every language, whatever the page's is."""

import re
from collections.abc import Callable, Iterable

from huetable.games.match.options import Referee
from huetable.games.match.questions import MAX_CLUE_LENGTH
from huetable.words.referee import chinese, english, persian, signs
from huetable.words.referee.finding import Finding
from huetable.words.spelling import HALF_SPACE, HAN, Folded
from huetable.words.verdict import Reason, Verdict

MAX_WORDS = 3
MAX_CHINESE_CHARACTERS = 8

_Check = Callable[[Folded], Finding | None]
_NAMES: list[_Check] = [english.find_name, chinese.find_name, persian.find_name]
_HOMOPHONES: list[_Check] = [english.find_homophone, chinese.find_homophone, persian.find_homophone]
_OUTRIGHT: dict[Reason, list[_Check]] = {
    "color_code": [signs.find_code],
    "color_symbol": [signs.find_shape],
    "color_name": _NAMES,
}
_MESSAGES: dict[Reason, str] = {
    "empty": "The clue is empty.",
    "too_long": f"A clue has at most {MAX_CLUE_LENGTH} characters.",
    "too_many_words": (
        f"A clue is one word, or a name of up to {MAX_WORDS} words "
        f"or {MAX_CHINESE_CHARACTERS} Chinese characters."
    ),
    "color_name": "“{part}” names a color: {color}.",
    "homophone": "“{part}” sounds like {color}. To allow that, the table can choose the referee `names`.",
    "color_code": "“{part}” is a color code.",
    "color_symbol": "“{part}” shows a color: {color}.",
}
_HAN = re.compile(f"[{HAN}]")
#: Hyphens, apostrophes, full stops and half-spaces join; these divide.
_BETWEEN_WORDS = re.compile(f"[ ,;:/|_+!?、。،؛؟—{HAN}]+")
#: In a hyphenated name such as "jack-in-the-box", these are not counted.
_LITTLE_WORDS = {"and", "in", "me", "of", "on", "the", "to"}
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
    if not _counts_as_one(folded.text):
        return _refusal("too_many_words")
    if mode == "strict" and (found := _first(_HOMOPHONES, folded)):
        return _refusal("homophone", found)
    return Verdict(legal=True)


def has_color(name: str) -> bool:
    """Whether a player's name has a color's name in it, in any language.

    >>> has_color("Goldie"), has_color("MrRed"), has_color("Fred")
    (True, True, False)
    """
    return any(_first(_NAMES, _opening(spelling)) for spelling in (name, _HUMP.sub(" ", name)))


def color_in(text: str) -> Finding | None:
    """The first color that `text` gives outright: by its code, a symbol or its name."""
    return _first((check for checks in _OUTRIGHT.values() for check in checks), _opening(text))


def _opening(text: str) -> Folded:
    """No name or clue is anywhere near this long, so the rest need not be read."""
    return Folded.of(text[: 4 * MAX_CLUE_LENGTH])


def _first(checks: Iterable[_Check], folded: Folded) -> Finding | None:
    return next(filter(None, (check(folded) for check in checks)), None)


def _counts_as_one(text: str) -> bool:
    characters = len(_HAN.findall(text))
    words = [word for word in _BETWEEN_WORDS.split(text) if any(map(str.isalnum, word))]
    count = sum(word not in _AFFIXES for word in words) + (characters > 0)
    return max([count, *map(_joined_words, words)]) <= MAX_WORDS and characters <= MAX_CHINESE_CHARACTERS


def _joined_words(word: str) -> int:
    """Hyphens and full stops make one name of its words, but not of a sentence."""
    return sum(piece not in _LITTLE_WORDS for piece in _LONG_PIECE.findall(word.replace(HALF_SPACE, "")))


def _refusal(reason: Reason, found: Finding | None = None) -> Verdict:
    part, color = found or (None, None)
    return Verdict(False, reason, part, color, _MESSAGES[reason].format(part=part, color=color))
