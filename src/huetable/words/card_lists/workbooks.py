"""A workbook's sheets as tab-separated text.

The library lays a sheet out whole in memory, so one cell in a far corner can cost it gigabytes. It therefore
gets a process of its own, which is this file run as a script.
"""

import csv
import io
import json
import subprocess
import sys
import time
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from tempfile import TemporaryFile

MAX_UNPACKED_BYTES = 8 * 1024 * 1024
_MAX_CELLS, _MAX_MEMORY, _MAX_SECONDS = 500_000, 200e6, 20
_GLANCE_SECONDS = 0.02
_UNREADABLE = 3


class TooLargeError(Exception):
    pass


def read_sheets(data: bytes) -> dict[str, str] | None:
    """The visible sheets that hold anything, by name. None if this is no workbook that can be read."""
    if _unpacked_size(data) > MAX_UNPACKED_BYTES:
        raise TooLargeError
    with TemporaryFile() as given, TemporaryFile() as answer:
        given.write(data)
        given.seek(0)
        command = [sys.executable, "-P", __file__]
        status = _wait(subprocess.Popen(command, stdin=given, stdout=answer, stderr=subprocess.DEVNULL))
        if status not in (0, _UNREADABLE):
            raise TooLargeError
        answer.seek(0)
        return None if status else dict(json.load(answer))


def _unpacked_size(data: bytes) -> int:
    """Excel's old format is no archive, and the library is left to judge a damaged one."""
    try:
        return sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return len(data)


def _wait(reader: subprocess.Popen[bytes]) -> int:
    """Its exit status. It is killed if it takes too much memory or time."""
    import psutil

    deadline = time.monotonic() + _MAX_SECONDS
    while reader.poll() is None:
        with suppress(psutil.NoSuchProcess):
            # On Windows, a virtual environment's Python starts the real one as its child.
            process = psutil.Process(reader.pid)
            family = [*process.children(), process]
            if time.monotonic() > deadline or sum(each.memory_info().rss for each in family) > _MAX_MEMORY:
                for each in family:
                    each.kill()
        time.sleep(_GLANCE_SECONDS)
    return reader.returncode


def _as_text(rows: Sequence[Sequence[object]]) -> str:
    """A whole number is stored as a fraction, and a line break in a cell must not count as a row."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
        [f"{cell:.15g}" if isinstance(cell, float) else " ".join(str(cell).split()) for cell in row]
        for row in rows
    )
    return text.getvalue()


def _print_sheets() -> None:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in names]
    except CalamineError:
        sys.exit(_UNREADABLE)
    if sum((sheet.total_height + 1) * (sheet.total_width + 1) for sheet in sheets) > _MAX_CELLS:
        raise TooLargeError
    texts = {sheet.name: _as_text(sheet.to_python(skip_empty_area=False)) for sheet in sheets}
    if sum(map(len, texts.values())) > MAX_UNPACKED_BYTES:
        raise TooLargeError
    json.dump({name: text for name, text in texts.items() if text.strip('\t\n"')}, sys.stdout)


if __name__ == "__main__":
    _print_sheets()
