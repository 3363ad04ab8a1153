from typing import get_args

import pytest

from huetable.games.match.options import DECK_SIZES
from huetable.words.prompts import deck, topic
from huetable.words.verdict import Language

LANGUAGES = get_args(Language)
CARDS = DECK_SIZES["anniversary"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_five_topics_and_none_repeats(language):
    cards = deck(language)
    assert [len(card) for card in cards] == [5] * CARDS
    assert len({text.casefold() for card in cards for text in card}) == 5 * CARDS


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_topic_is_short_enough_for_a_phone(language):
    longest = 12 if language.startswith("zh") else 36
    assert [text for card in deck(language) for text in card if not 0 < len(text) <= longest] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_deck_lists_topics_by_card_and_number(language):
    assert deck(language) == [
        [topic(card, number).text[language] for number in range(1, 6)] for card in range(CARDS)
    ]


def test_a_card_keeps_its_number():
    assert topic(0, 1).text == {
        "en": "A fruit",
        "zh-Hans": "一种水果",
        "zh-Hant": "一種水果",
        "fa": "یک میوه",
    }
    assert topic(56, 5).text["en"] == "Forever"


@pytest.mark.parametrize(("card", "number"), [(-1, 1), (CARDS, 1), (900, 1), (0, 0), (0, 6)])
def test_a_topic_that_is_not_printed_is_an_error(card, number):
    with pytest.raises(LookupError, match=f"no topic {number} on card {card}"):
        topic(card, number)
