"""Topics that have a list of clues: the printed ones, and others that players often write."""

import re
from functools import cache
from typing import NamedTuple, Self

from huetable.words import prompts
from huetable.words.lexicon.concepts import Concept, concepts, key, table
from huetable.words.lexicon.inflections import stems
from huetable.words.spelling import HAN, fold

#: Words that say nothing of what a topic is about.
_EMPTY_WORDS = frozenset(
    key(word)
    for word in re.findall(
        r"\S+",
        """a an the in on at of to for from by with and or is are that which can you your my our we i it
        something anything thing things stuff kind kinds type types favorite favourite best find found see
        یک یه در توی تو از به با و یا که را چیز چیزی چیزها چیزهای چیزهایی وسایل انواع من ما مورد علاقه""",
    )
)
_EMPTY_CHINESE = re.compile("一[种个场只]|我们|我|你|最?喜欢|东西|^在|^去|^会|很|的|里|[上中]$")
_HAN = re.compile(f"[{HAN}]")
_POSSESSIVE = re.compile(r"['’]s\b")


class Gist(NamedTuple):
    """What a topic is about, however it is worded."""

    #: Each word that counts, with its stems.
    words: tuple[frozenset[str], ...]
    #: The same for Chinese, which has no spaces.
    run: str

    @classmethod
    def of(cls, topic: str) -> Self:
        if _HAN.search(topic):
            return cls((), _EMPTY_CHINESE.sub("", key(topic)))
        words = (key(word) for word in _POSSESSIVE.sub("", fold(topic)).split())
        return cls(
            tuple(frozenset((word, *stems(word))) for word in words if word and word not in _EMPTY_WORDS), ""
        )

    def covers(self, other: "Gist") -> bool:
        """
        >>> Gist.of("Our camping trips").covers(Gist.of("A trip")), Gist.of("火车").covers(Gist.of("火"))
        (True, False)
        """
        if other.run:
            return other.run == self.run or (len(other.run) > 1 and other.run in self.run)
        return bool(other.words) and all(any(word & own for own in self.words) for word in other.words)


class Matches(NamedTuple):
    """The clues of the themes that are a topic itself, that it mentions, and that mention it."""

    same: list[Concept]
    wider: list[Concept]
    narrower: list[Concept]


def matches(topic: str) -> Matches:
    gist = Gist.of(topic)
    found = Matches([], [], [])
    for name, clues in _themes():
        mentions, mentioned = gist.covers(name), name.covers(gist)
        if mentions or mentioned:
            (found.same if mentions and mentioned else found.wider if mentions else found.narrower).extend(
                clues
            )
    return found


def printed_clues(card: int, number: int) -> list[Concept]:
    return [concepts()[head] for head in prompts.topic(card, number).clues]


@cache
def familiar() -> frozenset[Concept]:
    """The concepts that are a listed clue somewhere, and so fit for any table."""
    return frozenset(clue for _, clues in _lists() for clue in clues)


@cache
def _lists() -> list[tuple[list[str], list[Concept]]]:
    """Each theme's names, and its clues."""
    lists = [
        (list(prompts.topic(card, number).text.values()), printed_clues(card, number))
        for card, texts in enumerate(prompts.deck("en"))
        for number in range(1, len(texts) + 1)
    ]
    for *names, clues in table("themes.tsv"):
        lists.append(("|".join(names).split("|"), [concepts()[head] for head in clues.split("|")]))
    return lists


@cache
def _themes() -> list[tuple[Gist, list[Concept]]]:
    return [(Gist.of(name), clues) for names, clues in _lists() for name in names]
