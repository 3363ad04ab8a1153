"""How every subcommand prints."""

import sys
from typing import Annotated, NoReturn

import msgspec
import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]


def print_json(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.buffer.flush()


def plain(text: str) -> str:
    r"""Users' text with its control characters spelled out, so that it cannot drive the terminal.

    >>> print(plain("Ada\x1b[2J"))
    Ada\x1b[2J
    """
    return "".join(ascii(char)[1:-1] if char < " " or "\x7f" <= char <= "\x9f" else char for char in text)


def fail(message: str) -> NoReturn:
    typer.echo(f"Error: {plain(message)}", err=True)
    raise typer.Exit(1)
