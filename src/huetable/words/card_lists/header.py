"""A list's header, and what it says about the columns."""

import re
import unicodedata

from huetable.words.card_lists.rows import Row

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
    "(?:card)?(?:no|number|id|index|name|title)|card|notes?|remarks?|comments?|author|timestamp"
    "|序号|序號|编号|編號|卡片|卡号|卡號|备注|備註|作者|ردیف|شماره|(?:شماره)?کارت|توضیحات|یادداشت"
)
_LONE_LABEL = re.compile(f"{_TOPIC}1?|card|卡片|کارت(?:ها)?")


def is_header(row: Row) -> bool:
    labels = [_label(cell) for cell in row.topics]
    if len(labels) == 1:
        return bool(_LONE_LABEL.fullmatch(labels[0]))
    topics = sum(bool(_TOPIC_LABEL.fullmatch(label)) for label in labels)
    others = sum(bool(_OTHER_LABEL.fullmatch(label)) for label in labels)
    counted = all(label == f"{labels[0][:-1]}{number}" for number, label in enumerate(labels, 1))
    return counted or (topics > 0 and topics + others > len(labels) / 2)


def topic_columns(header: list[str], width: int) -> list[int]:
    """Which of `width` columns hold topics, in the topics' order. A column with no name does."""
    labels = [_label(cell) for cell in header] + [""] * (width - len(header))
    numbers = {column: _topic_number(label) for column, label in enumerate(labels)}
    numbered = sorted((column for column in numbers if numbers[column]), key=lambda column: numbers[column])
    if len(numbered) > 1:
        rest = [column for column in numbers if column not in numbered]
        return numbered + [c for c in rest if not labels[c] or _TOPIC_LABEL.fullmatch(labels[c])]
    if sum(map(bool, labels)) < 2:
        return list(numbers)
    return [column for column in numbers if not _OTHER_LABEL.fullmatch(labels[column])]


def _label(cell: str) -> str:
    folded = "no" if cell == "#" else unicodedata.normalize("NFKC", cell).casefold()
    return re.sub(r"[\W_]+", "", folded.replace("ي", "ی").replace("ك", "ک"))


def _topic_number(label: str) -> float:
    digit = re.search(r"\d|[二三四五]|一(?!般)", label)
    return unicodedata.numeric(digit[0]) if digit and _TOPIC_LABEL.fullmatch(label) else 0
