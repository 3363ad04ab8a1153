"""Which rows and columns of a list are cards."""

import pytest

from huetable.words.card_lists.settings import ListChoice
from tests.cards.lists import BODY, TABLE, read, refusal, saved


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n" + saved(TABLE, ";"),
        '\ufeff"sep=,"\r\n' + BODY,
        " Fruit , Beach ,\u00a0Party\u3000\n\u200fPets,School,Winter,\t",
        "\tFruit,\tBeach,\tParty\n\tPets,\tSchool,\tWinter",
        "Fruit,Beach，Party\nPets،School،Winter",
        ",Fruit,,Beach,Party\n,Pets,School,,Winter",
        "1,Fruit,Beach,Party\n2,Pets,School,Winter",
        "1. Fruit, Beach, Party\n2. Pets, School, Winter",
        "1、Fruit，Beach，Party\n2、Pets，School，Winter",
        "- Fruit, Beach, Party\n- Pets, School, Winter",
        "```csv\n" + BODY + "```",
        "| Easy | Medium | Hard |\n|---|:--|--|\n| Fruit | Beach | Party |\n| Pets | School | Winter |",
        "\ufeffEasy,Medium,Hard\nFruit,Beach,Party\n\ufeffEasy,Medium,Hard\nPets,School,Winter\n\x1a",
        "Topic 3,Topic 1,Topic 2\nParty,Fruit,Beach\nWinter,Pets,School",
        "Card,Topic 1,Topic 2,Topic 3,Checked by\nA7,Fruit,Beach,Party,Ada\nB2,Pets,School,Winter",
    ],
)
def test_lists_as_people_type_and_export_them_give_the_same_cards(text):
    assert read(text).cards == TABLE


@pytest.mark.parametrize(
    "top",
    [
        "Topic 1,Topic 2,Topic 3",
        "topic_1,topic_2,topic_3,topic_4,topic_5",
        "Easy,Medium,Hard",
        "Topic 1 (easy),Topic 2,Topic 3 (hard)",
        "Word1,Word2,Word3",
        "Topics",
        "主题一,主题二,主题三",
        "題目１,題目２,題目３",
        "简单,中等,困难",
        "موضوع ۱,موضوع ۲,موضوع ۳",
        "Friday at Sam's",
        "Friday at Sam's,,",
        "Friday at Sam's\nby Sam\n",
        "# Sam's, 2024\n# second try",
        "Friday at Sam's\n\nTopic 1,Topic 2,Topic 3",
        "My cards\n=====",
    ],
)
def test_a_title_or_header_is_left_out_and_reported(top):
    found = read(f"{top}\n{BODY}")
    assert found.cards == TABLE
    assert found.skipped[0] == [cell for cell in top.split("\n")[0].replace(", ", ",").split(",") if cell]


@pytest.mark.parametrize(
    "title", ["Our party cards", "Topic", "For Friday:", "我的问题卡", "کارت\u200cهای ما"]
)
def test_a_title_is_known_by_its_words_over_cards_of_one_topic(title):
    assert read(f"{title}\nFruit\nPets,School").cards == [["Fruit"], ["Pets", "School"]]


@pytest.mark.parametrize(
    "cards",
    [
        [["Playing cards"], ["Questions"], ["Pets"]],
        [["Hard things", "Easy money"], ["Pets", "School"]],
        [["Pets", "School"], ["Easy", "Hard"]],
        [["1984", "Books"], ["2001", "Films"]],
        [["1. FC Köln"], ["Pets"]],
    ],
)
def test_cards_that_only_resemble_a_heading_or_numbering_are_kept(cards):
    assert read(saved(cards)).cards == cards


@pytest.mark.parametrize(
    "text",
    [
        "Summer\nFruit,Beach\nPets,School,Winter",
        "Summer\n\nFruit\nPets",
        "Summer\nFruit,Beach\nPets\nToys,Luck",
    ],
)
def test_a_first_line_that_may_be_a_title_is_kept_with_a_question(text):
    found = read(text)
    assert found.cards[0] == ["Summer"]
    assert ("skip", "1") in [(choice.setting, choice.value) for choice in found.choices]
    assert read(text, skip=1).cards == found.cards[1:]


