"""A person's clue as the other readers get it."""

from huetable.words.lexicon.senses import senses
from huetable.words.translation import meaning, translate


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
    assert translate("qzxvk", {"zh-Hant": " 烏鴉 "}).words == {
        "en": "qzxvk",
        "zh-Hans": "乌鸦",
        "zh-Hant": "烏鴉",
    }


def test_an_empty_word_takes_the_lexicon_s_away():
    assert "en" not in translate("هویج", {"en": ""}).words


def test_bots_go_by_the_sense_that_was_picked():
    assert [meaning("mouse", sense.words) for sense in senses("mouse")][:2] == ["mouse", "computer mouse"]
