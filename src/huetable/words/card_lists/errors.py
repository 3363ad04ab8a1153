"""Why a list of cards is refused."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, structs

from huetable.games.match.options import MAX_CUSTOM_CARDS
from huetable.words.card_lists.settings import ListChoice

ListCode = Literal[
    "too_large",
    "too_many_cards",
    "no_cards",
    "spreadsheet",
    "workbook_too_large",
    "document",
    "not_text",
    "wrong_encoding",
    "lost_characters",
    "ambiguous_separator",
    "unclosed_quote",
    "too_many_topics",
    "topic_too_long",
    "stacked_marks",
]


class ListRefusal(Struct, frozen=True, tag="error"):
    code: ListCode
    message: str
    line: int | None
    choices: list[ListChoice]


class ListError(ValueError):
    """`line` counts from 1. Where the list can be read in other ways, `choices` has them."""

    def __init__(
        self, code: ListCode, message: str, line: int | None = None, choices: Sequence[ListChoice] = ()
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.line = line
        self.choices = list(choices)

    def refusal(self) -> ListRefusal:
        return ListRefusal(self.code, self.message, self.line, self.choices)

    def fields(self) -> dict[str, object]:
        return structs.asdict(self.refusal())


def too_many_topics(line: int, choices: Sequence[ListChoice] = ()) -> ListError:
    message = f"Line {line} has more than five topics. If a topic has a comma in it, put quotes around it."
    return ListError("too_many_topics", message, line, choices)


def too_many_cards() -> ListError:
    return ListError("too_many_cards", f"The list has more than {MAX_CUSTOM_CARDS} cards.")
