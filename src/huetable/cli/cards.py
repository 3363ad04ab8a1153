"""`huetable cards`"""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from huetable.cli.output import AsJson, fail, plain, print_json
from huetable.games.match.options import MAX_CUSTOM_BYTES
from huetable.words.card_lists import CardList, Layout, read_cards
from huetable.words.card_lists.decoding import Encoding
from huetable.words.card_lists.errors import ListError
from huetable.words.card_lists.separators import Separator


def cards(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Text, CSV or TSV; - is standard input.")],
    encoding: Annotated[
        Encoding | None, typer.Option(case_sensitive=False, help="If it is in doubt.")
    ] = None,
    separator: Annotated[Separator | None, typer.Option(help="What stands between topics.")] = None,
    skip: Annotated[int | None, typer.Option(min=0, help="How many rows at the top are no cards.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show the prompt cards in a list, as the lobby would read them."""
    try:
        found = read_cards(_read(file), Layout(encoding, separator, skip))
    except ListError as error:
        _report(error, as_json)
        raise typer.Exit(1) from None
    if as_json:
        print_json(found)
    else:
        _describe(found)


def _read(file: str) -> bytes:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            return stream.read(MAX_CUSTOM_BYTES + 1)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")


def _describe(found: CardList) -> None:
    for row in found.skipped:
        typer.echo(f"Left out as a title or header (--skip 0 keeps it): {_joined(row)}", err=True)
    if found.skipped_columns:
        typer.echo(f"Columns left out: {_joined(found.skipped_columns)}", err=True)
    if found.maybe_title:
        typer.echo("The first card has one topic. If it is a title, --skip 1 leaves it out.", err=True)
    for number, card in enumerate(found.cards, 1):
        typer.echo(f"{number}. {_joined(card)}")


def _report(error: ListError, as_json: bool) -> None:
    if as_json:
        print_json({"error": error.message, **error.fields()})
        return
    typer.echo(f"Error: {error.message}", err=True)
    flag = "--encoding" if error.code == "ambiguous_encoding" else "--separator"
    for choice in error.choices:
        typer.echo(f"  {flag} {choice.value}: {_joined(choice.sample)}", err=True)


def _joined(topics: list[str]) -> str:
    return plain(" | ".join(topics))
