"""Reading what a client sent, and putting a refusal into words."""

from itertools import accumulate
from typing import TypeVar

import msgspec

from huetable.games.errors import MalformedError, RuleError
from huetable.games.json_text import outside_strings
from huetable.store.errors import UnavailableError
from huetable.tables.errors import RefusedError
from huetable.tables.messages.replies import ErrorMessage, GameRefusedError

T = TypeVar("T")

MAX_NESTING = 16
#: The most characters of JSON outside its strings, besides white space. The longest record has 170,000.
MAX_STRUCTURE = 200_000
Refusal = RefusedError | RuleError | UnavailableError
REFUSAL_TYPES = (RefusedError, RuleError, UnavailableError)

_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def check_shape(text: str) -> None:
    """Refuse JSON that would be slow to parse, since no other thread runs during a call to the parser."""
    if len(text) <= MAX_STRUCTURE and text.count("[") + text.count("{") <= MAX_NESTING:
        return
    too_large = RefusedError("too_large", "The request holds more values than any game has.")
    if text.count('"') - text.count('\\"') > MAX_STRUCTURE:
        raise too_large
    structure = "".join(outside_strings(text)).encode().translate(None, b" \t\r\n")
    if len(structure) > MAX_STRUCTURE:
        raise too_large
    steps = [1 if bracket in b"[{" else -1 for bracket in structure.translate(None, _ALL_BUT_BRACKETS)]
    if max(accumulate(steps), default=0) > MAX_NESTING:
        raise MalformedError("malformed", f"JSON may be nested at most {MAX_NESTING} deep.")


def decode(decoder: msgspec.json.Decoder[T], text: str) -> T:
    check_shape(text)
    try:
        return decoder.decode(text)
    except ValueError as error:
        raise MalformedError("malformed", f"Malformed message: {error}") from None


def error_message(error: Refusal) -> ErrorMessage:
    match error:
        case GameRefusedError():
            return error.reply
        case RefusedError():
            return ErrorMessage(error.code, error.message)
        case RuleError():
            return ErrorMessage(error.code, error.message, event=error.event)
        case UnavailableError():
            return ErrorMessage("store_unavailable", "The server cannot save just now. Try again shortly.")
