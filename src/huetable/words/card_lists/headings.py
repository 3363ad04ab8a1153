"""What in a list is no card: titles, a header, a column of numbers, bullets."""

import re

from huetable.words.card_lists.header import is_header, topic_columns
from huetable.words.card_lists.rows import Row

_MAX_HEADING_ROWS = 8
_TITLE = re.compile(
    r"^#+ |[:：]$|\b(?:topics|prompts|huetable|colou?r (?:match|master))\b|\b(?:card|topic) list\b"
    r"|\b(?:my|our|prompt|topic|blank|custom|party|game|night|class|family) (?:\w+ )?(?:cards|deck)\b"
    r"|[问問][题題]卡|[题題]目|[题題][库庫]|[题題]卡|我[们們]?的.{0,6}卡[片牌]|[题題片](?:列表|清[单單])|色彩麻吉"
    r"|کارت\W?های (?:من|ما|بازی|موضوع|کلاس)|موضوع\W?(?:ها|ات)",
    re.IGNORECASE,
)
_RULE = re.compile(r":?-+:|:-+|[-=_*]{2,}|```\w*")
_BULLET = re.compile(r"(?:[-*–] |[•·▪◦●]|\(?\d{1,3}(?:[.．](?!\d)|[)）、])) ?(?=\S)")


def is_rule(row: Row) -> bool:
    """A line drawn under a title, or what Markdown puts around a table."""
    return all(_RULE.fullmatch(cell) for cell in row.topics)


def count_heading_rows(rows: list[Row]) -> int:
    """How many rows at the top are titles or a header."""
    top = rows[:_MAX_HEADING_ROWS]
    for index in reversed(range(len(top))):
        if is_header(top[index]) and all(_may_stand_over(above, top[index]) for above in top[:index]):
            return index + 1
    count = 0
    # In a list with one topic a line, a second line that looks like a title is likelier to be a card.
    while count < len(top) - 1 and _is_title(rows[count]) and (not count or rows[count].topics[0][0] == "#"):
        count += 1
    return count or next((count for count in (1, 2, 3) if _stand_apart(rows[:count], rows[count:])), 0)


def may_be_title(rows: list[Row]) -> bool:
    """Whether the first row, which has been taken for a card, is unlike the others."""
    if len(rows) < 2 or len(rows[0].topics) > 1:
        return False
    wider = sum(len(row.topics) > 1 for row in rows)
    return wider * 2 >= len(rows) or _only_gap_is_above(rows[0], rows[1:])


def card_rows(heading: list[Row], rows: list[Row]) -> tuple[list[Row], list[str]]:
    """The rows with only their topics left in them, and the names of the columns that were left out."""
    header = heading[-1].cells if heading and is_header(heading[-1]) else []
    rows = [row for row in rows if row.cells != header]  # Lists joined end to end repeat it.
    columns = topic_columns(header, max((len(row.cells) for row in rows), default=0))
    left_out = [name for column, name in enumerate(header) if name and column not in columns]
    place = {column: index for index, column in enumerate(columns)}
    cards = []
    for line, cells in rows:
        topics = sorted(
            (place[column], cell) for column, cell in enumerate(cells) if cell and column in place
        )
        if topics:
            cards.append(Row(line, [topic for _, topic in topics]))
    return _without_numbering(cards), left_out


def _without_numbering(cards: list[Row]) -> list[Row]:
    firsts = [card.cells[0] for card in cards]
    if all(map(_BULLET.match, firsts)):
        return [Row(line, [_BULLET.sub("", first, count=1), *rest]) for line, (first, *rest) in cards]
    numbers = [int(found[1]) for first in firsts if (found := re.fullmatch(r"(\d{1,3})[.)]?", first))]
    # Numbers that are topics, such as years, do not count up from the start.
    counting = len(numbers) == len(cards) > 1 and numbers[0] <= 1 and numbers == sorted(set(numbers))
    if counting and any(len(card.cells) > 1 for card in cards):
        return [Row(line, cells[1:]) for line, cells in cards if cells[1:]]
    return cards


def _is_title(row: Row) -> bool:
    return row.topics[0].startswith("# ") or (len(row.topics) == 1 and bool(_TITLE.search(row.topics[0])))


def _may_stand_over(above: Row, header: Row) -> bool:
    """Among cards, a row such as `Questions` or `Easy, Hard` is a card too."""
    if _is_title(above):
        return True
    numbered = any(char.isnumeric() for char in "".join(header.topics))
    return len(header.topics) > 1 and len(above.topics) <= (2 if numbered else 1)


def _only_gap_is_above(title: Row, body: list[Row]) -> bool:
    return body[0].line > title.line + 1 and body[-1].line - body[0].line == len(body) - 1


def _stand_apart(titles: list[Row], body: list[Row]) -> bool:
    """Whether the first rows have one cell each, over what is plainly a table."""
    widths = {len(row.topics) for row in body}
    if len(body) < 2 or 1 in widths or any(len(title.topics) > 1 for title in titles):
        return False
    if _only_gap_is_above(titles[-1], body):
        return True
    return len(titles) == 1 and min(widths) >= 3 and (len(widths) == 1 or len(body) >= 5)
