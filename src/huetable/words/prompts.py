"""The prompt cards: five topics each, from easy to hard, in every language."""

import csv
from functools import cache
from importlib.resources import files
from typing import get_args

from msgspec import Struct

from huetable.games.text import Language


class Topic(Struct, frozen=True):
    text: dict[Language, str]
    #: English head words of the lexicon that fit the topic, for a bot to choose its clue from.
    clues: tuple[str, ...]


def topic(card: int, number: int) -> Topic:
    """A printed card's topic. Cards count from 0 and topics from 1.

    >>> topic(0, 1).text["en"]
    'A fruit'
    """
    try:
        return _cards()[card][number]
    except KeyError:
        raise LookupError(f"The deck has no topic {number} on card {card}.") from None


def deck(language: Language) -> list[list[str]]:
    """The topics of every printed card, indexed by the card's number."""
    return [[each.text[language] for each in card.values()] for card in _cards().values()]


@cache
def _cards() -> dict[int, dict[int, Topic]]:
    source = files("huetable.words").joinpath("data", "prompts.tsv").read_text(encoding="utf-8")
    cards: dict[int, dict[int, Topic]] = {}
    for row in csv.DictReader(source.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        text = {language: row[language] for language in get_args(Language)}
        clues = tuple(row["clues"].split("|"))
        cards.setdefault(int(row["card"]), {})[int(row["number"])] = Topic(text, clues)
    return cards
