"""Which marks stand between a list's topics."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import islice
from typing import Literal

from huetable.words.card_lists.errors import Choice, ListError
from huetable.words.card_lists.rows import BRACKETED, QUOTED, read_rows

Separator = Literal[
    "tab",
    "comma",
    "wide-comma",
    "persian-comma",
    "any-comma",
    "semicolon",
    "wide-semicolon",
    "persian-semicolon",
    "any-semicolon",
    "list-comma",
    "bar",
    "any",
    "none",
]

MARKS: Mapping[Separator, str] = {
    "tab": "\t",
    "comma": ",",
    "wide-comma": "，",
    "persian-comma": "،",
    "semicolon": ";",
    "wide-semicolon": "；",
    "persian-semicolon": "؛",
    "list-comma": "、",
    "bar": "|",
    "any-comma": ",，،",
    "any-semicolon": ";；؛",
    "any": "\t,，،;；؛、|",
    "none": "",
}
_FAMILIES: tuple[Separator, ...] = ("any-comma", "any-semicolon")
_ALL = MARKS["any"]
_ENDS = re.escape(_ALL) + r"\n"
_DECLARED = re.compile(rf'\s*+"?sep=([{re.escape(_ALL)}]|\\t)"?[,;\t ]*(?=\n|\Z)', re.IGNORECASE)
_KEPT_WHOLE = re.compile(rf"(?<![^{_ENDS}]) *+{QUOTED}(?= *+(?:[{_ENDS}]|\Z))|{BRACKETED}")
_ALIGNING = re.compile(f"(?<=[{_ALL[1:]}])[ \t]+")
_LINES_WEIGHED = 600

#: How often each mark stands in each line that has any words, by the line's number.
Counts = dict[int, Counter[str]]


def take_declared(text: str) -> tuple[str, Separator | None]:
    """The text with Excel's `sep=;` line emptied, and the separator that it named."""
    found = _DECLARED.match(text)
    if not found:
        return text, None
    mark = found[1].replace("\\t", "\t")
    rest = "\n" * found[0].count("\n") + text[found.end() :]
    return rest, next(name for name, marks in MARKS.items() if marks == mark)


def find_separator(text: str) -> Separator:
    lines = _bare_lines(text)
    counts = {number: Counter(filter(_ALL.__contains__, line)) for number, line in lines.items()}
    # Few type a tab inside a topic, so tabs on most lines settle it, whatever else is there.
    if sum("\t" in line for line in counts.values()) * 2 > sum(map(bool, counts.values())):
        return "tab"
    used = set().union(*counts.values())
    candidates: list[Separator] = [name for name, marks in MARKS.items() if len(marks) == 1 and marks in used]
    if len(candidates) < 2:
        return candidates[0] if candidates else "none"
    candidates += [family for family in _FAMILIES if len(used & set(MARKS[family])) > 1]
    for evidence in (_as_a_program_writes, _in_columns, _on_every_line):
        fitting = [name for name in candidates if evidence(name, lines, counts)]
        if len(fitting) == 1:
            return fitting[0]
    raise _ambiguous(text, candidates, counts)


def _bare_lines(text: str) -> dict[int, str]:
    """Each row that has any words, with what is quoted or bracketed taken out, by its first line."""
    masked = _KEPT_WHOLE.sub(lambda part: _mask(part[0]), text)
    lines: dict[int, str] = {}
    number = 1
    for line in masked.split("\n"):
        if line.strip(_ALL + " ") and len(lines) < _LINES_WEIGHED:
            # Tabs at its ends may be indentation, and so may those that line up text after another mark.
            lines[number] = _ALIGNING.sub("", re.sub(r"^\d+、", "", line.strip()))
        number += 1 + line.count("\r")
    return lines


def _mask(part: str) -> str:
    """A quoted cell becomes NULs, unless a typist's space precedes it, around a CR for each line break."""
    end = "\0" if part.startswith('"') else "_"
    return end + "\r" * part.count("\n") + end


def _as_a_program_writes(name: Separator, lines: dict[int, str], _counts: Counts) -> bool:
    """It stands next to a quoted cell, or around an empty one."""
    mark = MARKS[name]
    signs = (f"{mark}\0", f"\0{mark}", mark * 2)
    return mark in (",", ";") and any(sign in line for line in lines.values() for sign in signs)


def _in_columns(name: Separator, _lines: dict[int, str], counts: Counts) -> bool:
    """It makes every row as wide as the next, but for a title at the top."""
    widths = [sum(line[mark] for mark in MARKS[name]) for line in counts.values()]
    if len(widths) > 2 and widths[0] != widths[1]:
        del widths[0]
    while widths and not widths[0]:
        del widths[0]
    return len(widths) > 1 and len(set(widths)) == 1


def _on_every_line(name: Separator, _lines: dict[int, str], counts: Counts) -> bool:
    """It is on each line that has any mark. Kinds of comma count as one unless a line mixes them."""
    marks = set(MARKS[name])
    family = next((set(MARKS[kin]) for kin in _FAMILIES if marks <= set(MARKS[kin])), marks)
    marked = [set(line) for line in counts.values() if line]
    return all(line & marks and len(line & family) == 1 for line in marked)


def _ambiguous(text: str, candidates: list[Separator], counts: Counts) -> ListError:
    usual = set(next(line for line in counts.values() if line))
    mixed = (number for number, line in counts.items() if len(line) > 1)
    line = next(mixed, None) or next(number for number, line in counts.items() if set(line) - usual)
    rest = text.split("\n", line - 1)[-1]
    used = set().union(*counts.values())
    if not any(used <= set(MARKS[name]) for name in candidates):
        candidates = [*candidates, "any"]
    choices = [Choice(name, _sample(rest, name)) for name in candidates]
    marks = " and ".join("tabs" if mark == "\t" else f'"{mark}"' for mark in _ALL if mark in used)
    message = f"The list uses {marks} (see line {line}), so it is unclear what separates topics. Choose one."
    return ListError("ambiguous_separator", message, line, choices)


def _sample(text: str, name: Separator) -> list[str]:
    try:
        return [topic[:80] for row in islice(read_rows(text, MARKS[name]), 1) for topic in row.topics[:6]]
    except ListError:
        return []
