"""A typed word in the other readers' languages."""

import pytest

from huetable.words.lexicon.senses import as_written, senses


@pytest.mark.parametrize(
    ("text", "language", "word"),
    [
        ("هویج", "en", "carrot"),
        ("太阳", "en", "sun"),
        ("太阳", "zh-Hant", "太陽"),
        ("Bananas", "fa", "موز"),
        ("Bananas", "en", "Bananas"),
        ("計程車", "en", "taxi"),
        ("计程车", "zh-Hant", "計程車"),
    ],
)
def test_each_reader_gets_the_word_in_their_own_language(text, language, word):
    assert senses(text)[0].words[language] == word


def test_a_synonym_with_no_color_in_it_is_preferred():
    assert senses("carrot")[0].words["zh-Hant"] == "胡蘿蔔"
    assert senses("tomato")[0].words["zh-Hans"] == "番茄"


def test_a_word_with_several_meanings_has_a_sense_for_each():
    assert [sense.words["en"] for sense in senses("شیر")][:2] == ["milk", "lion"]
    assert [sense.words["zh-Hant"] for sense in senses("mouse")][:2] == ["老鼠", "滑鼠"]


def test_a_word_means_first_what_it_does_in_its_own_script():
    assert (senses("計算機")[0].name, senses("计算机")[0].name) == ("calculator", "computer")


@pytest.mark.parametrize("text", ["qzxvk", "banana elephant", "", "?", "banana" + "!" * 40])
def test_nothing_is_guessed_for_a_word_that_is_not_listed(text):
    assert senses(text) == []


def test_an_unlisted_word_is_still_read_in_its_own_language():
    assert as_written("魑魅魍魉") == {"zh-Hans": "魑魅魍魉", "zh-Hant": "魑魅魍魎"}
    assert (as_written("qzxvk"), as_written("ژپثظ"), as_written("кот")) == (
        {"en": "qzxvk"},
        {"fa": "ژپثظ"},
        {},
    )
