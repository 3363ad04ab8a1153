"""Lists of cards, as people save them."""

import csv
import io
import unicodedata
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huetable.games.match.options import MatchOptions
from huetable.games.text import is_one_line
from huetable.words.card_lists import Layout, read_cards
from huetable.words.card_lists.errors import ListError
from huetable.words.card_lists.layout import ListChoice

ENGLISH = [["Grandma’s café"], ["A pet", "Salt, pepper"], ["A toy", 'The "best" day', "1984", "Rain", "Luck"]]
SIMPLIFIED = [["零食", "我们学校"], ["春节"], ["宠物", "奶奶的厨房", "暑假", "童年", "梦想"]]
TRADITIONAL = [["零食", "我們學校"], ["春節"], ["寵物", "許功蓋的廚房", "暑假", "童年", "夢想"]]
PERSIAN = [["خوراکی", "مدرسه ما"], ["نوروز"], ["اسباب\u200cبازی", "آشپزخانه", "تابستان", "کودکی", "رویا"]]
TABLE = [["Fruit", "Beach", "Party"], ["Pets", "School", "Winter"]]
BODY = "Fruit,Beach,Party\nPets,School,Winter\n"


def saved(cards, separator=",", ending="\r\n", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending, **options).writerows(cards)
    return text.getvalue()


def read(data, **layout):
    return read_cards(data.encode() if isinstance(data, str) else data, Layout(**layout))


def refusal(data, **layout):
    with pytest.raises(ListError) as raised:
        read(data, **layout)
    return raised.value


def zipped(name, content=""):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize("cards", [ENGLISH, SIMPLIFIED, TRADITIONAL, PERSIAN])
@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_reads_alike_with_a_byte_order_mark_or_without(cards, codec):
    assert read(saved(cards).encode(codec)).cards == cards
    assert read(("\ufeff" + saved(cards)).encode(codec)).cards == cards


@pytest.mark.parametrize(
    ("cards", "codec"),
    [
        (SIMPLIFIED, "gb18030"),
        (TRADITIONAL, "gb18030"),
        ([["𠮷野家", "生日🎂", "朋友"]], "gb18030"),
        ([["诸葛亮", "曹操", "貂蝉"], ["饕餮", "麒麟", "嫦娥", "哪吒"]], "gb18030"),
        (TRADITIONAL, "big5"),
        ([["冰箱裏的東西", "恒星", "我們的學校"]], "cp950"),
        ([["我哋嘅學校", "茶餐廳", "海洋公園"]], "big5hkscs"),
        ([*ENGLISH[1:], ["水果"]], "gb18030"),
        (ENGLISH, "cp1252"),
        ([["Café", "Crème brûlée", "Piñata"]], "mac-roman"),
    ],
)
def test_a_legacy_encoding_is_recognized(cards, codec):
    assert read(saved(cards).encode(codec)).cards == cards


def test_persian_in_windows_1256_gets_its_own_yeh_back():
    assert read(saved(PERSIAN, "،").replace("ی", "ي").encode("cp1256")).cards == PERSIAN


def test_an_encoding_that_is_given_is_obeyed():
    assert read(b"Fruit\n\xb0\xae", encoding="big5").cards == [["Fruit"], ["乾"]]
    assert read(b"Fruit\n\xb0\xae", encoding="gb18030").cards == [["Fruit"], ["爱"]]


def test_a_list_may_begin_as_a_bitmap_does():
    assert read("BMW\n水果").cards == [["BMW"], ["水果"]]


@pytest.mark.parametrize("codec", ["utf-8", "gb18030", "utf-16"])
def test_a_file_cut_in_the_middle_of_a_character_names_the_line(codec):
    error = refusal(saved(SIMPLIFIED).strip().encode(codec)[:-1])
    assert (error.code, error.line) == ("wrong_encoding", 3)


def test_letters_that_were_lost_in_saving_are_noticed():
    assert refusal(saved(SIMPLIFIED).encode("cp1252", "replace")).code == "lost_characters"
    assert read("Fruit,???").cards == [["Fruit", "???"]]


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
    assert (found.cards[0], found.maybe_title) == (["Summer"], True)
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


