"""A phrase that the lexicon does not list, given word by word."""

import re

from huetable.words.lexicon.concepts import Concept
from huetable.words.lexicon.parts import KINDS
from huetable.words.lexicon.senses import Words, as_written, named, said
from huetable.words.spelling import HAN

#: What stands between the words, so that no reader takes them for a translation of the whole.
JOINT = " + "
MOST_WORDS = 4
#: Words or Chinese characters, the small ones too.
_MOST_UNITS = 12
_HAN = re.compile(f"[{HAN}]")
_UNIT = re.compile(f"[{HAN}]|[^\\s{HAN},،+&-]+")
#: In English, the head comes before these: "cup of tea".
_LINKS = {"of", "in", "on", "with", "for"}
_SMALL_WORDS = _LINKS | {"a", "an", "the", "and", "的", "和", "与", "與", "و", "با", "در"}


def word_by_word(text: str) -> Words:
    """In the languages other than its own, or in none if any word of it is unknown.

    >>> word_by_word("banana elephant")["zh-Hans"], word_by_word("banana blorp")
    ('香蕉 + 大象', {})
    """
    units = _UNIT.findall(text.casefold())
    found = _read(units, MOST_WORDS, lone=len(units) > 2) if len(units) <= _MOST_UNITS else None
    if not found or len(found) < 2:
        return {}
    own = as_written(text)
    return (
        joined([said(each) for each in found], head_first="fa" in own or not _LINKS.isdisjoint(units)) | own
    )


def joined(words: list[Words], *, head_first: bool) -> Words:
    """In each language's order: the head begins a Persian phrase, and ends an English or a Chinese one."""
    return {
        language: JOINT.join(
            each[language] for each in words[:: 1 if head_first == (language == "fa") else -1]
        )
        for language in words[0]
    }


def _read(units: list[str], most: int, *, lone: bool) -> list[Concept] | None:
    """The longest listed words that spell `units`. A lone character means too many things to take two."""
    if not units:
        return []
    for size in range(len(units) if most else 0, 0, -1):
        word, rest = ("" if _HAN.match(units[0]) else " ").join(units[:size]), units[size:]
        is_lone = bool(_HAN.fullmatch(word))
        # At the end it is mostly a suffix: 漫画家 is no house.
        unsure = is_lone and not (lone and (rest or word in KINDS))
        if unsure or word in _SMALL_WORDS or not (meant := named(word)):
            continue
        if (others := _read(rest, most - 1, lone=lone and not is_lone)) is not None:
            return [meant[0], *others]
    return _read(units[1:], most, lone=lone) if units[0] in _SMALL_WORDS else None
