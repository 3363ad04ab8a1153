"""A list as a sheet of cells, some of which are topics, and the other ways in which it could be read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from huetable.games.match.options import MAX_CUSTOM_CARDS, MAX_TOPICS
from huetable.words.card_lists import headings
from huetable.words.card_lists.errors import too_many_cards
from huetable.words.card_lists.rows import Row, read_rows
from huetable.words.card_lists.settings import MARKS, CardUnit, ListChoice, ListSettings, Separator

#: Reading stops here, since no titles or columns of notes explain so many.
_MAX_ROWS, _MAX_CELLS = 2 * MAX_CUSTOM_CARDS, 40 * MAX_CUSTOM_CARDS


@dataclass(frozen=True)
class Sheet:
    separator: Separator
    #: Titles and the header.
    heading: list[Row]
    body: list[Row]
    #: The columns that hold topics, from 0 and in the topics' order.
    columns: list[int]
    card: CardUnit = "line"

    @classmethod
    def read(cls, text: str, separator: Separator, settings: ListSettings) -> Self:
        rows = [row for row in _rows(text, separator) if not headings.is_rule(row)]
        skip = headings.count_heading_rows(rows) if settings.skip is None else settings.skip
        header = cls(separator, rows[:skip], [], []).header
        # Lists joined end to end repeat the header.
        body = headings.without_bullets([row for row in rows[skip:] if row.cells != header])
        if settings.columns:
            columns = list(dict.fromkeys(int(number) - 1 for number in settings.columns.split(",")))
        else:
            columns = headings.topic_columns(header, _by_column(body))
        sheet = cls(separator, rows[:skip], body, columns)
        one_long_line = len(body) == 1 and len(columns) > MAX_TOPICS and len(header) < 2
        if settings.card == "line" or not (settings.card or one_long_line):
            return sheet
        cells = [Row(line, [topic]) for line, topics in sheet.cards for topic in topics]
        return replace(sheet, body=cells, columns=[0], card="cell")

    @cached_property
    def header(self) -> list[str]:
        return self.heading[-1].cells if self.heading and headings.is_header(self.heading[-1]) else []

    @cached_property
    def cards(self) -> list[Row]:
        """The rows with only their topics left in them."""
        picked = (Row(line, [cells[c] for c in self.columns if c < len(cells)]) for line, cells in self.body)
        return [Row(row.line, row.topics) for row in picked if row.topics]

    def skipped_columns(self) -> list[str]:
        left_out = _by_column(self.body).keys() - self.columns
        return [name for column, name in enumerate(self.header) if name and column in left_out]

    def other_columns(self) -> Iterator[ListChoice]:
        """No more columns than fit a card, and none that keeps repeating itself, as categories do."""
        cells = _by_column(self.body)
        varied = [c for c in self.columns if c in cells and 3 * len(set(cells[c])) > 2 * len(cells[c])]
        if varied and (columns := varied[:MAX_TOPICS]) != self.columns:
            sample = replace(self, columns=columns).cards[0].cells
            yield ListChoice.of("columns", ",".join(str(column + 1) for column in columns), sample)


def _rows(text: str, separator: Separator) -> Iterator[Row]:
    cells = 0
    for count, row in enumerate(read_rows(text, MARKS[separator]), 1):
        if count > _MAX_ROWS or (cells := cells + len(row.cells)) > _MAX_CELLS:
            raise too_many_cards()
        yield row


def _by_column(rows: list[Row]) -> dict[int, list[str]]:
    """The cells that hold anything, for each column that has some."""
    columns: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell:
                columns.setdefault(column, []).append(cell)
    return dict(sorted(columns.items()))
