"""Which marks stand between a list's topics."""

import re
from collections import Counter

from huetable.words.card_lists.errors import ListError
from huetable.words.card_lists.rows import BRACKETED, QUOTED, read_rows
from huetable.words.card_lists.settings import MARKS, ListChoice, Separator

_ALL = MARKS["any"]
_DECLARED = re.compile(rf'\s*+"?sep=([{_ALL}]|\\t)"?[,;\t ]*(?=\n|\Z)', re.IGNORECASE)
#: What is quoted or bracketed, a line's number, and tabs that indent or line up text.
_NO_SEPARATORS = re.compile(rf"(?m)(?<![^{_ALL}\n]) *+{QUOTED}|{BRACKETED}|^\d+、|(?<![^{_ALL[1:]}\n])\t+")
_CHARACTERS_WEIGHED = 20_000


def take_declared(text: str) -> tuple[str, Separator | None]:
    """The text with Excel's `sep=;` line emptied, and the separator that it named."""
    if not (found := _DECLARED.match(text)):
        return text, None
    name = next(name for name, marks in MARKS.items() if marks == found[1].replace("\\t", "\t"))
    return "\n" * found[0].count("\n") + text[found.end() :], name


def find_separator(text: str) -> Separator:
    """The one that is on most lines, and then makes most of them equally wide. A tab wins a tie."""
    lines = _NO_SEPARATORS.sub("_", text.lstrip()[:_CHARACTERS_WEIGHED]).split("\n")
    lines = [line for line in lines if line.strip(_ALL + " ")]
    scores: dict[Separator, tuple[int, bool, int]] = {}
    for name, marks in MARKS.items():
        widths = Counter(filter(None, (sum(map(line.count, marks)) for line in lines)))
        used = sum(any(mark in line for line in lines) for mark in marks)
        if name not in ("any", "space") and used >= min(len(marks), 2) and widths:
            scores[name] = widths.total(), name == "tab", max(widths.values())
    best = [name for name, score in scores.items() if score == max(scores.values())]
    if len(best) > 1:
        raise _ambiguous(text, [*best, "any"])
    return best[0] if best else "none"


def _ambiguous(text: str, names: list[Separator]) -> ListError:
    readings = zip(*(read_rows(text, MARKS[name]) for name in names), strict=False)
    rows = next((rows for rows in readings if rows[0] != rows[1]), ())
    line = rows[0].line if rows else 1
    choices = [ListChoice.of("separator", name, row.topics) for name, row in zip(names, rows, strict=False)]
    marks = " and ".join(f'"{MARKS[name]}"' for name in names if len(MARKS[name]) == 1)
    message = f"The list uses {marks} (see line {line}), so it is unclear what separates topics. Choose one."
    return ListError("ambiguous_separator", message, line, choices)
