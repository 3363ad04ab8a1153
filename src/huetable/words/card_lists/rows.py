"""From text to rows of cells.

The `csv` module takes one separator, knows one kind of quote, and loses those of `"Jaws" and its kind`.
People type lists with several separators, and with commas inside brackets.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

from huetable.games.match.options import MAX_CUSTOM_CARDS, MAX_TOPIC_LENGTH
from huetable.games.text import is_control, is_one_line
from huetable.words.card_lists.errors import ListError, too_many_topics

QUOTED = r'"(?:[^"]++|"")*+"'
_OPENING, _CLOSING = "(（“«「《", ")）”»」》"
#: A separator between these belongs to the topic. A tab never does.
BRACKETED = "|".join(rf"\{a}[^\{a}\{b}\t\n]*+\{b}" for a, b in zip(_OPENING, _CLOSING, strict=True))
_INVISIBLE = " \u200b\u200c\u200d\u200e\u200f\u2060"
#: The apostrophe with which a careful export keeps a spreadsheet from running a cell as a formula.
_GUARD = re.compile(r"^'(?='*[-=+@])")


class Row(NamedTuple):
    line: int
    #: Empty ones too, so that columns line up.
    cells: list[str]

    @property
    def topics(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read_rows(text: str, marks: str) -> Iterator[Row]:
    """The rows that hold anything, split at any of `marks`."""
    ends = re.escape(marks) + r"\n"
    space = rf"[^\S\t{ends}]*+"
    bare = rf"(?:[^{ends}{_OPENING}]++|{BRACKETED}|[^{ends}]){{0,{MAX_TOPIC_LENGTH}}}+[^{ends}]*+"
    # A gap takes in empty cells and blank rows, of which a spreadsheet may write tens of thousands.
    pattern = rf"(?:{space}({QUOTED}){space}(?=[{ends}]|\Z)|({bare}))([{ends} ]*+)"
    cells: list[str] = []
    first = line = 1
    for match in re.finditer(pattern, text):
        quoted, typed, gap = match.groups()
        cells.append(_tidy(quoted[1:-1].replace('""', '"') if quoted else _unquoted(typed, marks, line)))
        if len(cells) > MAX_CUSTOM_CARDS:
            raise too_many_topics(first)
        line += match[0].count("\n")
        _, line_end, lead = gap.rpartition("\n")
        passed = len(lead.replace(" ", ""))
        if line_end or match.end() == len(text):
            if any(cells):
                yield Row(first, cells)
            cells, first = [""] * passed, line
        else:
            cells += [""] * (passed - 1)


def _unquoted(cell: str, marks: str, line: int) -> str:
    cell = cell.strip()
    if cell.startswith('"') and cell.count('"') % 2:
        raise ListError("unclosed_quote", f"Line {line} opens a quotation mark and does not close it.", line)
    # A word processor curls the quotes that were typed to keep a separator inside a topic.
    if re.fullmatch("“[^“”]*”", cell) and any(mark in cell for mark in marks):
        return cell[1:-1]
    return cell if cell.strip(",; ") else ""  # A spreadsheet's blank row, in a list with one topic a line.


def _tidy(cell: str) -> str:
    if len(cell := cell.strip()) > 2 * MAX_TOPIC_LENGTH:
        return cell  # It can be no topic, and normalizing takes quadratic time.
    words = "".join(filterfalse(is_control, " ".join(cell.split()))).split()
    cell = unicodedata.normalize("NFC", _GUARD.sub("", " ".join(words).strip(_INVISIBLE)))
    return cell if any(is_one_line(char, 1) for char in cell) else ""  # There is nothing to see in it.
