"""The lexicon's rows: an everyday concept, its words and its colors."""

import sys
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Literal, cast, get_args

from msgspec import Struct

from huetable.games.match.events import Color
from huetable.games.text import Language
from huetable.words.spelling import fold, in_either_script

Culture = Literal["en", "zh", "fa"]
#: The likeliest color first. A row's weights sum to 10.
Weights = dict[Color, float]

CULTURES: tuple[Culture, ...] = get_args(Culture)
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Concept(Struct, frozen=True, eq=False):
    #: For each of `LANGUAGES`, the commonest first. A word may end in a note: `Shell (oil company)`.
    words: tuple[tuple[str, ...], ...]
    colors: Weights
    #: Where a language's speakers differ from `colors`.
    cultures: dict[str, Weights]
    tags: frozenset[str]
    #: Its first tag, which says what kind of thing it is.
    kind: str

    @property
    def head(self) -> str:
        """The English word by which prompt cards and bots refer to the concept."""
        return self.words[0][0]

    @property
    def color(self) -> Color:
        return next(iter(self.colors))

    @property
    def niche(self) -> bool:
        """Bots understand it, but never say it, since not everyone would."""
        return "niche" in self.tags

    def names(self) -> dict[str, str]:
        """The commonest word in each language."""
        return {language: words[0] for language, words in zip(LANGUAGES, self.words, strict=True)}

    def weights(self, culture: Culture) -> Weights:
        return self.cultures.get(culture, self.colors)


def key(text: str) -> str:
    """What a word is filed under.

    >>> key("Ice-Cream!"), key("計程車")
    ('icecream', '计程车')
    """
    return "".join(map(in_either_script, filter(str.isalnum, fold(text))))


def bare(word: str) -> str:
    """Without the note that says which sense is meant.

    >>> bare("Shell (oil company)")
    'Shell'
    """
    return word.partition(" (")[0]


@cache
def concepts() -> dict[str, Concept]:
    """Every concept, by its head word."""
    return {concept.head: concept for concept in map(_read_row, rows())}


@cache
def index() -> dict[str, Concept]:
    """The first of each word's `meanings`."""
    return {word: listed[0] for word, listed in meanings().items()}


@cache
def meanings() -> dict[str, list[Concept]]:
    """Every concept, by the `key` of each of its words. The row that lists a word earlier comes first."""
    entries = [
        # "Rose" is the flower and not rosé, and "turkey" the bird.
        ((rank, "(" in word, column, not word.isascii(), not word.islower(), concept.niche), word, concept)
        for concept in concepts().values()
        for column, words in enumerate(concept.words)
        for rank, word in enumerate(words)
    ]
    filed: dict[str, list[Concept]] = {}
    for _, word, concept in sorted(entries, key=lambda entry: entry[0]):
        for form in dict.fromkeys((bare(word), word)):
            if concept not in (listed := filed.setdefault(key(form), [])):
                listed.append(concept)
    filed.pop("", None)  # A word of signs alone would otherwise answer for every other.
    return filed


def rows() -> Iterator[list[str]]:
    """The cells of every row, in the same order on every machine."""
    folder = files("huetable.words").joinpath("data", "lexicon")
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if file.name.endswith(".tsv"):
            yield from table("lexicon", file.name)


def table(*path: str) -> Iterator[list[str]]:
    """The cells of a data file, without its header."""
    text = files("huetable.words").joinpath("data", *path).read_text(encoding="utf-8")
    return (line.split("\t") for line in text.splitlines()[1:])


def _read_row(cells: list[str]) -> Concept:
    *words, colors, cultures, tags = cells
    overrides = [] if cultures == "-" else [part.split(maxsplit=1) for part in cultures.split(";")]
    return Concept(
        tuple(tuple(column.split("|")) for column in words),
        _read_weights(colors),
        {culture: _read_weights(weights) for culture, weights in overrides},
        _read_tags(tags),
        sys.intern(tags.split()[0]),
    )


# Many rows have the same colors or tags, and can share one copy.
@cache
def _read_weights(cell: str) -> Weights:
    pairs = (pair.split(":") for pair in cell.split())
    return {cast(Color, color): int(weight) for color, weight in pairs}


@cache
def _read_tags(cell: str) -> frozenset[str]:
    return frozenset(cell.split())
