"""Answering each record in a file, for the subcommands that read them."""

import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from io import BufferedIOBase
from pathlib import Path
from typing import Annotated, cast

import typer

from huetable.cli.output import fail, plain, print_json
from huetable.games.errors import RuleError
from huetable.games.json_text import split_records
from huetable.games.record import Record, read_record

RecordFile = Annotated[
    str, typer.Argument(metavar="FILE", help="One record, or one a line; - is standard input.")
]


def answer_each(file: str, as_json: bool, answer: Callable[[Record], None]) -> None:
    """Call `answer` on each record. A bad one is reported, the rest go on, and the exit status is 1."""
    number, failed = 0, False
    for number, text in enumerate(split_records(_chunks(file)), 1):
        try:
            answer(read_record(text))
        except RuleError as error:
            failed = True
            _report(error, number, as_json)
    if number == 0 and file != "-":
        fail(f"{file} holds no record.")
    if failed:
        raise typer.Exit(1)


def _chunks(file: str) -> Iterator[bytes]:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            yield from iter(cast(BufferedIOBase, stream).read1, b"")
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")


def _report(error: RuleError, number: int, as_json: bool) -> None:
    if as_json:
        at_fault = {} if error.event is None else {"event": error.event}
        print_json({"error": error.message, "code": error.code, **at_fault})
    else:
        where = "" if error.event is None else f", event {error.event}"
        typer.echo(f"Record {number}{where}: {plain(error.message)}", err=True)


def name_of(record: Record, seat: int) -> str:
    return plain(record.names[seat]) if record.names and seat < len(record.names) else f"Seat {seat}"
