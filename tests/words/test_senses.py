"""A typed word in the other readers' languages."""

import pytest

from huetable.words.lexicon.concepts import LANGUAGES, meanings
from huetable.words.lexicon.senses import as_written, named, said, senses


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
        ("بازی", "en", "game"),
        ("بیسکوییت", "zh-Hans", "饼干"),
        ("游泳馆", "fa", "استخر سرپوشیده"),
        ("小熊", "en", "bear cub"),
        ("years", "fa", "سال"),
        ("公司", "en", "company"),
        ("اطلاعات", "zh-Hant", "資訊"),
    ],
)
def test_each_reader_gets_the_word_in_their_own_language(text, language, word):
    assert senses(text)[0].words[language] == word


def test_a_synonym_with_no_color_in_it_is_preferred():
    assert senses("carrot")[0].words["zh-Hant"] == "胡蘿蔔"
    assert senses("tomato")[0].words["zh-Hans"] == "番茄"


def test_a_word_with_several_meanings_has_a_sense_for_each():
    assert [sense.words["en"] for sense in senses("شیر")][:2] == ["milk", "lion"]


def test_every_sense_can_be_told_from_the_others_in_every_language():
    for word in (word for word, listed in meanings().items() if len(listed) > 1):
        found = senses(word)
        for language in LANGUAGES:
            assert len({sense.labels[language] for sense in found}) == len(found), (word, language)


def test_a_translation_that_has_other_senses_leads_back_to_its_own():
    shared = {concept for listed in meanings().values() for concept in listed[1:]}
    for concept in shared:
        for word in said(concept).values():
            assert concept in named(word), word
    lion = senses("lion")[0].words["fa"]
    assert senses(lion)[0].name == senses("شیر (حیوان)")[0].name == "lion"


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("sun", "the sun, The Sun, sun's, my sun"),
        ("Joker", "The Joker"),
        ("banana", "a banana, Bananas!, 一个香蕉, یک موز, موزها, موز های"),
        ("corn", "a corn"),
        ("Sunday", "یک شنبه"),
        ("wolf", "wolves"),
        ("box", "boxes"),
        ("tree", "درختان, درخت\u200cها"),
        ("teacher", "معلمان, 老师们"),
    ],
)
def test_an_article_or_a_plural_leaves_a_word_the_same_thing(name, texts):
    assert [senses(text)[0].name for text in texts.split(", ")] == [name] * len(texts.split(", "))


@pytest.mark.parametrize(
    ("text", "other"),
    [
        ("حافظه", "حافظ"),
        ("面子", "面"),
        ("میزان", "میز"),
        ("تنها", "تن"),
        ("ابهام", "آب"),
        ("پسته\u200cای", "پست"),
        ("omen", "Oman"),
        ("saves", "safe"),
        ("catty", "cat"),
    ],
)
def test_a_word_does_not_become_another_by_losing_an_ending(text, other):
    assert set(named(text)).isdisjoint(named(other))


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
