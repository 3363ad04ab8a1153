"""Which concepts fit a topic."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

from huetable.words import prompts
from huetable.words.lexicon.concepts import LANGUAGES, Concept, concepts, key
from huetable.words.lexicon.parts import parts
from huetable.words.spelling import simplified

#: How many concepts count as close to a topic, when nothing says which belong to it.
_CIRCLE = 30
_ARTICLES = ("a ", "an ", "the ")


def printed(card: int, number: int) -> list[list[Concept]]:
    """For a printed card's topic: the concepts that fit it, then those that are like them."""
    fitting = [concepts()[head] for head in prompts.topic(card, number).clues if head in concepts()]
    return [fitting, _like(fitting)]


@lru_cache(maxsize=64)
def written(topic: str) -> list[list[Concept]]:
    """The same for a topic that players wrote, in any language. Empty if it means nothing to the lexicon."""
    if place := _printed_topics().get(_topic_key(topic)):
        return printed(*place)
    named = parts(topic).concepts
    tags = {tag for concept in named for word in concept.words[0] if (tag := key(word)) in _rarity()}
    tags |= {word for word in map(key, topic.split()) if word in _rarity()}
    members = [concept for concept in concepts().values() if concept not in named and concept.tags & tags]
    most = max((len(concept.tags & tags) for concept in members), default=0)
    return [[concept for concept in members if len(concept.tags & tags) == most], members, _like(named)]


def _like(examples: Sequence[Concept]) -> list[Concept]:
    """The other concepts that share most of the examples' tags, a rare tag counting for more."""
    wanted = Counter(tag for concept in examples for tag in concept.tags)
    likeness = {
        concept: sum(wanted[tag] * _rarity()[tag] for tag in sorted(concept.tags))
        for concept in concepts().values()
        if not concept.tags.isdisjoint(wanted) and concept not in examples
    }
    return sorted(likeness, key=lambda concept: -likeness[concept])[:_CIRCLE]


@cache
def _rarity() -> dict[str, float]:
    counts = Counter(tag for concept in concepts().values() for tag in concept.tags)
    return {tag: math.log(len(concepts()) / count) for tag, count in counts.items()}


@cache
def _printed_topics() -> dict[str, tuple[int, int]]:
    return {
        _topic_key(text): (card, number)
        for language in LANGUAGES
        for card, texts in enumerate(prompts.deck(language))
        for number, text in enumerate(texts, 1)
    }


def _topic_key(topic: str) -> str:
    words = topic.strip().lower()
    for article in _ARTICLES:
        words = words.removeprefix(article)
    return simplified(key(words)).removesuffix("s")
