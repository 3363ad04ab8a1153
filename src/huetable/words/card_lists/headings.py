"""What in a list is no card: titles, a header, a column of numbers, bullets."""

import re
import unicodedata

from huetable.words.card_lists.rows import Row

MAX_HEADING_ROWS = 8

_NUMBER = (
    r"(?:\d+(?:st|nd|rd|th)?|one|two|three|four|five|first|second|third|fourth|fifth"
    r"|第?[\d一二三四五][个個]?|اول|دوم|سوم|چهارم|پنجم|یک|دو|سه|چهار|پنج)"
)
_LEVEL = (
    "(?:very|很|非常|较|較|最|极|極|خیلی|بسیار)?(?:easy|easier|easiest|medium|normal|hard|harder|hardest|difficult"
    "|expert|简单|簡單|容易|普通|中等|一般|困难|困難|难|難|易|آسان|ساده|متوسط|سخت|دشوار)"
)
_TOPIC = (
    "(?:topics?|prompts?|questions?|themes?|subjects?|levels?|category|categories|columns?|cards"
    "|主题|主題|题目|題目|话题|話題|问题|問題|难度|難度|等级|等級|题|題|موضوع(?:ها|ات)?|سوال|سؤال|پرسش|سطح|ستون)"
)
_TOPIC_LABEL = re.compile(
    rf"{_NUMBER}?(?:{_TOPIC}(?:{_NUMBER}|[a-e])?{_LEVEL}?|{_LEVEL}{_TOPIC}?)(?:optional)?|[tq]\d"
)
_OTHER_LABEL = re.compile(
    "(?:card)?(?:no|number|id|index|name|title)|card|notes?|comments?|author|timestamp"
    "|序号|序號|编号|編號|卡片|卡号|卡號|备注|備註|作者|ردیف|شماره|(?:شماره)?کارت|توضیحات|یادداشت"
)
_TITLE = re.compile(
    r"^#+ |[:：]$|\b(?:topics|prompts|huetable|colou?r (?:match|master))\b|\b(?:card|topic) list\b"
    r"|\b(?:my|our|prompt|topic|blank|custom|party|game|night|class|family) (?:\w+ )?(?:cards|deck)\b"
    r"|[问問][题題]卡|[题題]目|[题題][库庫]|[题題]卡|我[们們]?的.{0,6}卡[片牌]|[题題片](?:列表|清[单單])|色彩麻吉"
    r"|کارت\W?های (?:من|ما|بازی|موضوع|کلاس)|موضوع\W?(?:ها|ات)",
    re.IGNORECASE,
)
_RULE = re.compile(r":?[-=_*]{3,}:?")
_BULLET = re.compile(r"(?:[-*–] |[•·▪◦●]|\(?\d{1,3}(?:[.．](?!\d)|[)）、])) ?(?=\S)")


def is_rule(row: Row) -> bool:
    """A line drawn under a title, or under the header of a Markdown table."""
    return all(_RULE.fullmatch(cell) for cell in row.topics)


def count_heading_rows(rows: list[Row]) -> int:
    """How many rows at the top are titles or a header."""
    for index, row in enumerate(rows[:MAX_HEADING_ROWS]):
        if _is_header(row) and all(_may_stand_over(above, row) for above in rows[:index]):
            below = rows[index + 1 :]
            return index + 1 + (count_heading_rows(below[:MAX_HEADING_ROWS]) if len(row.topics) == 1 else 0)
    lone = next((index for index, row in enumerate(rows) if len(row.topics) > 1), len(rows))
    for count in range(min(lone, 3, len(rows) - 1), 0, -1):
        if _stand_apart(rows, count):
            return count
    return int(lone > 0 and len(rows) > 1 and bool(_TITLE.search(rows[0].topics[0])))


def may_be_title(rows: list[Row]) -> bool:
    """Whether the first row, which has been taken for a card, is the only one with a single topic."""
    return len(rows) > 1 and len(rows[0].topics) == 1 and all(len(row.topics) > 1 for row in rows[1:])


def card_rows(heading: list[Row], rows: list[Row]) -> list[Row]:
    """The rows with only their topics left in them."""
    header = heading[-1].cells if heading and _is_header(heading[-1]) else []
    rows = [row for row in rows if row.cells != header]  # Lists joined end to end repeat it.
    unwanted = {index for index, cell in enumerate(header) if _OTHER_LABEL.fullmatch(_label(cell))}
    if len(unwanted) == len([cell for cell in header if cell]):
        unwanted = set()
    if not unwanted and _numbered(rows, headed=bool(header)):
        unwanted = {rows[0].cells.index(rows[0].topics[0])}
    kept = [Row(row.line, [c for i, c in enumerate(row.cells) if c and i not in unwanted]) for row in rows]
    kept = [row for row in kept if row.cells]
    if all(_BULLET.match(row.cells[0]) for row in kept):
        return [Row(line, [_BULLET.sub("", first, count=1), *rest]) for line, (first, *rest) in kept]
    return kept


def _label(cell: str) -> str:
    folded = unicodedata.normalize("NFKC", cell).casefold().replace("#", "no" if cell == "#" else "")
    return re.sub(r"[\W_]+", "", folded.replace("ي", "ی").replace("ك", "ک"))


def _is_header(row: Row) -> bool:
    labels = [_label(cell) for cell in row.topics]
    topics = sum(bool(_TOPIC_LABEL.fullmatch(label)) for label in labels)
    others = sum(bool(_OTHER_LABEL.fullmatch(label)) for label in labels)
    if len(labels) == 1:
        return bool(re.fullmatch(f"{_TOPIC}1?|card|卡片|کارت(?:ها)?", labels[0]))
    stem = labels[0][:-1]
    counted = all(label == f"{stem}{number}" for number, label in enumerate(labels, 1))
    return counted or (topics > 0 and topics + others > len(labels) / 2)


def _may_stand_over(above: Row, header: Row) -> bool:
    if len(header.topics) == 1:
        return bool(_TITLE.search(above.topics[0])) or above.line + 1 < header.line
    return len(above.topics) <= 2


def _stand_apart(rows: list[Row], count: int) -> bool:
    """Whether the first rows, of one cell each, differ from the rest as a title does."""
    body = rows[count:]
    if len(body) < 2:
        return False
    gap_below = body[0].line > rows[count - 1].line + 1
    if gap_below and body[-1].line - body[0].line == len(body) - 1 and len(body) > count:
        return count == 1 or len(body[0].topics) > 1
    widths = {len(row.topics) for row in body}
    return count == 1 and min(widths) >= 3 and (len(widths) == 1 or len(body) >= 5)


def _numbered(rows: list[Row], headed: bool) -> bool:
    """Whether the first column counts the rows. Years, as topics, do not start at 0 or 1."""
    firsts = [row.topics[0].rstrip(".)") for row in rows]
    if len(rows) < (1 if headed else 2) or not all(first.isdecimal() and len(first) < 5 for first in firsts):
        return False
    numbers = [int(first) for first in firsts]
    return numbers[0] <= 1 and numbers == sorted(set(numbers)) and any(len(row.topics) > 1 for row in rows)
