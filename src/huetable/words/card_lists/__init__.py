"""Lists of prompt cards as people save them: text, CSV or TSV, with a card a line."""

import re
from itertools import islice
from typing import Annotated

from msgspec import Meta, Struct

from huetable.games.match.options import MAX_CUSTOM_BYTES, MAX_CUSTOM_CARDS, MAX_TOPIC_LENGTH
from huetable.words.card_lists import formats, headings
from huetable.words.card_lists.decoding import Encoding, decode
from huetable.words.card_lists.errors import ListError
from huetable.words.card_lists.rows import Row, read_rows, too_many_topics
from huetable.words.card_lists.separators import MARKS, Separator, find_separator, take_declared

MAX_TOPICS = 5
#: Reading stops here, since no title or repeated header explains so many rows.
_MAX_ROWS = 2 * MAX_CUSTOM_CARDS


class Layout(Struct, frozen=True, forbid_unknown_fields=True):
    """What the caller knows about a list. The rest is worked out."""

    encoding: Encoding | None = None
    separator: Separator | None = None
    #: How many rows at the top are no cards, not counting blank ones.
    skip: Annotated[int, Meta(ge=0, le=MAX_CUSTOM_CARDS)] | None = None


class CardList(Struct, frozen=True):
    cards: list[list[str]]
    encoding: Encoding
    separator: Separator
    #: The titles and the header that were left out.
    skipped: list[list[str]]
    #: The header's names for the columns that hold no topics.
    skipped_columns: list[str]
    #: The first card is unlike the others, and might be a title.
    maybe_title: bool


def read_cards(data: bytes, layout: Layout | None = None) -> CardList:
    r"""The cards in a file, or a `ListError` that says what is wrong with it.

    >>> read_cards("主题一；主题二\r\n水果；海边\r\n\r\n动物".encode("gb18030")).cards
    [['水果', '海边'], ['动物']]
    """
    layout = layout or Layout()
    _check_size(len(data))
    formats.refuse_binary(data)
    text, encoding = decode(data, layout.encoding)
    formats.refuse_markup(text)
    text, declared = take_declared(text)
    separator = layout.separator or declared or find_separator(text)
    rows = list(islice(read_rows(text, MARKS[separator]), _MAX_ROWS))
    _check_count(len(rows), _MAX_ROWS - 1)
    rows = [row for row in rows if not headings.is_rule(row)]
    skip = headings.count_heading_rows(rows) if layout.skip is None else layout.skip
    cards, columns = headings.card_rows(rows[:skip], rows[skip:])
    _check_cards(cards)
    return CardList(
        cards=[card.cells for card in cards],
        encoding=encoding,
        separator=separator,
        skipped=[row.topics for row in rows[:skip]],
        skipped_columns=columns,
        maybe_title=layout.skip is None and not skip and headings.may_be_title(cards),
    )


def _check_size(size: int) -> None:
    if size > MAX_CUSTOM_BYTES:
        raise ListError("too_large", f"The list is larger than {MAX_CUSTOM_BYTES // 1024} KB.")


def _check_count(count: int, limit: int) -> None:
    if count > limit:
        raise ListError("too_many_cards", f"The list has more than {MAX_CUSTOM_CARDS} cards.")


def _check_cards(cards: list[Row]) -> None:
    if not cards:
        raise ListError("no_cards", "The list has no cards. Write a card a line, with one to five topics.")
    _check_count(len(cards), MAX_CUSTOM_CARDS)
    # A table counts in UTF-8, which can be half as long again as the file.
    _check_size(sum(len(topic.encode()) for card in cards for topic in card.cells))
    for line, topics in cards:
        if len(topics) > MAX_TOPICS:
            raise too_many_topics(line)
        if max(map(len, topics)) > MAX_TOPIC_LENGTH:
            message = f"Line {line} has a topic of more than {MAX_TOPIC_LENGTH} characters."
            raise ListError("topic_too_long", message, line)
    # Excel's plain "CSV" writes a question mark for each character that the system's code page lacks.
    lost = [line for line, topics in cards for topic in topics if re.fullmatch(r"\?[? ]*\?", topic)]
    if len(lost) > 1 and len(lost) * 4 > sum(len(card.cells) for card in cards):
        message = f"The letters on line {lost[0]} became question marks when the file was saved."
        raise ListError("lost_characters", f'{message} Save it again as "CSV UTF-8".', lost[0])
