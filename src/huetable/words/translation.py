"""A person's clue in every language, from the lexicon or its asker, and the verdict on all of it."""

from collections.abc import Mapping

from msgspec import Struct

from huetable.games.match.options import Referee
from huetable.games.text import Language
from huetable.words.lexicon import knows
from huetable.words.lexicon.senses import Sense, Words, as_written, senses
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
    verdicts: dict[Language | None, Verdict] = {None: judge(text, mode)}
    found = senses(text)
    words = _usual(text, found)
    for language, word in chosen.items():
        # The lexicon's words are not refereed: a cucumber is 黄瓜, whatever color is in that.
        offered = {"", words.get(language), *(sense.words[language] for sense in found)}
        if word.strip() not in offered:
            verdicts[language] = judge(word, mode)
            if language.startswith("zh"):  # One Chinese script serves the readers of the other.
                words = {other: each for other, each in as_written(word).items() if "zh" in other} | words
    words = {language: word.strip() for language, word in {**words, **chosen}.items() if word.strip()}
    # What the table may not allow comes first.
    worst = min(verdicts, key=lambda language: (verdicts[language].legal, verdicts[language].table_may_allow))
    return Translation(found, words, verdicts[worst], worst)


def meaning(text: str, words: Mapping[Language, str]) -> str:
    """The word for a bot to go by: the sense that the asker picked, or a translation that they wrote.

    >>> meaning("شیر", {"en": "lion"}), meaning("شیر", {"en": "milk"}), meaning("ژپثظ", {"en": "banana"})
    ('lion', 'شیر', 'banana')
    """
    found = senses(text)
    if picked := [sense.name for sense in found[1:] if sense.words == words]:
        return picked[0]
    usual = _usual(text, found)
    return next(
        (word for language, word in words.items() if word != usual.get(language) and knows(word)), text
    )


def _usual(text: str, found: list[Sense]) -> Words:
    return found[0].words if found else as_written(text)
