"""What the rules refuse, and why."""

from typing import Literal

RuleCode = Literal[
    "malformed",
    "unknown_game",
    "newer_format",
    "bad_option",
    "level_not_in_edition",
    "too_many_questions",
    "no_prompt_cards",
    "too_many_cards",
    "too_few_players",
    "too_many_players",
    "game_over",
    "not_your_turn",
    "illegal_move",
]


class RuleError(ValueError):
    """Something that the rules refuse. In a record, `event` is the index of the event at fault."""

    def __init__(self, code: RuleCode, message: str, event: int | None = None) -> None:
        super().__init__(code, message, event)
        self.code = code
        self.message = message
        self.event = event

    def __str__(self) -> str:
        return self.message


class MalformedError(RuleError):
    """A record, an event or an option that makes no sense in any position."""


class IllegalError(RuleError):
    """A well-formed event that cannot happen in this position."""
