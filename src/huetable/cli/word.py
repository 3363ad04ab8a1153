"""`huetable word`"""

from typing import Annotated

import typer

from huetable.cli.output import AsJson, plain, print_json

_COLORS_SHOWN = 3


def word(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="Quote a name of several words.")],
    as_json: AsJson = False,
) -> None:
    """Say whether each word is a legal clue, and which colors the bots would play for it."""
    from huetable.words import lexicon, referee

    for argument in words:
        # Bytes that are no text arrive as half a surrogate pair, which cannot be printed.
        text = argument.encode(errors="replace").decode()
        verdict, reading = referee.judge(text), lexicon.read(text)
        if as_json:
            print_json(
                {
                    "word": text,
                    "legal": verdict.legal,
                    "reason": verdict.reason,
                    "colors": reading.colors,
                    "known": reading.known,
                    "part": verdict.part,
                    "color": verdict.color,
                    "message": verdict.message,
                }
            )
            continue
        guess = "" if reading.known else " (a guess)"
        typer.echo(f"{plain(text)}: {', '.join(reading.colors[:_COLORS_SHOWN])}{guess}")
        typer.echo(f"  Illegal. {plain(verdict.message)}" if verdict.message else "  A legal clue.")
