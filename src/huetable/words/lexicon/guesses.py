"""Colors for a word that the lexicon does not know. The same word always gets the same."""

import re
from collections.abc import Callable, Iterator
from string import ascii_lowercase
from zlib import crc32

from huetable.words.lexicon.compounds import is_carrier
from huetable.words.lexicon.concepts import Concept, concepts, index, key
from huetable.words.spelling import HAN

_SHORTEST_MISSPELLING = 5
_SHORTEST_PIECE = 4
_HAN = re.compile(f"[{HAN}]")
_SAME_SOUND = {letter: group for group in ("زذضظ", "سصث", "تط", "قغ", "هح", "اع") for letter in group}


def misspelled(text: str) -> list[Concept]:
    """The concepts that one word in Latin or Persian letters may have been meant for."""
    word = key(text)
    if " " in text or in_a_longer_name(word):
        return []
    others = _slips(word) if word.isascii() else _same_sounding(word)
    return [index()[other] for other in others if other in index()]


def lookalikes(text: str) -> list[Concept]:
    """Concepts whose words are like this one, or failing that, one drawn by the word itself."""
    word = key(text)
    alike = _by_characters(word) if _HAN.search(word) else in_a_longer_name(word) or _by_an_end(word)
    everything = list(concepts().values())
    return alike or [everything[crc32(word.encode()) % len(everything)]]


def _filed(fits: Callable[[str], bool]) -> list[Concept]:
    return [concept for word, concept in index().items() if fits(word)]


def _by_characters(word: str) -> list[Concept]:
    """泰迪 is short for 泰迪熊. Else the last character mostly says what it is: 莓 a berry, 鲸 a whale."""
    if len(word) > 1 and (longer := _filed(lambda other: word in other)):
        return longer
    # But 柿饼 is made of 柿子.
    made_of = _filed(lambda other: other.startswith(word[:-1])) if word[:-1] and is_carrier(word[-1]) else []
    last = _HAN.findall(word)[-1]
    return made_of or _filed(lambda other: other.endswith(last)) or _filed(lambda other: last in other)


def in_a_longer_name(word: str) -> list[Concept]:
    """Homer is Homer Simpson."""
    if len(word) < _SHORTEST_PIECE - 1:
        return []
    return [
        concept
        for concept in _filed(lambda other: word in other)
        if any(word in map(key, name.split()) for names in concept.words for name in names)
    ]


def _by_an_end(word: str) -> list[Concept]:
    """The longest known word that this one starts or ends with: "snow" for "snowdrift"."""
    # Persian leaves its short vowels out, so its words have fewer letters.
    sizes = range(len(word) - 1, _SHORTEST_PIECE - (1 if word.isascii() else 2), -1)
    pieces = (piece for size in sizes for piece in (word[:size], word[-size:]))
    return next(([index()[piece]] for piece in pieces if piece in index()), [])


def _slips(word: str) -> Iterator[str]:
    """Every word that is one slip of the finger away."""
    if len(word) < _SHORTEST_MISSPELLING:
        return
    for cut in range(1, len(word) + 1):
        before, after = word[:cut], word[cut:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for letter in ascii_lowercase:
            yield before + letter + after
            yield before + letter + after[1:]


def _same_sounding(word: str) -> Iterator[str]:
    """Persian has several letters for one sound, and people mix them up."""
    for place, letter in enumerate(word):
        yield from (word[:place] + other + word[place + 1 :] for other in _SAME_SOUND.get(letter, ""))
