"""A person's clue as the other readers get it."""

from random import Random

import pytest

from huetable.words.lexicon.concepts import concepts
from huetable.words.lexicon.parts import entry
from huetable.words.lexicon.senses import as_written, named, senses
from huetable.words.translation import meaning, translate, understood


def test_the_lexicon_s_word_is_given_even_if_its_only_name_has_a_color():
    offered = translate("cucumber", {})
    assert "黄" in offered.words["zh-Hans"]
    assert translate("cucumber", offered.words).verdict.legal
    assert not translate("qzxvk", {"zh-Hans": offered.words["zh-Hans"]}).verdict.legal


def test_a_written_translation_is_refereed_as_the_table_s_clues_are():
    strict = translate("qzxvk", {"fa": "هویج", "zh-Hant": "籃球"})
    assert (strict.refused_in, strict.verdict.reason) == ("zh-Hant", "homophone")
    assert translate("qzxvk", {"zh-Hant": "籃球"}, "names").verdict.legal
    assert translate("qzxvk", {"fa": "ب" * 41}, "off").verdict.reason == "too_long"


def test_a_color_in_a_translation_outweighs_what_the_table_could_allow():
    found = translate("城堡", {"en": "gray castle"})
    assert (found.refused_in, found.verdict.table_may_allow) == ("en", False)


def test_one_chinese_script_serves_the_readers_of_the_other():
    words = translate("qzxvk", {"zh-Hant": " 魑魅魍魎 "}).words
    assert words == {"en": "qzxvk", "zh-Hans": "魑魅魍魉", "zh-Hant": "魑魅魍魎"}


def test_a_written_translation_leads_on_to_the_other_languages():
    assert translate("ژپثظ", {"en": "sunset"}).words == {
        "fa": "ژپثظ",
        "en": "sunset",
        "zh-Hans": "日落",
        "zh-Hant": "日落",
    }
    assert translate("هویج", {"en": "banana"}).words["zh-Hans"] == "香蕉"
    assert translate("هویج", {"en": "banana", "zh-Hans": "大象"}).words["zh-Hans"] == "大象"


def test_a_picked_sense_reaches_those_who_read_the_clue_s_own_language_too():
    words = translate("شیر", {"en": "lion"}).words
    assert [understood(word)["en"] for word in words.values()] == ["lion"] * 4


def test_a_phrase_of_known_words_is_given_word_by_word_in_each_language_s_order():
    words = translate("the elephant's bananas", {}).words
    assert (words["zh-Hans"], words["fa"]) == ("大象 + 香蕉", "موز + فیل")
    for text in ("大象的香蕉", "موز فیل"):
        assert translate(text, {}).words["en"] == "elephant + banana"
    assert translate("banana of elephant", {}).words["zh-Hans"] == "大象 + 香蕉"
    assert understood(words["fa"]) == understood(words["zh-Hans"])
    assert understood(words["fa"])["en"] == "elephant + banana"


@pytest.mark.parametrize("text", ["blorptastic banana", "香蕉魑魅", "猫狗", "香蕉家", "موز ژپثظ"])
def test_a_phrase_with_an_unknown_or_unsure_word_gets_no_translation(text):
    assert translate(text, {}).words == as_written(text)


def test_an_empty_word_takes_the_lexicon_s_away():
    assert "en" not in translate("هویج", {"en": ""}).words


def test_bots_go_by_the_sense_that_was_picked():
    for word in ("شیر", "計算機", "bat"):
        heard = [entry(meaning(word, sense.words)).head for sense in senses(word)]
        assert heard == [sense.name for sense in senses(word)]
    assert entry(meaning("lion", {"fa": "شیر"})).head == "lion"


def test_any_listed_word_can_be_sent_in_its_row_s_sense_and_every_reader_and_bot_gets_that_row():
    rng = Random(24)
    for concept in rng.sample(list(concepts().values()), 300):
        text = rng.choice(rng.choice(concept.words))
        (sense,) = (each for each in senses(text) if each.name == concept.head)
        clue = translate(text, sense.words, "off")
        assert all(concept in named(word) for word in clue.words.values()), text
        heard = meaning(text, clue.words)
        assert (concepts().get(heard) or entry(heard)) is concept, text
