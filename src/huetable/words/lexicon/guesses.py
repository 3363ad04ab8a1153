"""Colors for a word that the lexicon does not know. The same word always gets the same."""

import re
from collections.abc import Iterator
from string import ascii_lowercase
from zlib import crc32

from huetable.words.lexicon.concepts import Concept, concepts, index, key
from huetable.words.spelling import HAN, simplified

_SHORTEST_MISSPELLING = 5
_HAN = re.compile(f"[{HAN}]")


def misspelled(text: str) -> list[Concept]:
    """The concepts that one word in Latin letters may have been meant for."""
    word = key(text)
    if " " in text or not word.isascii():
        return []
    return [index()[other] for other in _respellings(word) if other in index()]


def lookalikes(text: str) -> list[Concept]:
    """Concepts whose Chinese words end like this one, or failing that, one drawn by the word itself."""
    word = simplified(key(text))
    # The last character mostly says what kind of thing it is: 莓 a berry, 鲸 a whale.
    last = _HAN.match(word[-1:])
    alike = [concept for other, concept in index().items() if other.endswith(last[0])] if last else []
    everything = list(concepts().values())
    return alike or [everything[crc32(word.encode()) % len(everything)]]


def _respellings(word: str) -> Iterator[str]:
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
