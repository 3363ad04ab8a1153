"""Which concepts fit a topic."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

from huetable.words import prompts
from huetable.words.lexicon.concepts import LANGUAGES, Concept, concepts, key
from huetable.words.lexicon.inflections import stems
from huetable.words.lexicon.parts import entry, parts
from huetable.words.referee import color_in
from huetable.words.spelling import HAN, simplified

#: Lists of concepts, those nearest the topic first.
Circles = list[list[Concept]]

#: How many concepts count as close to a topic, when nothing says which belong to it.
_CIRCLE = 30
_HAN = re.compile(f"[{HAN}]")
_ARTICLES = ("a ", "an ", "the ")


def printed(card: int, number: int) -> Circles:
    """For a printed card's topic: the concepts that fit it, then those that are like them."""
    topic = prompts.topic(card, number)
    fitting = [concepts()[head] for head in topic.clues if head in concepts()]
    return [fitting, _like(fitting)] if fitting else _by_its_words(topic.text["en"])


@lru_cache(maxsize=64)
def written(topic: str) -> Circles:
    """The same for a topic that players wrote, in any language. Empty if it means nothing to the lexicon."""
    place = _printed_topics().get(_topic_key(topic))
    if place:
        return printed(*place)
    named = set(parts(topic).concepts)
    # A printed topic about the very same things, such as "At the beach" for "My best beach", has good clues.
    alike = [printed(*place)[0] for place, things in _printed_things().items() if named and things == named]
    circles = [[clue for clues in alike for clue in clues if clue not in named], *_by_its_words(topic)]
    color = _color_asked(topic)
    if color:
        everything = [*(circle for circle in circles if circle), list(concepts().values())]
        return [[each for each in circle if next(iter(each.colors)) in color] for circle in everything]
    return circles


def _color_asked(topic: str) -> set[str]:
    """The cards that a topic such as "Something red" asks for. "Snow White" is about something else."""
    found = color_in(topic)
    if not found or not found.color or entry(topic):
        return set()
    return {"lime", "teal"} if found.color == "green" else {found.color}


def _by_its_words(topic: str) -> Circles:
    """What has the most of the tags that the topic names, what has any, and what is like the things in it."""
    named = parts(topic).concepts
    words = _words(topic) | {key(word) for concept in named for word in concept.words[0]}
    run = simplified(key(topic))
    tags = {
        tag
        for tag, names in _tag_names().items()
        if any(name in run if _HAN.match(name) else name in words for name in names)
    }
    members = [concept for concept in concepts().values() if concept not in named and concept.tags & tags]
    most = max((len(concept.tags & tags) for concept in members), default=0)
    return [[concept for concept in members if len(concept.tags & tags) == most], members, _like(named)]


def _words(topic: str) -> set[str]:
    return {stem for word in map(key, topic.split()) for stem in (word, *stems(word))}


@cache
def _tag_names() -> dict[str, list[str]]:
    """A tag goes by its own name, and by any words that `tags.tsv` adds."""
    names = {tag: [key(tag)] for tag in _rarity()}
    source = files("huetable.words").joinpath("data", "tags.tsv").read_text(encoding="utf-8")
    for line in source.splitlines()[1:]:
        tag, *columns = line.split("\t")
        names[tag] += [key(word) for column in columns for word in column.split("|")]
    return names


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


@cache
def _printed_things() -> dict[tuple[int, int], set[Concept]]:
    places = dict.fromkeys(_printed_topics().values())
    return {place: set(parts(prompts.topic(*place).text["en"]).concepts) for place in places}


def _topic_key(topic: str) -> str:
    words = topic.strip().lower()
    for article in _ARTICLES:
        words = words.removeprefix(article)
    return simplified(key(words)).removesuffix("s")
