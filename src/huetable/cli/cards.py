"""`huetable cards`"""

import re
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from huetable.cli.output import AsJson, fail, plain, print_json
from huetable.games.match.options import MAX_CUSTOM_BYTES
from huetable.words.card_lists import CardList, ListSettings, read_cards
from huetable.words.card_lists.errors import ListError
from huetable.words.card_lists.settings import COLUMNS, CardUnit, Encoding, ListChoice, Separator


def cards(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A workbook or text; - is standard input.")],
    encoding: Annotated[
        Encoding | None, typer.Option(case_sensitive=False, help="If it is in doubt.")
    ] = None,
    separator: Annotated[Separator | None, typer.Option(help="What stands between topics.")] = None,
    skip: Annotated[int | None, typer.Option(min=0, help="How many rows at the top are no cards.")] = None,
    as_json: AsJson = False,
    columns: Annotated[str | None, typer.Option(help="Those that hold topics, such as 2,3.")] = None,
    card: Annotated[CardUnit | None, typer.Option(help="What makes one card.")] = None,
    sheet: Annotated[str | None, typer.Option(help="A workbook's sheet, by name.")] = None,
) -> None:
    """Show the prompt cards in a list, as the lobby would read them."""
    if columns is not None and not re.fullmatch(COLUMNS, columns):
        raise typer.BadParameter("Give numbers from 1, such as 2,3.", param_hint="--columns")
    try:
        found = read_cards(_read(file), ListSettings(encoding, separator, skip, columns, card, sheet))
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
    body = found.rows[len(found.skipped) :]
    filled = {column for row in body for column, cell in enumerate(row, 1) if cell}
    if left_out := sorted(filled.difference(found.columns)):
        names = found.skipped_columns or list(map(str, left_out))
        typer.echo(f"Columns left out (--columns chooses them): {_joined(names)}", err=True)
    if not found.encoding.startswith("utf"):
        typer.echo(f"Read as {found.encoding} (--encoding chooses another).", err=True)
    if found.choices:
        typer.echo("The list could also be read so:", err=True)
        _offer(found.choices)
    for number, card in enumerate(found.cards, 1):
        typer.echo(f"{number}. {_joined(card)}")


def _report(error: ListError, as_json: bool) -> None:
    if as_json:
        print_json({"error": error.message, **error.fields()})
        return
    typer.echo(f"Error: {error.message}", err=True)
    _offer(error.choices)


def _offer(choices: list[ListChoice]) -> None:
    for choice in choices:
        typer.echo(f"  --{choice.setting} {plain(choice.value)}: {_joined(choice.sample)}", err=True)


def _joined(topics: list[str]) -> str:
    return plain(" | ".join(topics))
