"""Record files as editors and shells save them."""

import codecs
import json
from collections.abc import Iterable, Iterator
from itertools import chain

from huetable.games.errors import MalformedError

NOT_TEXT = "This is not UTF-8 text; save it as UTF-8."


def decode_record(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with a byte order mark or without."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise MalformedError("malformed", NOT_TEXT) from None


def split_records(chunks: Iterator[bytes]) -> Iterator[str]:
    """The text of each record, as soon as it has arrived: one a line, or spread over lines by an editor.

    A byte that is no text becomes half a surrogate pair, for which `read_record` refuses that record alone.
    """
    spread: list[str] = []
    one_a_line = False
    for line in _lines(chunks):
        if spread and line.startswith("{") and _is_record(line):
            yield "\n".join(spread)  # It was cut short, and the next one has begun.
            spread = []
        # Among records that come one a line, a line cut short is answered at once: its sender may be waiting.
        if spread or (line.strip() == "{" if one_a_line else _opens_record(line)):
            spread.append(line)
            if line.rstrip().endswith("}") and _is_record("\n".join(spread)):
                yield "\n".join(spread)
                spread = []
        elif line.strip():
            one_a_line = one_a_line or _is_record(line)
            yield line
    if spread:
        yield "\n".join(spread)


def _lines(chunks: Iterator[bytes]) -> Iterable[str]:
    first = next(chunks, b"")
    encoding = json.detect_encoding(first)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    rest = ""
    for text in codecs.iterdecode(chain([first], chunks), encoding, errors):
        *lines, rest = (rest + text).replace("\r", "\n").split("\n")
        yield from (line.lstrip("\ufeff") for line in lines)
    yield rest.lstrip("\ufeff")


def _opens_record(line: str) -> bool:
    """Whether the line breaks off where people and formatters break JSON."""
    return line.lstrip().startswith("{") and line.rstrip().endswith(("{", "[", ","))


def _is_record(text: str) -> bool:
    try:
        return "events" in json.loads(text)
    except (ValueError, TypeError, RecursionError):
        return False
