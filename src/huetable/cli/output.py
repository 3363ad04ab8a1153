"""How every subcommand prints."""

import io
import sys
from typing import Annotated, NoReturn

import msgspec
import typer

from huetable.games.text import is_control

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]


def allow_any_text() -> None:
    """Windows gives a file or a pipe its legacy code page, which may have no 天空. So they get UTF-8."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def print_json(value: object) -> None:
    sys.stdout.buffer.write(json_of(value).encode() + b"\n")
    sys.stdout.buffer.flush()


def json_of(value: object) -> str:
    r"""JSON with every control character escaped, and not only those that must be.

    >>> print(json_of("\u202e\x9b紅"))
    "\u202e\u009b紅"
    """
    text = msgspec.json.encode(value).decode()
    return text.translate({ord(char): f"\\u{ord(char):04x}" for char in set(text) if is_control(char)})


def plain(text: str) -> str:
    r"""Users' text with its control characters spelled out, so that it cannot drive the terminal.

    >>> print(plain("Ada\x1b[2J"))
    Ada\x1b[2J
    """
    return "".join(ascii(char)[1:-1] if is_control(char) else char for char in text)


def fail(message: str) -> NoReturn:
    typer.echo(f"Error: {plain(message)}", err=True)
    raise typer.Exit(1)
