"""How surprising a text would be in a list of topics, which tells a right decoding from a wrong one.

A list may be three words long, and the reader must know when it is in doubt, so this gives odds and not a
verdict. It expects everyday words in our languages, with the character frequencies of the lexicon and deck.
"""

import math
import re
import unicodedata
from collections import Counter
from functools import cache, lru_cache
from importlib.resources import files

_HAN = "\u3400-\u9fff"
_ARABIC = "\u0621-\u064a\u067e-\u06d3"
_ACCENTED = "\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u017f"
_PUNCTUATION = "，、；：。！？（）《》「」“”‘’–—…·،؛؟«»€£°\u00a0\u3000\u200c"
_COMMON_ACCENTED = "éèêàáâãäåçíîïñóôöõøúùüßæœëÉÄÖÜ"
#: What words do not do: change script in the middle, or pile up accents and signs.
_JOLT = re.compile(
    rf"(?=[A-Za-z][{_ARABIC}]|[{_ARABIC}][A-Za-z{_ACCENTED}]|[a-z][{_HAN}]|[{_HAN}][a-z]"
    rf"|[\u00a1-\u017f]{{2}}|[a-z][À-Þ]|[A-Za-z][“”–…‘][A-Za-z])"
)
_JOLT_BITS = 7.0
_ASCII_BITS = 5.0


def surprise(text: str) -> float:
    """In bits. Of two readings of the same bytes, the one with ten fewer is a thousand times as likely."""
    bits = sum(_bits(char) * count for char, count in Counter(text).items())
    return bits + _JOLT_BITS * len(_JOLT.findall(text))


def is_gibberish(text: str) -> bool:
    """Whether the characters outside ASCII are, on the whole, too rare to be what someone wrote."""
    foreign = [char for char in text if not char.isascii()]
    rare = sum(char not in _frequencies() and _bits(char) > 14 for char in foreign)
    return rare + len(_JOLT.findall(text)) > 4 + 0.45 * len(foreign)


@lru_cache(maxsize=20_000)
def _bits(char: str) -> float:
    if char.isascii():
        return _ASCII_BITS if char.isprintable() or char in "\t\r\n" else 30
    return -math.log2(_frequencies().get(char, 0) + 2 ** -_bits_of_its_kind(char))


def _bits_of_its_kind(char: str) -> float:
    if char in _PUNCTUATION or char in _COMMON_ACCENTED:
        return 8
    if re.match(f"[{_HAN}]", char):
        # Both standards put the characters of everyday use in a block of their own.
        simplified, traditional = char.encode("gb2312", "ignore"), char.encode("big5", "ignore")
        return 15 if b"\xb0" <= simplified < b"\xd8" or b"\xa4" <= traditional < b"\xc7" else 21
    if re.match(f"[{_ACCENTED}{_ARABIC}]", char):
        return 13
    return 30 if char == "\ufffd" or unicodedata.category(char) in ("Cc", "Cn", "Co") else 18


@cache
def _frequencies() -> dict[str, float]:
    """Each character's share of its own script."""
    data = files("huetable.words") / "data"
    sources = [data / "prompts.tsv", *(data / "lexicon").iterdir()]
    counts = Counter("".join(source.read_text(encoding="utf-8") for source in sources))
    shares: dict[str, float] = {}
    for script in (_HAN, _ARABIC):
        own = {char: count for char, count in counts.items() if re.match(f"[{script}]", char)}
        total = sum(own.values())
        shares |= {char: count / total for char, count in own.items()}
    return shares
