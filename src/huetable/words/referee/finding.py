"""What each of the referee's checks returns."""

from typing import NamedTuple

from huetable.words.verdict import NamedColor


class Finding(NamedTuple):
    #: As the player typed it.
    part: str
    color: NamedColor | None


def by_name(names: dict[NamedColor, str]) -> dict[str, NamedColor]:
    """
    >>> by_name({"gray": "gray grey"})
    {'gray': 'gray', 'grey': 'gray'}
    """
    return {name: color for color, listed in names.items() for name in listed.split()}


def any_of(words: str) -> str:
    """A regular expression for any of these words, the longest first.

    >>> any_of("gold golden")
    '(?:golden|gold)'
    """
    return f"(?:{'|'.join(sorted(words.split(), key=len, reverse=True))})"
