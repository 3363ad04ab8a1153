"""What a typed word may mean, and how readers of each language would say that. Nothing here is guessed."""

import re
from functools import cache

from msgspec import Struct

from huetable.games.match.questions import MAX_CLUE_LENGTH
from huetable.games.text import Language
from huetable.words.lexicon.concepts import LANGUAGES, Concept, bare, key, meanings, table
from huetable.words.lexicon.inflections import singulars
from huetable.words.referee import color_in, judge
from huetable.words.spelling import HAN, PERSIAN, fold, simplified, traditional

#: A word for each language that has one.
Words = dict[Language, str]

MOST_SENSES = 6
_HAN = re.compile(f"[{HAN}]")
_PERSIAN = re.compile(f"[{PERSIAN}]")
_LATIN = re.compile("[A-Za-zＡ-Ｚａ-ｚ]")
_ARTICLE = re.compile("^(?:(?:the|an?|my|یک|یه) +|一[个只条头匹朵棵颗辆座])")
_TRAILING = re.compile(r"(?:['’]s)?\W*$")
_PEOPLE = {"job", "person"}


class Sense(Struct, frozen=True):
    #: The lexicon's head word, which tells it from the word's other senses.
    name: str
    words: Words
    #: What an asker picks it by, in their own language.
    labels: Words


def senses(text: str) -> list[Sense]:
    """What `text` may mean, the likeliest first. None, if the lexicon does not list it.

    >>> senses("هویج")[0].words["en"], senses("the carrots")[0].words["zh-Hant"]
    ('carrot', '胡蘿蔔')
    """
    found = named(text)[:MOST_SENSES]
    labels: list[Words] = []
    for concept in found:
        labels.append({language: _label(concept, language, labels) for language in LANGUAGES})
    return [
        # Those who read the typed word take it in its likeliest sense, so they need no other for that.
        Sense(concept.head, said(concept) | (_kept(concept, text) if concept is found[0] else {}), label)
        for concept, label in zip(found, labels, strict=True)
    ]


def named(text: str) -> list[Concept]:
    """The rows that list `text`, with or without an article or a plural ending. The likeliest is first."""
    text = text.strip()
    if len(text) > MAX_CLUE_LENGTH:
        return []
    listed = _listing(text)
    if not listed and bare(text) != text:  # With a note that `said` gave it.
        return [
            each for each in _listing(bare(text)) if any(_noted(text, each, to) == text for to in LANGUAGES)
        ]
    word = _TRAILING.sub("", simplified(fold(text)))
    if (noun := _ARTICLE.sub("", word)) != word:
        # "A corn" is no acorn, but "The Hague" is one name, and یک شنبه one day.
        return [each for each in listed if not word.isascii() or _spells(each, word)] or named(noun)
    # "Glasses" are no glass, but "windows" may be more than a brand.
    if any(concept.head.islower() for concept in listed):
        return listed
    listed += [each for stem in singulars(word) for each in _listing(stem)]
    listed += [
        each for stem in singulars(word, people=True) for each in _listing(stem) if each.kind in _PEOPLE
    ]
    return list(dict.fromkeys(listed)) or _listing(word)


@cache
def said(concept: Concept) -> Words:
    """A concept in every language, with a note wherever its word would first be taken for something else."""
    return {language: _clearest(concept, language) for language in LANGUAGES}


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


def _listing(word: str) -> list[Concept]:
    """Taiwan's 計算機 is not the mainland's 计算机, so a row with the very spelling comes first."""
    return sorted(meanings().get(key(word), []), key=lambda concept: not _spells(concept, word))


def _spells(concept: Concept, text: str) -> bool:
    spellings = (form for words in concept.words for word in words for form in (word, bare(word)))
    return text.casefold() in map(str.casefold, spellings)


def _synonyms(concept: Concept, language: Language) -> tuple[str, ...]:
    return concept.words[LANGUAGES.index(language)]


def _kept(concept: Concept, text: str) -> Words:
    """The typed word, for its own readers. Those of the other Chinese script may have another word."""
    return {
        language: word
        for language, word in as_written(text).items()
        if word == text.strip() or key(word) in map(key, _synonyms(concept, language))
    }


def _clearest(concept: Concept, language: Language) -> str:
    """The commonest synonym that names no color, sounds like none and misleads nobody, as far as can be."""

    def faults(word: str) -> tuple[bool, ...]:
        return color_in(word) is not None, judge(word).reason == "homophone", misleads(word)

    def misleads(word: str) -> bool:
        return _kind(next(iter(_listing(word)), concept), language) != _kind(concept, language)

    word = min(_synonyms(concept, language), key=faults)
    return _noted(word, concept, language) if misleads(word) else word


def _label(concept: Concept, language: Language, earlier: list[Words]) -> str:
    """Its word, with a note if that has other senses. A synonym, or at last English, if a note won't do."""
    word = said(concept)[language]
    rivals = [_kind(each, language) for each in _listing(word) if each is not concept]
    noted = _noted(word, concept, language) if rivals else word
    clear = (each for each in _synonyms(concept, language) if len(_listing(each)) == 1)
    label = next(clear, noted) if _kind(concept, language) in rivals else noted
    taken = any(label == each[language] for each in earlier)
    return f"{bare(label)} ({bare(concept.head)})" if taken else label


def _noted(word: str, concept: Concept, language: Language) -> str:
    kind = _kind(concept, language)
    return f"{bare(word)} ({kind})" if kind else word


def _kind(concept: Concept, language: Language) -> str:
    return _kinds().get(concept.kind, {}).get(language, "")


@cache
def _kinds() -> dict[str, Words]:
    """What kind of thing a tag says that its row is."""
    return {
        tag: dict(zip(LANGUAGES, (english, chinese, traditional(chinese), persian), strict=True))
        for tags, english, chinese, persian in table("kinds.tsv")
        for tag in tags.split()
    }