def test_a_comma_that_most_lines_lack_is_punctuation_and_the_doubt_is_told():
    found = read("说出一种动物，要有毛的\n夏天\n厨房里的东西")
    assert found.cards == [["说出一种动物，要有毛的"], ["夏天"], ["厨房里的东西"]]
    assert found.choices == [ListChoice("wide-comma", ["说出一种动物", "要有毛的"], "separator")]
    assert read("Big, red\nSun").choices == [ListChoice("none", ["Big, red"], "separator")]


@pytest.mark.parametrize("text", ["Easy,Hard\na,b\nc\nd", '"a","b"\n"c"\n"d"', "a,b\nc,\nd,", "a\tb\nc\nd"])
def test_a_header_or_a_program_s_habits_show_that_it_separates(text):
    found = read(text)
    assert (found.cards, found.choices) == ([["a", "b"], ["c"], ["d"]], [])


def test_a_cell_too_long_for_a_topic_is_never_normalized(monkeypatch):
    normalize, lengths = unicodedata.normalize, []
    monkeypatch.setattr(unicodedata, "normalize", lambda *a: lengths.append(len(a[1])) or normalize(*a))
    assert refusal("Fruit\na" + "\u0301\u0316" * 60_000).code == "topic_too_long"
    assert max(lengths) <= 1000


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
    ("text", "code", "line"),
    [
        ('sep=,\n"Two\nlines"\n\na,b,c,d,e,f', "too_many_topics", 5),
        ("Fruit\n" + "x" * 501, "topic_too_long", 2),
        ('Fruit\n"Pets,School\nToys,"Salt, pepper"', "unclosed_quote", 2),
        pytest.param("Topic 1," * 30_000, "too_many_topics", 1, id="one-endless-row"),
        pytest.param("\r" * 250_000, "no_cards", None, id="only-line-endings"),
        ("Fruit\na" + "\u0316" * 39, "stacked_marks", 2),
        ("", "no_cards", None),
        ("\ufeff\n,,\n", "no_cards", None),
        ("Topic 1,Topic 2", "no_cards", None),
    ],
)
def test_a_bad_list_is_refused_with_its_line(text, code, line):
    error = refusal(text)
    assert (error.code, error.line) == (code, line)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (zipped("xl/workbook.xml"), "spreadsheet"),
        (zipped("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), "spreadsheet"),
        (zipped("Index/Tables/Tile.iwa"), "spreadsheet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504), "spreadsheet"),
        (
            '<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">',
            "spreadsheet",
        ),
        (zipped("word/document.xml"), "document"),
        (b"%PDF-1.7\n", "document"),
        (b"{\\rtf1\\ansi Fruit}", "document"),
        (zipped("cards.csv"), "not_text"),
        (b"\x89PNG\r\n", "not_text"),
        (bytes(range(256)), "not_text"),
        ('[["Fruit", "Beach"]]', "not_text"),
    ],
)
def test_another_format_is_named_as_such(data, code):
    assert refusal(data).code == code


def test_500_cards_are_taken_and_501_are_not():
    text = "My cards\nEasy,Hard\n" + "".join(f"Fruit {number},Luck\n\n" for number in range(500))
    assert len(read(text).cards) == 500
    assert refusal(text + "One more").code == "too_many_cards"
    assert refusal("a\n" * 100_000).code == "too_many_cards"


def test_256_kb_are_taken_and_a_byte_more_is_not():
    assert read("Fruit".ljust(256 * 1024)).cards == [["Fruit"]]
    assert refusal("Fruit".ljust(256 * 1024 + 1)).code == "too_large"
    assert refusal(("水果" * 250 + "\n").encode("gb18030") * 200).code == "too_large"


PIECES = st.sampled_from(
    [
        *',;\t，،、|"“”()\n\r \0#-1\u200c\ufeff\u3164',
        "\u0316" * 3,
        "a",
        "水",
        "Topic 1",
        "sep=",
        "Notes",
        "1. ",
    ]
)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.binary(max_size=30) | st.lists(PIECES, max_size=25).map("".join))
def test_anything_is_refused_clearly_or_gives_cards_that_a_table_takes(data):
    try:
        cards = read(data).cards
    except ListError:
        return
    assert all(is_one_line(topic, 500) for card in cards for topic in card)
    assert len(MatchOptions.read({"deck": "none", "custom": cards}).custom) == len(cards)
