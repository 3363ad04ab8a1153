"""From a file's bytes to its text."""

import codecs
import re
from typing import Literal, get_args

from huetable.words.card_lists.errors import Choice, ListError
from huetable.words.card_lists.formats import NOT_TEXT
from huetable.words.card_lists.plausibility import is_gibberish, surprise

Encoding = Literal[
    "utf-8",
    "utf-16le",
    "utf-16be",
    "utf-32le",
    "utf-32be",
    "gb18030",
    "big5",
    "windows-1256",
    "windows-1252",
    "macintosh",
]

#: The longer marks come first, since UTF-32's begins with UTF-16's.
_MARKED: tuple[Encoding, ...] = ("utf-32le", "utf-32be", "utf-8", "utf-16le", "utf-16be", "gb18030")
#: What is called Big5 is Microsoft's extension of it, or Hong Kong's.
_CODECS = {"big5": ("cp950", "big5hkscs")}
#: Bits of evidence that an encoding needs because few people save in it.
_RARITY = {"utf-16le": 6, "utf-16be": 8, "macintosh": 8}
#: A reading within this many bits of the best is offered beside it.
_DOUBT_BITS = 6
_SAMPLE = 4000
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_AS_UTF_8 = 'Save the file as UTF-8 (in Excel, "CSV UTF-8").'


def decode(data: bytes, encoding: Encoding | None = None) -> tuple[str, Encoding]:
    """The text, with every kind of line ending as a line feed, and the encoding that it was in."""
    encoding = encoding or _marked(data) or _guess(data)
    text = _read(data, encoding)
    if _CONTROL.search(text):
        raise ListError("not_text", NOT_TEXT)
    if "\ufffd" in text:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        message = f"Line {line} is damaged, or is not {encoding.upper()} text. {_AS_UTF_8}"
        raise ListError("wrong_encoding", message, line)
    return text, encoding


def _marked(data: bytes) -> Encoding | None:
    return next((name for name in _MARKED if data.startswith("\ufeff".encode(name))), None)


def _read(data: bytes, encoding: Encoding) -> str:
    readings = [codecs.decode(data, codec, "replace") for codec in _CODECS.get(encoding, [encoding])]
    text = min(readings, key=lambda reading: reading.count("\ufffd"))
    if encoding == "windows-1256" and (re.search("[پچژگک]", text) or not re.search("[ةى]", text)):
        # The code page has no Persian yeh, so Windows writes the Arabic one. Arabic text stays as it is.
        text = text.replace("ي", "ی").replace("ك", "ک")
    # Files joined end to end have a byte order mark in the middle, and DOS ended a file with Ctrl-Z.
    return _LINE_END.sub("\n", text.replace("\ufeff", "").rstrip("\x00\x1a"))


def _guess(data: bytes) -> Encoding:
    text = _read(data, "utf-8")
    if "\ufffd" not in text and not _CONTROL.search(text):
        return "utf-8"
    # Only the stretch from the first byte in doubt is weighed. It starts at a whole character.
    doubt = re.search(rb"[^\t\n\r -~]", data)
    start = max(0, doubt.start() - 40) // 4 * 4 if doubt else 0
    sample = data[start : start + _SAMPLE]
    readings: dict[Encoding, str] = {name: _read(sample, name) for name in get_args(Encoding)}
    bits = {name: surprise(reading) + _RARITY.get(name, 0) for name, reading in readings.items()}
    best, *others = sorted(bits, key=lambda name: bits[name])
    if _CONTROL.search(readings[best]) or (b"\0" in sample and is_gibberish(readings[best])):
        raise ListError("not_text", NOT_TEXT)
    if best != "utf-8" and is_gibberish(readings[best]):
        raise ListError("unknown_encoding", f"The file's encoding is not one that can be read. {_AS_UTF_8}")
    close = [name for name in others if bits[name] - bits[best] < _DOUBT_BITS]
    rivals = [name for name in close if readings[name] != readings[best] and "\ufffd" not in readings[name]]
    if rivals:
        raise _ambiguous(data, [best, *rivals])
    return best


def _ambiguous(data: bytes, encodings: list[Encoding]) -> ListError:
    texts = [_read(data, name).split("\n") for name in encodings]
    versions = list(zip(*texts, strict=False))
    index = next((index for index, lines in enumerate(versions) if len(set(lines)) > 1), 0)
    choices = [Choice(name, [line[:80]]) for name, line in zip(encodings, versions[index], strict=True)]
    names = " or ".join(name.upper() for name in encodings)
    message = f"The file's encoding could be {names}, which differ on line {index + 1}. Choose one."
    return ListError("ambiguous_encoding", message, index + 1, choices)
