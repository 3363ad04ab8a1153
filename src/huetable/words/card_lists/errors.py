"""Why a list of cards is refused."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

ListCode = Literal[
    "too_large",
    "too_many_cards",
    "no_cards",
    "spreadsheet",
    "document",
    "not_text",
    "wrong_encoding",
    "lost_characters",
    "ambiguous_separator",
    "unclosed_quote",
    "too_many_topics",
    "topic_too_long",
]


class Choice(Struct, frozen=True):
    """An encoding or a separator that might be meant, and what it makes of the line in doubt."""

    value: str
    sample: list[str]


class ListError(ValueError):
    """`line` counts from 1. Where the list can be read in several ways, `choices` has them."""

    def __init__(
        self, code: ListCode, message: str, line: int | None = None, choices: Sequence[Choice] = ()
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.line = line
        self.choices = list(choices)

    def fields(self) -> dict[str, object]:
        return {"code": self.code, "message": self.message, "line": self.line, "choices": self.choices}
