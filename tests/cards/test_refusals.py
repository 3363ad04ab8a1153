"""Lists that are too large, damaged, or no lists at all."""

import io
import unicodedata
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huetable.games.match.options import MatchOptions
from huetable.games.text import is_one_line
from huetable.words.card_lists.errors import ListError
from tests.cards.lists import read, refusal


def zipped(name, content=""):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(name, content)
    return data.getvalue()


def test_a_cell_too_long_for_a_topic_is_never_normalized(monkeypatch):
    normalize, lengths = unicodedata.normalize, []
    monkeypatch.setattr(unicodedata, "normalize", lambda *a: lengths.append(len(a[1])) or normalize(*a))
    assert refusal("Fruit\na" + "\u0301\u0316" * 60_000).code == "topic_too_long"
    assert max(lengths) <= 1000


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
