"""A first reading of what in a list is no topic: titles, a header, other columns, bullets."""

import re
import unicodedata

from huetable.words.card_lists.rows import Row
from huetable.words.spelling import fold

_NUMBER = r"(?:第?[\d一二三四五]+(?:st|nd|rd|th|个|個)?|one|two|three|four|five|اول|دوم|سوم|چهارم|پنجم)"
_LEVEL = (
    "(?:very|很|非常|خیلی)?(?:easy|medium|normal|hard|difficult|expert"
    "|简单|簡單|容易|普通|中等|一般|困难|困難|难|難|易|اسان|ساده|متوسط|سخت|دشوار)"
)
_TOPIC = "(?:(?:topic|prompt|question|theme|subject)s?|[主话話问問]?[题題]目?|موضوع(?:ها|ات)?|سوال|پرسش)"
#: These name a column of topics only with a number: `Level 2`.
_KIND = (
    "(?:levels?|difficulty|category|columns?|words?|难度|難度|等[级級]|分[类類]|[类類][别別]|سطح|دسته|ستون)"
)
_WORDS = "words?|wordlist|terms?|items?|vocabulary|[单單生]?[词詞][语語汇彙]?|کلمه|کلمات|(?:کلمه|واژه)ها|واژه"
_TOPICS = re.compile(
    rf"{_NUMBER}?(?:{_TOPIC}(?:{_NUMBER}|[a-e])?|{_KIND}{_NUMBER}|{_LEVEL}){_LEVEL}?(?:optional)?|[tq]\d"
)
_OTHERS = re.compile(
    f"{_KIND}|(?:card)?(?:no|number|id|index|name|title)|card|notes?|remarks?|comments?|author|timestamp"
    "|[序编編卡][号號]|卡片|[备備][注註]|作者|ردیف|شماره|(?:شماره)?کارت|توضیحات|یادداشت"
)
_TITLE = re.compile(
    r"^#+ |[:：]$|\b(?:topics|prompts|(?:my|our|prompt|party) (?:\w+ )?cards)\b"
    r"|[题題][目卡库庫]|کارت\W?های (?:من|ما|بازی)|موضوع\W?(?:ها|ات)",
    re.IGNORECASE,
)
#: A Markdown title, or a setting at the top of Anki's flashcards: `#html:false`.
_COMMENT = re.compile(r"# |#[a-z]+(?: [a-z]+)?:")
_RULE = re.compile(r":?-+:|:-+|[-=_*]{2,}|```\w*")
_BULLET = re.compile(r"^(?:[-*–] |[•·▪◦●]|\(?\d{1,3}(?:[.．](?!\d)|[)）、])) ?(?=\S)")


def is_rule(row: Row) -> bool:
    """A line drawn under a title, or what Markdown puts around a table."""
    return all(_RULE.fullmatch(cell) for cell in row.topics)


def is_header(row: Row) -> bool:
    labels = [_label(cell) for cell in row.topics]
    if len(labels) == 1:
        return bool(re.fullmatch(rf"{_TOPIC}\d?|{_WORDS}|cards?|category|卡片|کارت", labels[0]))
    known = sum(bool(_TOPICS.fullmatch(label) or _OTHERS.fullmatch(label)) for label in labels)
    counted = all(label == f"{labels[0][:-1]}{number}" for number, label in enumerate(labels, 1))
    return counted or 2 * known + any(re.fullmatch(_TOPIC, label) for label in labels) > len(labels)


def count_heading_rows(rows: list[Row]) -> int:
    """How many rows at the top are titles or a header."""
    bulleted = [bool(_BULLET.match(row.cells[0])) for row in rows]
    if len(rows) > 2 and not bulleted[0] and all(bulleted[1:]):
        return 1
    titles = 0
    for place, row in enumerate(rows[:8]):
        # Below a card, `Questions` is a card too.
        if is_header(row) and (len(row.topics) > 1 or place == titles):
            return place + 1
        if _COMMENT.match(row.topics[0]) or (
            len(row.topics) == 1 > place and _TITLE.search(row.topics[0][:99])
        ):
            titles = place + 1
        elif len(row.topics) > 1:
            # Lone cells above what is plainly a table.
            widths = [len(each.topics) for each in rows[place:]]
            apart = place == 1 or row.line > rows[place - 1].line + 1
            return place if apart and len(widths) > 1 and min(widths) > 2 else titles
    return titles


def may_be_title(rows: list[Row]) -> bool:
    """Whether the first row, which has been taken for a card, is unlike the others."""
    if len(rows) < 2 or len(rows[0].topics) > 1:
        return False
    only_gap = rows[1].line > rows[0].line + 1 and rows[-1].line - rows[1].line == len(rows) - 2
    return only_gap or 2 * sum(len(row.topics) > 1 for row in rows) >= len(rows)


def topic_columns(header: list[str], columns: dict[int, list[str]]) -> list[int]:
    """Which columns hold topics, in the topics' order. `columns` has the cells of each that is not empty."""
    labels = {column: _label(cell) for column, cell in enumerate(header) if cell}
    named = {column: _number(label) for column, label in labels.items() if _TOPICS.fullmatch(label)}
    kept = [column for column in columns if not named or column in named or column not in labels]
    kept = [column for column in kept if column in named or not _numbers_or_levels(columns[column])] or kept
    return sorted(kept, key=lambda column: named.get(column, 9)) if all(named.values()) else kept


def without_bullets(rows: list[Row]) -> list[Row]:
    if 2 * sum(bool(_BULLET.match(row.cells[0])) for row in rows) <= len(rows):
        return rows
    return [Row(line, [_BULLET.sub("", first), *rest]) for line, (first, *rest) in rows]


def _label(cell: str) -> str:
    return "no" if cell == "#" else "".join(filter(str.isalnum, fold(cell[:40])))


def _number(label: str) -> float:
    return unicodedata.numeric(digit[0]) if (digit := re.search(r"\d|[二三四五]|一(?!般)", label)) else 0


def _numbers_or_levels(cells: list[str]) -> bool:
    """Numbers that are topics, such as years, do not count up from the start."""
    numbers = [int(found[1]) for cell in cells if (found := re.fullmatch(r"(\d{1,3})[.)]?", cell))]
    counting = len(numbers) == len(cells) and numbers[0] <= 1 and numbers == sorted(set(numbers))
    return len(cells) > 1 and (counting or all(re.fullmatch(_LEVEL, _label(cell)) for cell in cells))
