"""What a typed word may mean, and how readers of the other languages would say that."""

import re
from functools import cache

from msgspec import Struct

from huetable.games.match.questions import MAX_CLUE_LENGTH
from huetable.games.text import Language
from huetable.words.lexicon.concepts import LANGUAGES, Concept, concepts, key, meanings
from huetable.words.lexicon.parts import listed_form
from huetable.words.referee import color_in, judge
from huetable.words.spelling import HAN, PERSIAN, fold, simplified, traditional

#: A word for each language that has one.
Words = dict[Language, str]

MOST_SENSES = 4
_HAN = re.compile(f"[{HAN}]")
_PERSIAN = re.compile(f"[{PERSIAN}]")
_LATIN = re.compile("[A-Za-zＡ-Ｚａ-ｚ]")


class Sense(Struct, frozen=True):
    #: The lexicon's head word, which tells it from the word's other senses.
    name: str
    words: Words
    #: Another word for it than the typed one, where a language has one, to choose it by.
    synonyms: Words


def senses(text: str) -> list[Sense]:
    """What `text` may mean, the likeliest first. None, if the lexicon does not list it.

    >>> senses("هویج")[0].words["en"], senses("carrots")[0].words["zh-Hant"]
    ('carrot', '胡蘿蔔')
    """
    text = text.strip()
    if len(text) > MAX_CLUE_LENGTH:
        return []
    form = listed_form(text)
    # Taiwan's 計算機 is not the mainland's 计算机, so a row with the very word comes first.
    listed = sorted(meanings().get(form, []), key=lambda concept: not _lists_in_chinese(concept, text))
    if listed:  # A computer mouse is a mouse of another kind; a field mouse is only a mouse.
        kinds = listed[0].tags
        listed += [
            each
            for each in _by_last_word().get(form, [])
            if kinds.isdisjoint(each.tags) and each not in listed
        ]
    return [
        Sense(concept.head, _words(concept, text, form), _synonyms(concept, form))
        for concept in listed[:MOST_SENSES]
    ]


def as_written(text: str) -> Words:
    """The languages whose readers need no translation of `text`. A number or an emoji needs none at all.

    >>> as_written("鴻門宴"), len(as_written("007"))
    ({'zh-Hans': '鸿门宴', 'zh-Hant': '鴻門宴'}, 4)
    """
    text = text.strip()[:MAX_CLUE_LENGTH]
    if _HAN.search(text):
        plain = simplified(text)
        return {"zh-Hans": plain, "zh-Hant": traditional(text) if plain == text else text}
    if _PERSIAN.search(fold(text)):
        return {"fa": text}
    if _LATIN.search(text):
        return {"en": text}
    return {} if any(map(str.isalpha, text)) else dict.fromkeys(LANGUAGES, text)


@cache
def _by_last_word() -> dict[str, list[Concept]]:
    """The things whose English name is two words with no color in them, by the second."""
    found: dict[str, list[Concept]] = {}
    for head, concept in concepts().items():
        if head.islower() and len(words := head.split()) == 2 and not color_in(words[0]):
            found.setdefault(key(words[1]), []).append(concept)
    return found


def _lists_in_chinese(concept: Concept, text: str) -> bool:
    return bool(_HAN.search(text)) and any(text in column for column in concept.words)


def _words(concept: Concept, text: str, form: str) -> Words:
    """A language that has the typed word for this concept keeps it. The others get their own."""
    written = as_written(text)
    return {
        language: written[language] if language in written and form in map(key, words) else _plainest(words)
        for language, words in zip(LANGUAGES, concept.words, strict=True)
    }


def _synonyms(concept: Concept, form: str) -> Words:
    others = ([word for word in words if key(word) != form] for words in concept.words)
    return {language: words[0] for language, words in zip(LANGUAGES, others, strict=True) if words}


def _plainest(words: tuple[str, ...]) -> str:
    """The commonest synonym that neither names a color nor sounds like one, as far as there is one."""
    if len(words) == 1:
        return words[0]
    return min(words, key=lambda word: (color_in(word) is not None, not judge(word).legal))
