from typing import get_args

import pytest

from huetable.games.match.events import COLORS
from huetable.games.match.options import DECK_SIZES
from huetable.games.text import Language
from huetable.words.lexicon import read
from huetable.words.lexicon.concepts import CULTURES, concepts
from huetable.words.prompts import deck, topic
from huetable.words.referee import judge

LANGUAGES = get_args(Language)
CARDS = DECK_SIZES["anniversary"]
TOPICS = [topic(card, number) for card in range(CARDS) for number in range(1, 6)]
CLUES = sorted({clue for each in TOPICS for clue in each.clues})


def color_of(clue):
    return next(iter(concepts()[clue].colors))


def agreement(clue):
    """Out of ten people, how many play the clue's color in the culture that is least sure of it."""
    return min(concepts()[clue].weights(culture).get(color_of(clue), 0) for culture in CULTURES)


def words_for_clues():
    return [(clue, word) for clue in CLUES for word in concepts()[clue].names().values()]


def topics_where(fault):
    return [each.text["en"] for each in TOPICS if fault(each.clues)]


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


def test_every_topic_has_ten_to_sixteen_different_clues():
    assert topics_where(lambda clues: not 10 <= len(set(clues)) == len(clues) <= 16) == []


def test_every_clue_is_a_head_word_of_the_lexicon_and_names_no_card():
    assert [clue for clue in CLUES if clue not in concepts() or clue in COLORS] == []


def test_every_clue_is_legal_in_every_language():
    assert [(clue, word) for clue, word in words_for_clues() if not judge(word).legal] == []


def test_every_clue_brings_the_same_color_to_mind_in_every_language():
    assert [(clue, word) for clue, word in words_for_clues() if read(word).colors[0] != color_of(clue)] == []


def test_at_least_half_of_every_culture_agrees_on_each_clue():
    assert [clue for clue in CLUES if agreement(clue) < 5] == []


def test_every_topic_has_five_clues_on_which_seven_in_ten_agree():
    assert topics_where(lambda clues: sum(agreement(clue) >= 7 for clue in clues) < 5) == []


def test_the_clues_of_a_topic_span_five_colors_or_more_and_ten_on_average():
    spans = {each.text["en"]: len(set(map(color_of, each.clues))) for each in TOPICS}
    assert [text for text, span in spans.items() if span < 5] == []
    assert sum(spans.values()) >= 10 * len(spans)
