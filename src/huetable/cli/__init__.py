"""The `huetable` command. Each subcommand imports what is slow to load only when it runs."""

from typing import Annotated

import typer

from huetable.cli.arena import arena
from huetable.cli.cards import cards
from huetable.cli.database import backup
from huetable.cli.export import export, export_mixer
from huetable.cli.hint import hint
from huetable.cli.output import allow_any_text
from huetable.cli.replay import replay
from huetable.cli.review import review
from huetable.cli.serve import serve
from huetable.cli.tables import tables
from huetable.cli.word import word

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"huetable {version('huetable')}")
        raise typer.Exit


@app.callback()
def _about(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the release.")
    ] = False,
) -> None:
    """Color Match, Coloretto and Color Mixer, played in a browser."""


app.command()(serve)
app.command()(backup)
app.command()(replay)
app.command()(hint)
app.command()(review)
app.command()(arena)
app.command()(word)
app.command()(export)
app.command()(export_mixer)
app.command()(cards)
app.add_typer(tables, name="tables")


def main() -> None:
    allow_any_text()
    app(prog_name="huetable")
