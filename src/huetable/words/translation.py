"""A person's clue in every language, from the lexicon or its asker, and the verdict on all of it."""

from collections.abc import Mapping

from msgspec import Struct

from huetable.games.match.options import Referee
from huetable.games.text import Language
from huetable.words.lexicon import knows
from huetable.words.lexicon.concepts import LANGUAGES, Concept, concepts
from huetable.words.lexicon.parts import entry
from huetable.words.lexicon.phrases import JOINT, MOST_WORDS, joined, word_by_word
from huetable.words.lexicon.senses import Sense, Words, as_written, named, said, senses
from huetable.words.referee import judge
from huetable.words.verdict import Verdict


class Translation(Struct, frozen=True):
    senses: list[Sense]
    #: What each language's readers get. The readers of any other get the clue as it was typed.
    words: Words
    verdict: Verdict
    #: The language whose word is refused, if that is not the clue itself.
    refused_in: Language | None = None


def translate(text: str, chosen: Mapping[Language, str], mode: Referee = "strict") -> Translation:
    """`chosen` replaces the likeliest sense's words: with another sense's, the asker's own, or none if empty.

    >>> translate("هویج", {}).words["en"], translate("هویج", {"en": "orange stick"}).refused_in
    ('carrot', 'en')
    """
    found, usual = senses(text), _usual(text)
    chosen = {language: word.strip() for language, word in chosen.items()}
    changed = _changed(usual, chosen)
    words = {language: word for language, word in (usual | _led_to(text, changed) | chosen).items() if word}
    verdicts: dict[Language | None, Verdict] = {None: judge(text, mode)}
    for language, word in changed.items():
        # The lexicon's words are not refereed: a cucumber is 黄瓜, whatever color is in that.
        if all(word != sense.words[language] for sense in found):
            verdicts[language] = judge(word, mode)
    # What the table may not allow comes first.
    worst = min(verdicts, key=lambda language: (verdicts[language].legal, verdicts[language].table_may_allow))
    return Translation(found, words, verdicts[worst], worst)


def understood(word: str) -> Words:
    """What a reader takes a word for, in every language. Empty if the lexicon cannot tell.

    >>> understood("香蕉 + 大象")["en"], understood("فیل + موز")["en"]
    ('banana + elephant', 'banana + elephant')
    """
    pieces = [senses(piece) for piece in word.split(JOINT, MOST_WORDS)]
    if not all(pieces):
        return word_by_word(word)
    return joined([piece[0].labels for piece in pieces], head_first="fa" in as_written(word))


def meaning(text: str, words: Mapping[Language, str]) -> str:
    """The word for a bot to go by: the sense that the asker picked, or a translation that they wrote.

    >>> meaning("شیر", {"en": "lion"}), meaning("شیر", {"en": "milk"}), meaning("ژپثظ", {"en": "banana"})
    ('lion', 'شیر', 'banana')
    """
    for word in _changed(_usual(text), words).values():
        if concept := _meant(text, word):
            return _heard_as(concept, text, word)
        if knows(word):
            return word
    return next((_heard_as(concept, text) for concept in named(text)), text)


def _heard_as(concept: Concept, *words: str) -> str:
    """A word keeps its culture's colors, as long as the bots take it in this sense."""
    return next((word for word in words if (concepts().get(word) or entry(word)) is concept), concept.head)


def _usual(text: str) -> Words:
    found = senses(text)
    return found[0].words if found else word_by_word(text) or as_written(text)


def _meant(text: str, word: str) -> Concept | None:
    """What `word` means as a translation of `text`: if it can, something that both of them name."""
    listed = named(word)
    shared = [each for each in named(text) if each in listed]
    shared.sort(key=lambda each: word not in said(each).values())
    return next(iter(shared + listed), None)


def _changed(usual: Words, words: Mapping[Language, str]) -> Words:
    return {each: word for each in LANGUAGES if (word := words.get(each)) and word != usual.get(each)}


def _led_to(text: str, changed: Words) -> Words:
    """What the first of the asker's words that the lexicon knows gives the other languages."""
    led: Words = {}
    own_senses = {sense.name: sense.words for sense in senses(text)}
    for language, word in reversed(changed.items()):
        concept = _meant(text, word)
        if concept and concept.head in own_senses:
            led |= own_senses[concept.head]
            continue
        words = said(concept) if concept else word_by_word(word)
        if not words and language.startswith("zh"):  # One Chinese script serves the readers of the other.
            words = {other: each for other, each in as_written(word).items() if other.startswith("zh")}
        led |= {other: each for other, each in words.items() if other not in as_written(text)}
    return led