def test_a_row_taken_for_a_title_can_be_kept():
    assert read("Summer\n" + BODY, skip=0).cards == [["Summer"], *TABLE]


def test_a_column_that_is_left_out_is_reported():
    found = read("No.,Easy,Hard,Notes\n7,Fruit,Luck,Ada's")
    assert (found.cards, found.skipped_columns) == ([["Fruit", "Luck"]], ["No.", "Notes"])


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("Topic,Category\nA bird,Animals\nA soup,Food", ["A bird", "A soup"]),
        ("难度,题目\n简单,水果\n困难,初恋", ["水果", "初恋"]),
        ("موضوع،سطح\nمیوه،۱\nساحل،۱", ["میوه", "ساحل"]),
        ("Topic,Written by\nA bird,Ada\nA soup,Sam", ["A bird", "A soup"]),
        ("水果,简单\n初恋,困难", ["水果", "初恋"]),
    ],
)
def test_a_column_that_describes_the_topics_holds_none(text, topics):
    assert read(text).cards == [[topic] for topic in topics]


def test_a_column_that_repeats_itself_is_kept_with_a_question():
    text = "A bird,Animals\nA fish,Animals\nA soup,Food"
    found = read(text)
    assert (found.cards[0], found.choices) == (
        ["A bird", "Animals"],
        [ListChoice("1", ["A bird"], "columns")],
    )
    assert read(text, columns="1").cards == [["A bird"], ["A fish"], ["A soup"]]


def test_the_caller_chooses_the_columns_and_their_order():
    found = read("Topic,Category\nA bird,Animals\nA soup", columns="2,1,7")
    assert (found.cards, found.choices) == ([["Animals", "A bird"], ["A soup"]], [])
    assert found.rows == [["Topic", "Category"], ["A bird", "Animals"], ["A soup"]]


@pytest.mark.parametrize("mark", [", ", "，", "، ", "、", "\t"])
@pytest.mark.parametrize("title", ["", "For Friday:\n"])
def test_one_long_line_is_a_card_for_each_topic(mark, title):
    topics = ["teapot", "rain boots", "灯塔", "南瓜", "ویولن", "کاکتوس", "paper kite", "snail"]
    assert read(title + mark.join(topics)).cards == [[topic] for topic in topics]


def test_one_short_line_is_one_card_with_a_question():
    found = read("teapot, snail")
    assert (found.cards, found.choices) == ([["teapot", "snail"]], [ListChoice("cell", ["teapot"], "card")])
    assert read("teapot, snail", card="cell").cards == [["teapot"], ["snail"]]


def test_lines_that_are_too_long_for_cards_are_refused_with_readings_that_work():
    text = "a,b,c,d,e,f\ng,h,i,j,k,l"
    choices = refusal(text).choices
    readings = [read(text, **{choice.setting: choice.value}).cards for choice in choices]
    assert [len(cards) for cards in readings] == [2, 12]
    assert [cards[0] for cards in readings] == [choice.sample for choice in choices]


@pytest.mark.parametrize(
    "text",
    [
        "Words\nSnacks\nPets\nSummer",
        "词语\nSnacks\nPets\nSummer",
        "For the party\n\n- Snacks\n- Pets\n- Summer",
        "For the party\n1. Snacks\n2. Pets\n3. Summer",
        "#separator:tab\n#tags column:2\nSnacks\nPets\nSummer",
    ],
)
def test_what_heads_a_list_of_one_column_is_no_card(text):
    assert read(text).cards == [["Snacks"], ["Pets"], ["Summer"]]


def test_bullets_go_though_a_line_between_them_has_none():
    assert read("- Snacks\n- Pets\nSeasons\n- Summer").cards == [
        ["Snacks"],
        ["Pets"],
        ["Seasons"],
        ["Summer"],
    ]
