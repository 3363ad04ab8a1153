"""Files that people take for a list, but that are in some program's own format."""

import re

from huetable.words.card_lists import workbooks
from huetable.words.card_lists.errors import ListError

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DOCUMENT_PARTS = (b"word/", b"ppt/", b"opendocument.text", "WordDocument".encode("utf-16-le"))
_SPREADSHEET_PARTS = (b"xl/", b"opendocument.spreadsheet", b"Index/Tables")
_OTHER_BINARIES = (_ZIP, b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b", b"Rar!\x1a", b"7z\xbc\xaf")
_MARKUP = re.compile(
    r"""\s*(<(\?xml|!doctype|html|table|meta)\b|\[\s*\[\s*"|\[?\s*\{\s*"[^"]*"\s*:)""", re.IGNORECASE
)
_SPREADSHEET_MARKUP = re.compile(r"office:(spreadsheet|excel)", re.IGNORECASE)

NOT_TEXT = "This is not a list. Choose a workbook, or a text, CSV or TSV file."
_SPREADSHEET = (
    "This spreadsheet cannot be read: it is damaged, locked, or not Excel's or OpenDocument's. "
    "Save it as CSV, or copy its cells and paste them."
)
_UNPACKED = (
    f"This workbook unpacks to more than {workbooks.MAX_UNPACKED_BYTES >> 20} MB. "
    "Copy the cards' cells and paste them."
)
_DOCUMENT = "This file is a document (Word, PDF or rich text). Copy its text and paste it."


def sheets_in(data: bytes) -> dict[str, str] | None:
    """A workbook's sheets, or None for what may be text. Any other format is refused."""
    office = data.startswith((_ZIP, _OLD_OFFICE))
    if data.startswith((b"%PDF-", b"{\\rtf")) or (office and any(part in data for part in _DOCUMENT_PARTS)):
        raise ListError("document", _DOCUMENT)
    if data.startswith(_OLD_OFFICE) or (office and any(part in data for part in _SPREADSHEET_PARTS)):
        try:
            sheets = workbooks.read_sheets(data)
        except workbooks.TooLargeError:
            raise ListError("workbook_too_large", _UNPACKED) from None
        if sheets is None:
            raise ListError("spreadsheet", _SPREADSHEET)
        return sheets
    if data.startswith(_OTHER_BINARIES):
        raise ListError("not_text", NOT_TEXT)
    return None


def refuse_markup(text: str) -> None:
    """HTML, XML and JSON are text, but their lines would make nonsense cards."""
    if _MARKUP.match(text.lstrip()):
        if _SPREADSHEET_MARKUP.search(text):
            raise ListError("spreadsheet", _SPREADSHEET)
        raise ListError("not_text", NOT_TEXT)
