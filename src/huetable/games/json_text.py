"""JSON as it arrives: in bytes, perhaps several records in a stream, and of a shape not yet known."""

import codecs
import io
import json
from collections.abc import Iterator
from itertools import chain

from huetable.games.errors import MalformedError

NOT_TEXT = "This is not UTF-8 text; save it as UTF-8."


def decode_record(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise MalformedError("malformed", NOT_TEXT) from None


def _lines(chunks: Iterator[bytes]) -> Iterator[str]:
    """A byte that is no text becomes half a surrogate pair, for which its record alone is refused."""
    first, pieces = next(chunks, b""), []
    try:
        for text in codecs.iterdecode(chain([first], chunks), json.detect_encoding(first), "surrogateescape"):
            for piece in io.StringIO(text, newline=None):
                pieces.append(piece)
                if piece.endswith("\n"):
                    yield "".join(pieces)
                    pieces = []
    except UnicodeDecodeError:  # Damaged UTF-16 cannot be escaped, and nothing after it can be read.
        pieces.append("\udcff")
    yield "".join(pieces)


def outside_strings(text: str) -> list[str]:
    r"""The stretches of JSON before, between and after its strings.

    >>> outside_strings(r'{"a\"]": ["\\"]}')
    ['{', ': [', ']}']
    """
    return text.replace("\\\\", "").replace('\\"', "").split('"')[::2]


def split_records(chunks: Iterator[bytes]) -> Iterator[str]:
    """The text of each record, as soon as it has arrived: one a line, or spread over lines by an editor."""
    spread: list[str] = []
    depth, one_a_line = 0, False
    for line in _lines(chunks):
        line = line.lstrip("\ufeff")  # Files that were joined bring their byte order marks along.
        if spread and line.startswith("{") and _is_record(line):
            yield "".join(spread)  # It was cut short, and the next one has begun.
            spread, depth = [], 0
        # Among records that come one a line, a line cut short is answered at once: its sender may be waiting.
        if spread or (line.strip() == "{" if one_a_line else _opens_record(line)):
            spread.append(line)
            depth += sum(part.count("{") - part.count("}") for part in outside_strings(line))
            if depth <= 0:
                yield "".join(spread)
                spread, depth = [], 0
        elif line.strip():
            one_a_line = one_a_line or _is_record(line)
            yield line
    if spread:
        yield "".join(spread)


def _opens_record(line: str) -> bool:
    """Whether the line breaks off where people and formatters break JSON."""
    return line.lstrip().startswith("{") and line.rstrip().endswith(("{", "[", ","))


def _is_record(text: str) -> bool:
    try:
        return "events" in json.loads(text)
    except (ValueError, TypeError, RecursionError):
        return False
