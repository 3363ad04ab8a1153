"""Cards from a spreadsheet's own file."""

import io
import zipfile

from tests.cards.lists import read, refusal

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def relations(*targets, kind):
    each = (
        f'<Relationship Id="r{n}" Type="{RELATIONS}/{kind}" Target="{t}"/>' for n, t in enumerate(targets)
    )
    return f"<Relationships>{''.join(each)}</Relationships>"


def cell(place, value):
    if isinstance(value, str):
        return f'<row><c r="{place}" t="inlineStr"><is><t>{value}</t></is></c></row>'
    return f'<row><c r="{place}"><v>{value}</v></c></row>'


def worksheet(cells):
    return f"<worksheet><sheetData>{''.join(map(cell, cells, cells.values()))}</sheetData></worksheet>"


def xlsx(**sheets):
    """Each sheet is its cells by place. One whose name begins with `_` is hidden."""
    listed = "".join(
        f'<sheet name="{name}" r:id="r{n}" state="{"hidden" if name[0] == "_" else "visible"}"/>'
        for n, name in enumerate(sheets)
    )
    files = {f"worksheets/{name}.xml": cells for name, cells in sheets.items()}
    return zipped(
        {
            "_rels/.rels": relations("xl/workbook.xml", kind="officeDocument"),
            "xl/workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": relations(*files, kind="worksheet"),
            **{f"xl/{file}": worksheet(cells) for file, cells in files.items()},
        }
    )


def test_a_workbook_s_cells_are_topics_whatever_is_in_them():
    cells = {"B2": "Topic 1", "C2": "Topic 2", "B3": "Salt, pepper", "C3": 1984, "B5": '"水果"', "C5": "a\nb"}
    assert read(xlsx(Cards=cells)).cards == [["Salt, pepper", "1984"], ['"水果"', "a b"]]


def test_the_first_sheet_with_anything_in_it_is_read_and_the_others_are_offered():
    data = xlsx(Empty={}, _Answers={"A1": "Secret"}, Easy={"A1": "Fruit"}, Hard={"A2": "Luck", "B2": "Time"})
    found = read(data)
    assert found.cards == [["Fruit"]]
    assert [(each.setting, each.value, each.sample) for each in found.choices] == [
        ("sheet", "Hard", ["Luck", "Time"])
    ]
    assert read(data, sheet="Hard").cards == [["Luck", "Time"]]


def test_a_refusal_names_the_sheet_s_own_row_and_offers_the_other_sheets():
    error = refusal(xlsx(Notes={"A2": "Hello", "A7": "x" * 501}, Cards={"A1": "Fruit"}))
    assert (error.code, error.line, error.choices[-1].value) == ("topic_too_long", 7, "Cards")


def test_a_workbook_that_unpacks_past_8_mb_is_refused_unread(monkeypatch):
    monkeypatch.delattr("subprocess.Popen")
    assert refusal(xlsx(Cards={"A1": "x" * 8 * 1024 * 1024})).code == "workbook_too_large"


def test_a_cell_in_a_far_corner_is_refused_and_harms_nothing():
    assert refusal(xlsx(Cards={"A1": "Fruit", "ZZ100000": "Luck"})).code == "workbook_too_large"


def test_a_workbook_that_was_cut_short_is_named_as_one():
    assert refusal(xlsx(Cards={"A1": "Fruit"})[:-30]).code == "spreadsheet"
