"""A workbook's sheets as tab-separated text.

The library lays a sheet out whole in memory, so one cell in a far corner can end its process. It therefore
gets a process of its own, which is this file run as a script.
"""

import csv
import io
import json
import subprocess
import sys
import time
import zipfile
from contextlib import suppress
from tempfile import TemporaryFile

MAX_UNPACKED_BYTES = 8 * 1024 * 1024
_MAX_MEMORY, _MAX_SECONDS, _GLANCE_SECONDS = 200e6, 10, 0.02
_UNREADABLE = 3


class TooLargeError(Exception):
    pass


def read_sheets(data: bytes) -> dict[str, str] | None:
    """The visible sheets that hold anything, by name. None if this is no workbook that can be read."""
    import psutil

    with (
        suppress(zipfile.BadZipFile, ValueError, NotImplementedError),
        zipfile.ZipFile(io.BytesIO(data)) as parts,
    ):
        if sum(part.file_size for part in parts.infolist()) > MAX_UNPACKED_BYTES:
            raise TooLargeError
    with TemporaryFile() as given, TemporaryFile() as answer:
        given.write(data)
        given.seek(0)
        deadline = time.monotonic() + _MAX_SECONDS
        command = [sys.executable, "-P", __file__]
        with subprocess.Popen(command, stdin=given, stdout=answer, stderr=subprocess.DEVNULL) as reader:
            with suppress(psutil.NoSuchProcess):
                while reader.poll() is None:
                    # On Windows, a virtual environment's Python starts the real one as its child.
                    family = [process := psutil.Process(reader.pid), *process.children()]
                    if time.monotonic() > deadline or sum(p.memory_info().rss for p in family) > _MAX_MEMORY:
                        for member in reversed(family):
                            member.kill()
                    time.sleep(_GLANCE_SECONDS)
        if reader.returncode == _UNREADABLE:
            return None
        if reader.returncode:
            raise TooLargeError
        answer.seek(0)
        sheets: dict[str, str] = json.load(answer)
        return sheets


def _as_text(cell: object) -> str:
    """A whole number is stored as a fraction, and a line break in a cell must not count as a row."""
    return f"{cell:.15g}" if isinstance(cell, float) else " ".join(str(cell).split())


def _print_sheets() -> None:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    sheets = {}
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                rows = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                text = io.StringIO()
                csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
                    map(_as_text, row) for row in rows
                )
                sheets[sheet.name] = text.getvalue()
    except CalamineError:
        sys.exit(_UNREADABLE)
    if sum(map(len, sheets.values())) > MAX_UNPACKED_BYTES:
        raise TooLargeError
    json.dump({name: text for name, text in sheets.items() if text.strip('\t\n"')}, sys.stdout)


if __name__ == "__main__":
    _print_sheets()
