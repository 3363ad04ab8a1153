"""From a file's bytes to its text."""

import re

import chardet

from huetable.words.card_lists.errors import ListError
from huetable.words.card_lists.formats import NOT_TEXT
from huetable.words.card_lists.settings import Encoding

#: The codecs that chardet chooses among, and our names for them. With fewer, it reads short lists better.
_NAMES: dict[str, Encoding] = {
    "ascii": "utf-8",
    "utf-8": "utf-8",
    "utf-8-sig": "utf-8",
    "utf-16": "utf-16",
    "utf-16-le": "utf-16le",
    "utf-16-be": "utf-16be",
    "utf-32": "utf-32",
    "utf-32-le": "utf-32le",
    "utf-32-be": "utf-32be",
    "gb18030": "gb18030",
    "big5hkscs": "big5",
    "cp1256": "windows-1256",
    "cp1252": "windows-1252",
    "mac-roman": "macintosh",
    "cp932": "shift-jis",
    "cp949": "euc-kr",
    "cp874": "windows-874",
    "cp1250": "windows-1250",
    "cp1251": "windows-1251",
    "cp1253": "windows-1253",
    "cp1254": "windows-1254",
    "cp1255": "windows-1255",
}
#: Where Windows writes more than the standard of that name has.
_CODECS = {"big5": "big5hkscs", "shift-jis": "cp932", "euc-kr": "cp949", "windows-874": "cp874"}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


def decode(data: bytes, encoding: Encoding | None = None) -> tuple[str, Encoding]:
    """The text, with every kind of line ending as a line feed, and the encoding that it was in."""
    if encoding is None:
        found = chardet.detect(data, max_bytes=len(data) + 1, compat_names=False, include_encodings=_NAMES)
        # It names none for what begins like a binary file, as "BMW" does.
        encoding = _NAMES[found["encoding"] or "utf-8"]
    text = data.decode(_CODECS.get(encoding, encoding), "replace")
    if encoding == "windows-1256" and (re.search("[پچژگک]", text) or not re.search("[ةى]", text)):
        # The code page has no Persian yeh, so Windows writes the Arabic one. Arabic text stays as it is.
        text = text.replace("ي", "ی").replace("ك", "ک")
    # Files joined end to end have a byte order mark in the middle, and DOS ended a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if _CONTROL.search(text):
        raise ListError("not_text", NOT_TEXT)
    text = "\n".join(text.replace("\r\r\n", "\n").splitlines())
    if "\ufffd" in text:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        message = f"Line {line} is damaged, or is not {encoding.upper()} text."
        raise ListError("wrong_encoding", f'{message} Save the file as UTF-8 (in Excel, "CSV UTF-8").', line)
    return text, encoding
