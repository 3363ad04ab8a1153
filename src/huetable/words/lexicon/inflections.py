"""What a word may be without its endings. The lexicon decides which of these is real."""

import re
from collections.abc import Iterator

from huetable.words.spelling import HALF_SPACE, HAN, PERSIAN

_Rules = list[tuple[str, str]]

_IRREGULAR = {
    "mice": "mouse", "lice": "louse", "geese": "goose", "teeth": "tooth", "feet": "foot", "oxen": "ox",
    "children": "child", "people": "person", "cacti": "cactus", "fungi": "fungus", "octopi": "octopus",
    "larvae": "larva", "knives": "knife", "wives": "wife", "lives": "life",
    "پرندگان": "پرنده", "درختان": "درخت", "ستارگان": "ستاره", "جانوران": "جانور", "گیاهان": "گیاه",
    "چشمان": "چشم", "ماهیان": "ماهی", "گوسفندان": "گوسفند", "حیوانات": "حیوان", "حشرات": "حشره",
}  # fmt: skip
#: Patterns and their replacements, the likeliest first. These leave a word the same thing.
_PLURALS: _Rules = [
    ("(?<=..[^su])s$", ""), ("(?<=[mnf]u)s$", ""), ("(?<=..)ies$", "y"),
    ("(?:(?<=.(?:ss|us|ch|sh))|(?<=..[xzo]))es$", ""), ("(l|ea|oa|ar|thie|hoo)ves$", r"\1f"),
    ("(^|wo|...)men$", r"\1man"), *((f"{form}$", stem) for form, stem in _IRREGULAR.items()),
    (f"(?<=..)(?<!^تن)[ {HALF_SPACE}]?ها(?:ی[یمتش]?|ی[متش]ان)?$", ""), ("们$", ""),
]  # fmt: skip
#: Persian's plurals of people. After other words the ending is mostly chance: میزان is not tables.
_PEOPLE: _Rules = [("(?<=..)گان$", "ه"), ("(?<=.[او])یان$", ""), ("(?<=..)ان$", "")]
#: These may make another thing of a word, but mostly one of its color. A short stem is too often chance.
_ENGLISH: _Rules = [
    ("fiery$", "fire"),
    (r"(?<=..([bdgmnprt]))\1(?:ing|ed|y|ie|ies)$", ""),
    ("(?<=[aeiou][^aeiou])(?:ing|ed)$", "e"),
    # "Hated" is not from "hat", which would double its t.
    ("^(?![^aeiou]+[aeiou][^aeiouwxy](?:ing|ed)$)(.{3,})(?:ing|ed)$", r"\1"),
    ("(?<=....)(?:y|ie|ey|en|ish|like|ful|ness|ly|est)$", ""),
    ("(?<=...)(?:ied|iness|ily|ier|iest)$", "y"), ("(?<=....)est$", "e"),
    ("(?<=....)(?:ing|ed)$", "e"), ("(?<=[aeiou][cksvz])y$", "e"),
    # The lexicon lists some things in the plural, and some activities by their -ing.
    ("(?<=...[^s])$", "s"), ("(?<=...)y$", "ies"),
    ("(?<=...)e?$", "ing"), (r"(?<=..[aeiou])([bdgmnprt])$", r"\1\1ing"),
]  # fmt: skip
_PERSIAN: _Rules = [
    ("(?<=..)ها[متش](?:ان)?$", ""), *_PEOPLE[:2],
    ("(?<=...)(?:ان|ات)$", ""), ("(?<=...)جات$", ""),
    ("(?<=..ه)(?:ای|ی|ام|ات|اش|[متش]ان)$", ""), ("(?<=.[او])ی[یمتش]?$", ""),
    ("(?<=...)ی$", ""), ("(?<=....)(?:م|ش|ت|ه|[متش]ان)$", ""),
    # As spoken: آسمون for آسمان.
    ("(?<=...)و(?=[نم])", "ا"), ("(?<=...)ون(?:ا|ها)$", "ان"),
]  # fmt: skip
_CHINESE: _Rules = [("[儿子]$", ""), ("^[小大老](?=..)", ""), (r"^(.)\1$", r"\1")]
_BY_SCRIPT = {f"[{HAN}]": _CHINESE, f"[{PERSIAN}]": _PERSIAN, "[a-z]": _ENGLISH}


def singulars(word: str, *, people: bool = False) -> Iterator[str]:
    """What `word` is the plural of, if it is one.

    >>> list(singulars("wolves")), list(singulars("رانندگان", people=True))[0]
    (['wolve', 'wolf'], 'راننده')
    """
    return _applied(_PEOPLE if people else _PLURALS, word)


def stems(word: str) -> Iterator[str]:
    """Those, and whatever else it may be made from: good for a color, but not for a translation.

    >>> "cherry" in stems("cherries"), "mud" in stems("muddy")
    (True, True)
    """
    rules = next((rules for script, rules in _BY_SCRIPT.items() if re.search(script, word)), [])
    return _applied(_PLURALS + rules, word)


def _applied(rules: _Rules, word: str) -> Iterator[str]:
    for pattern, replacement in rules:
        stem, changed = re.subn(pattern, replacement, word, count=1)
        if changed and stem:
            yield stem
