"""What a teacher pastes."""

import pytest

CLEAN = [("FF8000", "Signal orange"), ("008080", "湖水")]


@pytest.fixture
def colors(script):
    def read(text):
        pasted = script("readPaste", text)
        assert pasted["problems"] == []
        return [(bytes(entry["srgb"]).hex().upper(), entry["label"]) for entry in pasted["entries"]]

    return read


@pytest.mark.parametrize(
    "text",
    [
        "#FF8800",
        "ff8800",
        "#f80",
        "F80",
        "0xFF8800",
        "'FF8800",
        "#FF8800FF",
        "＃ＦＦ８８００",
        "  #ff8800;  ",
        "rgb(255, 136, 0)",
        "RGB (255 136 0)",
        "rgba(255,136,0,1)",
        "rgb(100%, 53.3%, 0%)",
        "rgb（255，136，0）",
        "rgb(۲۵۵، ۱۳۶، ۰)",
        "hsl(32, 100%, 50%)",
        "255,136,0",
        "255 136 0",
        "255\t136\t0",
        "(255, 136, 0)",
    ],
)
def test_a_color_can_be_written_in_many_ways(colors, text):
    assert colors(text) == [("FF8800", "")]


def test_css_names_are_read_in_any_case_or_spacing(colors):
    assert [code for code, _ in colors("red\nRebeccaPurple\nsky blue\ngreen\nbeige")] == [
        "FF0000",
        "663399",
        "87CEEB",
        "008000",
        "F5F5DC",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Signal orange, #FF8000\n湖水, teal",
        "#FF8000 Signal orange\nteal 湖水",
        "Signal orange: rgb(255, 128, 0)\n湖水：#008080",
        "1. Signal orange, #FF8000\n۲) teal 湖水",
        "Signal orange (#FF8000)\n湖水 - 008080",
        "\ufeffSignal orange\tFF8000\r\n\t\r\n湖水\t008080\r\n",
        "1\tSignal orange\t#FF8000\r2\t湖水\t#008080",
        "\t#FF8000\tSignal orange\t\n\t#008080\t湖水\t",
        '"Signal orange";"rgb(255, 128, 0)"\n湖水；teal',
        '"Signal\norange",#FF8000\n湖水，teal',
        "Signal orange,255,128,0\n湖水,0,128,128",
        "Signal orange\t#FF8000\t255\t128\t0\n湖水\t#008080\t0\t128\t128",
        "Week 3\n\nName,Hex,Notes\nSignal orange,FF8000,red\n湖水,008080,",
        "Color\tHex code\nSignal orange\tFF8000\nColor\tHex code\n湖水\t008080",
        "No.,Label,R,G,B\n1,Signal orange,255,128,0\n2,湖水,0,128,128",
        "Name;Red;Green;Blue\nSignal orange;255;128;0\n湖水;0;128;128",
        "名称，颜色\nSignal orange，#FF8000\n湖水，teal",
        "sep=;\nlabel;color\nSignal orange;#FF8000\n湖水;teal",
        "| Name | Hex |\n|---|---|\n| Signal orange | `#FF8000` |\n| 湖水 | `#008080` |",
    ],
)
def test_lines_and_columns_as_people_write_them_give_the_same_targets(colors, text):
    assert colors(text) == CLEAN


@pytest.mark.parametrize(
    "label", ["Red", "Bed", "Brick red", "Pantone 1505", "Sample #1", "Rose, dusty", "<b>=1+1", "Facade"]
)
def test_a_label_that_resembles_a_color_stays_the_label(colors, label):
    assert colors(f"{label}\t#123456") == colors(f"#123456, {label}") == [("123456", label)]


def test_a_row_of_nothing_but_colors_is_a_list(colors):
    expected = [("FF0000", ""), ("008000", ""), ("0000FF", "")]
    for row in ("red, green, blue", "#f00 #008000 #00f", "red\t#008000\t#00f", "f00\t008000\t0000ff"):
        assert colors(row) == expected, row


def test_red_green_blue_above_numbers_are_headings(colors):
    assert colors("Red,Green,Blue\n255,128,0") == [("FF8000", "")]


def test_a_line_can_name_its_own_mode(script):
    entries = script("readPaste", "Sun, gold, CMY\nteal\nrgb\t#123")["entries"]
    assert [(entry["label"], entry.get("mode")) for entry in entries] == [
        ("Sun", "cmy"),
        ("", None),
        ("", "rgb"),
    ]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("blurple", "unreadable"),
        ("not a bad color", "unreadable"),
        ("light red", "ambiguous"),
        ("constructor", "unreadable"),
        ("#12345", "unreadable"),
        ("rgb(1, 2)", "unreadable"),
        ("rgb(1, 2, 3", "unreadable"),
        ("Red, #GG0000", "unreadable"),
        ("Green\t8000", "unreadable"),
        ("Blue\t99", "ambiguous"),
        ("Plum\t1.00E+50", "unreadable"),
        ("rgb(300, 0, 0)", "outside"),
        ("rgb(-5, 0, 0)", "outside"),
        ("Lime, 0, 256, 0", "outside"),
        ("#ff000080", "transparent"),
        ("transparent", "transparent"),
        ("Tomato, red", "ambiguous"),
        ("80, 20, 60, CMY", "ambiguous"),
        ("olive green", "ambiguous"),
        ("Sun, #ff0, Sea, #00f", "ambiguous"),
        ("x" * 81 + ", red", "long"),
    ],
)
def test_a_bad_line_is_named_by_its_number(script, line, fault):
    pasted = script("readPaste", f"{line}\nred\n\n{line}\nblue")
    assert [(problem["line"], problem["fault"]) for problem in pasted["problems"]] == [(1, fault), (4, fault)]
    assert [entry["line"] for entry in pasted["entries"]] == [2, 5]


def test_a_mode_column_takes_nothing_but_a_mode(script):
    pasted = script("readPaste", "Color,Mode\nred,CMY\nblue,\nteal,CMYK")
    assert [entry.get("mode") for entry in pasted["entries"]] == ["cmy", None]
    assert [(problem["line"], problem["fault"]) for problem in pasted["problems"]] == [(4, "mode")]


def test_another_separator_inside_one_label_stays_in_it(colors):
    assert colors("Name,Hex\nRose; dusty,#123456") == [("123456", "Rose; dusty")]


def test_more_than_100_targets_are_refused(script):
    assert [script("readPaste", "red\n" * count)["tooMany"] for count in (100, 101, 100_000)] == [
        False,
        True,
        True,
    ]
