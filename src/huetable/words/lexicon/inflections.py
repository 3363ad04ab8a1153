"""What a word may be without its endings. The lexicon decides which of these is real."""

import re
from collections.abc import Iterator

from huetable.words.spelling import HAN, PERSIAN

_IRREGULAR = {
    "mice": "mouse", "lice": "louse", "geese": "goose", "teeth": "tooth", "feet": "foot", "men": "man",
    "children": "child", "oxen": "ox", "people": "person", "cacti": "cactus", "fungi": "fungus",
    "octopi": "octopus", "larvae": "larva", "fiery": "fire",
}  # fmt: skip
#: Patterns and their replacements, the likeliest first. A short stem is more often chance than not.
_ENGLISH = [
    ("(?<!s)s$", ""), ("ies$", "y"), ("(?<=[sxzho])es$", ""), ("ves$", "f"), ("ves$", "fe"),
    *((f"{form}$", stem) for form, stem in _IRREGULAR.items()),
    (r"(?<=..([bdgmnprt]))\1(?:ing|ed|y|ie|ies)$", ""),
    ("(?<=[aeiou][^aeiou])(?:ing|ed)$", "e"),
    # "Hated" is not from "hat", which would double its t.
    ("^(?![^aeiou]+[aeiou][^aeiouwxy](?:ing|ed)$)(.{3,})(?:ing|ed)$", r"\1"),
    ("(?<=....)(?:y|ie|ey|en|ish|like|ful|ness|ly|est)$", ""),
    ("(?<=...)(?:ied|iness|ily|ier|iest)$", "y"), ("(?<=....)est$", "e"),
    ("(?<=....)(?:ing|ed)$", "e"), ("(?<=[aeiou][cksvz])y$", "e"),
    # The lexicon lists some things in the plural, and some activities by their -ing.
    ("(?<=...[^s])$", "s"), ("(?<=...)e?$", "ing"), (r"(?<=..[aeiou])([bdgmnprt])$", r"\1\1ing"),
]  # fmt: skip
_PERSIAN = [
    ("(?<=..)ها(?:ی|یی|یم|یت|یش|م|ت|ش|ی?[متش]ان)?$", ""),
    ("(?<=..)گان$", "ه"), ("(?<=.[او])یان$", ""), ("(?<=...)(?:ان|ات)$", ""), ("(?<=...)جات$", ""),
    ("(?<=..ه)(?:ای|ی|ام|ات|اش|[متش]ان)$", ""), ("(?<=.[او])ی[یمتش]?$", ""),
    ("(?<=...)ی$", ""), ("(?<=....)(?:م|ش|ت|ه|[متش]ان)$", ""),
    # As spoken: آسمون for آسمان.
    ("(?<=...)و(?=[نم])", "ا"), ("(?<=...)ون(?:ا|ها)$", "ان"),
]  # fmt: skip
_CHINESE = [("[们儿子]$", ""), ("^[小大老](?=..)", ""), (r"^(.)\1$", r"\1")]

_RULES = [
    (re.compile(script), [(re.compile(pattern), replacement) for pattern, replacement in rules])
    for script, rules in ((f"[{HAN}]", _CHINESE), (f"[{PERSIAN}]", _PERSIAN), ("[a-z]", _ENGLISH))
]


def stems(word: str) -> Iterator[str]:
    """
    >>> "cherry" in stems("cherries"), "پرنده" in stems("پرندگان")
    (True, True)
    """
    rules = next((rules for script, rules in _RULES if script.search(word)), [])
    for pattern, replacement in rules:
        stem, changed = pattern.subn(replacement, word, count=1)
        if changed and stem:
            yield stem
