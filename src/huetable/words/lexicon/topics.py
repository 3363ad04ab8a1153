"""Which concepts fit a topic."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from huetable.words.lexicon import themes
from huetable.words.lexicon.concepts import Concept, bare, concepts, key, table
from huetable.words.lexicon.guesses import in_a_longer_name
from huetable.words.lexicon.inflections import stems
from huetable.words.lexicon.parts import entry, parts
from huetable.words.referee import color_in
from huetable.words.spelling import HAN

#: Lists of concepts, those nearest the topic first.
Circles = list[list[Concept]]

#: How many concepts count as close to a topic, when nothing says which belong to it.
_CIRCLE = 20
_FEW = 4
#: A topic has said what it is about by then.
_MOST_READ = 100
_HAN = re.compile(f"[{HAN}]")


def printed(card: int, number: int) -> Circles:
    """For a printed card's topic: the concepts that fit it, then those that are like them."""
    fitting = themes.printed_clues(card, number)
    return [fitting, _like(fitting)]


@lru_cache(maxsize=64)
def written(topic: str) -> Circles:
    """The same for a topic that players wrote, in any language. Empty if it means nothing to the lexicon."""
    topic = topic[:_MOST_READ]
    found = parts(themes.Gist.of(topic).run or topic)
    whole = entry(topic)
    named = [whole] if whole else found.concepts if found.enough else []
    as_written = themes.matches(topic)
    # The same thing has other words: 沙滩 finds "At the beach" through the lexicon.
    translated = themes.matches(whole.head if whole else "")
    tagged = _tagged(topic, named)
    wider = as_written.wider
    circles = [
        as_written.same or translated.same,
        [concept for concept in wider if concept in tagged],
        wider,
        [concept for concept in tagged if concept in themes.familiar()],
        tagged,
        as_written.narrower or translated.narrower,
        [clue for concept in named if not whole for clue in themes.matches(concept.head).same],
        in_a_longer_name(key(whole.head)) if whole else [],
        _like(named or as_written.same),
    ]
    if colors := _colors_asked(topic):
        circles += [familiar(), list(concepts().values())]
        circles = [[each for each in circle if each.color in colors] for circle in circles]
    return _widened([[each for each in circle if each not in named and not each.niche] for circle in circles])


def familiar() -> list[Concept]:
    """Everyday things, for when any word will do."""
    return [concept for concept in concepts().values() if concept in themes.familiar()]


def _widened(circles: Circles) -> Circles:
    """A circle of very few would always give the same clue, so it takes in the next, unless that is vast."""
    kept: Circles = []
    for circle in filter(None, circles):
        joins = kept and len(kept[-1]) < _FEW and len(circle) <= 2 * _CIRCLE
        kept.append(list(dict.fromkeys(kept.pop() + circle if joins else circle)))
    return kept


def _colors_asked(topic: str) -> set[str]:
    """The cards that a topic such as "Something red" asks for. "Snow White" is about something else."""
    found = color_in(topic)
    if not found or not found.color or (entry(topic) and key(found.part) != key(topic).removesuffix("色")):
        return set()
    return {"lime", "teal"} if found.color == "green" else {found.color}


def _tagged(topic: str, named: Iterable[Concept]) -> list[Concept]:
    """The concepts that have the most of the tags that the topic names."""
    words = {stem for word in map(key, topic.split()) for stem in (word, *stems(word))}
    words |= {key(bare(word)) for concept in named for word in concept.words[0]}
    run = key(topic)
    tags = {
        tag
        for tag, names in _tag_names().items()
        if any(name in run if _HAN.match(name) else name in words for name in names)
    }
    most = max(len(concept.tags & tags) for concept in concepts().values())
    return [concept for concept in concepts().values() if len(concept.tags & tags) == most > 0]


@cache
def _tag_names() -> dict[str, list[str]]:
    """A tag goes by its own name, and by any words that `tags.tsv` adds."""
    names = {tag: [key(tag)] for tag in _rarity() if tag != "niche"}
    for tag, *columns in table("tags.tsv"):
        names[tag] += [key(word) for column in columns for word in column.split("|")]
    return names


def _like(examples: Sequence[Concept]) -> list[Concept]:
    """The other concepts that share most of the examples' tags, a rare tag counting for more.

    Related rows stand together in the lexicon, so among equals the nearest row comes first.
    """
    wanted = Counter(tag for concept in examples for tag in concept.tags)
    everything = list(concepts().values())
    places = [place for place, concept in enumerate(everything) if concept in examples]
    unlikeness = {
        concept: (
            -sum(wanted[tag] * _rarity()[tag] for tag in sorted(concept.tags)),
            min(abs(place - other) for other in places),
        )
        for place, concept in enumerate(everything)
        if not concept.tags.isdisjoint(wanted) and concept not in examples and not concept.niche
    }
    return sorted(unlikeness, key=unlikeness.__getitem__)[:_CIRCLE]


@cache
def _rarity() -> dict[str, float]:
    counts = Counter(tag for concept in concepts().values() for tag in concept.tags)
    return {tag: math.log(len(concepts()) / count) for tag, count in counts.items()}
