"""What parts a list's lines and topics, and what keeps a topic whole."""

import csv

import pytest

from huetable.words.card_lists.settings import ListChoice
from tests.cards.lists import ENGLISH, PERSIAN, SIMPLIFIED, read, refusal, saved


@pytest.mark.parametrize("cards", [ENGLISH, SIMPLIFIED, PERSIAN])
@pytest.mark.parametrize("separator", ",;\t，；،؛、|")
def test_every_separator_gives_the_same_cards(cards, separator):
    padded = [card + [""] * (5 - len(card)) for card in cards]
    assert read(saved(cards, separator, quoting=csv.QUOTE_ALL)).cards == cards
    assert read(saved(padded, separator, quoting=csv.QUOTE_ALL)).cards == cards
    if cards is not ENGLISH:
        assert read(saved(cards, separator)).cards == cards


@pytest.mark.parametrize("separator", ",;\t")
def test_a_spreadsheet_does_not_quote_the_other_separators(separator):
    cards = [["Salt, pepper", "Sun; rain", "又大，又圆"], ["Pets", "School"], ["Toys"]]
    assert read(saved([card + [""] * (3 - len(card)) for card in cards], separator)).cards == cards


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n", "\u2028", "\x85", "\n\n", "\n , ,\n"])
def test_any_line_ending_and_blank_rows_change_nothing(ending):
    assert read(ending + saved(ENGLISH, ending=ending)).cards == ENGLISH


def test_a_comma_that_most_lines_lack_is_punctuation_and_the_doubt_is_told():
    found = read("说出一种动物，要有毛的\n夏天\n厨房里的东西")
    assert found.cards == [["说出一种动物，要有毛的"], ["夏天"], ["厨房里的东西"]]
    assert found.choices == [ListChoice("wide-comma", ["说出一种动物", "要有毛的"], "separator")]
    assert read("Big, red\nSun").choices == [ListChoice("none", ["Big, red"], "separator")]


@pytest.mark.parametrize("text", ["Easy,Hard\na,b\nc\nd", '"a","b"\n"c"\n"d"', "a,b\nc,\nd,", "a\tb\nc\nd"])
def test_a_header_or_a_program_s_habits_show_that_it_separates(text):
    found = read(text)
    assert (found.cards, found.choices) == ([["a", "b"], ["c"], ["d"]], [])


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ('"Jaws" and its kind, 12" records', ['"Jaws" and its kind', '12" records']),
        ('Fruit, "Salt, pepper"', ["Fruit", "Salt, pepper"]),
        ("Fruit, “Salt, pepper”", ["Fruit", "Salt, pepper"]),
        ("Fruit (apples, pears), Pets", ["Fruit (apples, pears)", "Pets"]),
        ('"Two\r\nlines",Pets', ["Two lines", "Pets"]),
        ("Cafe\u0301,\u202eabc", ["Café", "abc"]),
        ("'=1+1,<b>bold</b>,'80s", ["=1+1", "<b>bold</b>", "'80s"]),
    ],
)
def test_quotes_and_brackets_keep_a_topic_whole(text, card):
    assert read(text).cards == [card]


def test_a_stray_tab_does_not_make_a_csv_file_tsv():
    assert read("Ripe\tfruit,Beach\nPets,School").cards == [["Ripe fruit", "Beach"], ["Pets", "School"]]


def test_lines_typed_on_different_keyboards_may_have_different_commas():
    assert read("Fruit, Beach\n水果，海边，学校\nمیوه، ساحل").cards[1:] == [
        ["水果", "海边", "学校"],
        ["میوه", "ساحل"],
    ]


def test_quotes_that_were_typed_do_not_rule_out_other_commas():
    assert read('Pets, "Salt, pepper"\n水果，海边').cards == [["Pets", "Salt, pepper"], ["水果", "海边"]]


def test_a_separator_in_doubt_is_named_with_what_each_would_give():
    text = "Fruit\n\nSalt, pepper; Sun"
    error = refusal(text)
    assert (error.code, error.line) == ("ambiguous_separator", 3)
    assert '"," and ";"' in error.message
    assert {choice.value: choice.sample for choice in error.choices} == {
        "comma": ["Salt", "pepper; Sun"],
        "semicolon": ["Salt, pepper", "Sun"],
        "any": ["Salt", "pepper", "Sun"],
    }
    assert read(text, separator="none").cards == [["Fruit"], ["Salt, pepper; Sun"]]
    assert read("sep=;\n" + text).cards == [["Fruit"], ["Salt, pepper", "Sun"]]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("水果 动物\u3000学校 夏天 海边 生日", [["水果"], ["动物"], ["学校"], ["夏天"], ["海边"], ["生日"]]),
        ("水果 动物\n学校 夏天", [["水果", "动物"], ["学校", "夏天"]]),
        ('pets "ice cream"  summer', [["pets", "ice cream", "summer"]]),
    ],
)
def test_spaces_are_offered_as_a_separator_where_they_may_be_one(text, cards):
    assert [choice.value for choice in read(text).choices] == ["space"]
    assert read(text, separator="space").cards == cards


def test_spaces_in_a_list_of_phrases_raise_no_question():
    assert read("In our fridge\nAt the beach").choices == []
