"""Reading what a client sent, and putting a refusal into words."""

import re
from itertools import accumulate
from typing import TypeVar

import msgspec

from huetable.games.errors import MalformedError, RuleError
from huetable.server.metrics import REFUSALS
from huetable.store.errors import UnavailableError
from huetable.tables.errors import RefusedError
from huetable.tables.replies import ErrorMessage

T = TypeVar("T")

MAX_NESTING = 16
Refusal = RefusedError | RuleError | UnavailableError
REFUSAL_TYPES = (RefusedError, RuleError, UnavailableError)

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', re.DOTALL)


def check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") > MAX_NESTING:
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
        if any(depth > MAX_NESTING for depth in depths):
            raise MalformedError("malformed", f"JSON may be nested at most {MAX_NESTING} deep.")


def decode(decoder: msgspec.json.Decoder[T], text: str) -> T:
    check_nesting(text)
    try:
        return decoder.decode(text)
    except ValueError as error:
        raise MalformedError("malformed", f"Malformed message: {error}") from None


def error_message(error: Refusal) -> ErrorMessage:
    match error:
        case RefusedError():
            message = ErrorMessage(error.code, error.message, verdict=error.verdict)
        case RuleError():
            message = ErrorMessage(error.code, error.message, event=error.event)
        case UnavailableError():
            message = ErrorMessage("store_unavailable", "The server cannot save just now. Try again shortly.")
    REFUSALS.labels(message.code).inc()
    return message
