"""Lists of prompt cards as people save them: a workbook, text, CSV or TSV, with a card a line."""

import re

from msgspec import Struct
from msgspec.structs import replace

from huetable.games.match.options import MAX_CUSTOM_BYTES, MAX_CUSTOM_CARDS, MAX_TOPIC_LENGTH, MAX_TOPICS
from huetable.games.text import is_one_line
from huetable.words.card_lists import formats, headings
from huetable.words.card_lists.decoding import decode
from huetable.words.card_lists.errors import ListError, too_many_cards, too_many_topics
from huetable.words.card_lists.separators import find_separator, take_declared
from huetable.words.card_lists.settings import MARKS, CardUnit, Encoding, ListChoice, ListSettings, Separator
from huetable.words.card_lists.sheet import Sheet
from huetable.words.spelling import HAN

__all__ = ["CardList", "ListSettings", "read_cards"]

_SHEETS_OFFERED = 12
_SPACED_CHINESE = re.compile(f"[{HAN}] [{HAN}]")


class CardList(Struct, frozen=True):
    cards: list[list[str]]
    encoding: Encoding
    separator: Separator
    #: The titles and the header that were left out.
    skipped: list[list[str]]
    #: The header's names for the columns that hold no topics.
    skipped_columns: list[str]
    #: Every row's cells, the skipped ones first, and the columns from 1 that gave the topics.
    rows: list[list[str]]
    columns: list[int]
    card: CardUnit
    #: Other readings that may be meant.
    choices: list[ListChoice]


def read_cards(data: bytes, settings: ListSettings | None = None) -> CardList:
    r"""The cards in a file, or a `ListError` that says what is wrong with it.

    >>> read_cards("主题一；主题二\r\n水果；海边\r\n\r\n动物".encode("gb18030")).cards
    [['水果', '海边'], ['动物']]
    """
    settings = settings or ListSettings()
    _check_size(len(data))
    if (sheets := formats.sheets_in(data)) is not None:
        return _read_workbook(sheets, settings)
    text, encoding = decode(data, settings.encoding)
    formats.refuse_markup(text)
    return _read_text(text, encoding, settings)


def _read_workbook(sheets: dict[str, str], settings: ListSettings) -> CardList:
    """One sheet, the first unless another is named. The others are offered."""
    chosen = settings.sheet or next(iter(sheets), "")
    others = [
        ListChoice.of("sheet", name, text.strip().partition("\n")[0].strip().split("\t"))
        for name, text in sheets.items()
        if name != chosen
    ][:_SHEETS_OFFERED]
    try:
        _check_size(len(text := re.sub(r"(?<!\t)\t++\n", "\n", sheets.get(chosen, ""))))
        found = _read_text(text, "utf-8", replace(settings, separator=settings.separator or "tab"))
    except ListError as error:
        error.choices += others
        raise
    return replace(found, choices=found.choices + others)


def _read_text(text: str, encoding: Encoding, settings: ListSettings) -> CardList:
    sheet, choices = _split(text, settings)
    if not settings.columns:
        choices += sheet.other_columns()
    if not settings.card and (len(sheet.cards) == 1 < len(sheet.columns) or _too_wide(sheet)):
        choices.append(ListChoice.of("card", "cell", sheet.cards[0].cells[:1]))
    _check(sheet, choices)
    if settings.skip is None and not sheet.heading and headings.may_be_title(sheet.cards):
        choices.append(ListChoice.of("skip", "1", sheet.cards[1].cells))
    return CardList(
        cards=[card.cells for card in sheet.cards],
        encoding=encoding,
        separator=sheet.separator,
        skipped=[row.topics for row in sheet.heading],
        skipped_columns=sheet.skipped_columns(),
        rows=[row.cells for row in sheet.heading + sheet.body],
        columns=[column + 1 for column in sheet.columns],
        card=sheet.card,
        choices=choices,
    )


def _split(text: str, settings: ListSettings) -> tuple[Sheet, list[ListChoice]]:
    """A mark that most lines lack is punctuation, unless a header or quotes show that it separates."""
    text, declared = take_declared(text)
    given = settings.separator or declared
    sheet = Sheet.read(text, given or find_separator(text), settings)
    if not given and sheet.separator == "none":
        return sheet, _by_spaces(sheet)
    split, marks = [card for card in sheet.cards if len(card.cells) > 1], MARKS[sheet.separator]
    if given or len(sheet.header) > 1 or marks in "\t|" or len(split) in (0, len(sheet.cards)):
        return sheet, []
    if re.search(rf'(?m)"[{marks}]|[{marks}](?: ?"|[{marks}]|$)', text):
        return sheet, []
    whole = Sheet.read(text, "none", settings)
    if 2 * len(split) < len(sheet.cards):
        return whole, [ListChoice.of("separator", sheet.separator, split[0].cells)]
    return sheet, [ListChoice.of("separator", "none", [text.split("\n")[split[0].line - 1].strip()])]


def _by_spaces(sheet: Sheet) -> list[ListChoice]:
    """Spaces may be what separates: in Chinese, which has none of its own, or in a list of one line."""
    lines = [card.cells[0] for card in sheet.cards]
    spaced = [line for line in lines if _SPACED_CHINESE.search(line) or len(lines) == 1 < line.count(" ")]
    if not spaced or 2 * len(spaced) < len(lines):
        return []
    return [ListChoice.of("separator", "space", spaced[0].split())]


def _too_wide(sheet: Sheet) -> int | None:
    return next((line for line, topics in sheet.cards if len(topics) > MAX_TOPICS), None)


def _check_size(size: int) -> None:
    if size > MAX_CUSTOM_BYTES:
        raise ListError("too_large", f"The list is larger than {MAX_CUSTOM_BYTES // 1024} KB.")


def _check(sheet: Sheet, choices: list[ListChoice]) -> None:
    topics = [(line, topic) for line, cells in sheet.cards for topic in cells]
    if not topics:
        raise ListError("no_cards", "The list has no cards. Write a card a line, with one to five topics.")
    if len(sheet.cards) > MAX_CUSTOM_CARDS:
        raise too_many_cards()
    # A table counts in UTF-8, which can be half as long again as the file.
    _check_size(sum(len(topic.encode()) for _, topic in topics))
    if line := _too_wide(sheet):
        raise too_many_topics(line, choices)
    if line := next((line for line, topic in topics if len(topic) > MAX_TOPIC_LENGTH), None):
        message = f"Line {line} has a topic of more than {MAX_TOPIC_LENGTH} characters."
        raise ListError("topic_too_long", message, line, choices)
    if line := next((line for line, topic in topics if not is_one_line(topic, MAX_TOPIC_LENGTH)), None):
        raise ListError("stacked_marks", f"Line {line} has a letter with too many accents on it.", line)
    # Excel's plain "CSV" writes a question mark for each character that the system's code page lacks.
    lost = [line for line, topic in topics if re.fullmatch(r"\?[? ]*\?", topic)]
    if len(lost) > 1 and len(lost) * 4 > len(topics):
        message = f"The letters on line {lost[0]} became question marks when the file was saved."
        raise ListError("lost_characters", f'{message} Save it again as "CSV UTF-8".', lost[0])
