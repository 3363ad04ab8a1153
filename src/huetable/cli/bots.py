"""What `hint`, `arena` and `review` share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from huetable.cli.output import fail, plain
from huetable.games.coloretto.events import Draw, Joker, Place, Take
from huetable.games.match.events import Clue, Play, Swap
from huetable.games.protocol import Move
from huetable.games.race.events import Mix
from huetable.games.record import Record

ThinkMs = Annotated[
    int, typer.Option(min=1, max=3_600_000, help="The most time that the hard bot may use for a move.")
]


@contextmanager
def running_bots() -> Iterator[None]:
    """Bots are also found in the current folder, and what they print stays out of the command's output."""
    from huetable.catalog.entrants import BotError

    # Last, so that a file in this folder cannot stand in for a library.
    sys.path.append(here := str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            yield
    except BotError as error:
        fail(str(error))
    finally:
        sys.path.remove(here)


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Call it with the steps done and their total. A terminal gets a bar, and a log a line at each tenth."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    if console.is_terminal:
        with Progress(console=console, transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(label, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
        return

    def log(done: int, total: int) -> None:
        if 10 * done // total > 10 * (done - 1) // total:
            typer.echo(f"{label}: {done} of {total}", err=True)

    yield log


def name_of(record: Record, seat: int) -> str:
    return plain(record.names[seat]) if record.names else f"Seat {seat}"


def in_words(move: Move) -> str:
    """Columns and seats count from 0, as they do in records.

    >>> in_words(Joker(0, 2))
    'play a joker on column 2'
    """
    match move:
        case Draw():
            return "draw a card"
        case Place(column=column):
            return f"place the card on column {column}"
        case Take(column=column):
            return f"take column {column}"
        case Joker(column=column):
            return f"play a joker on column {column}"
        case Clue(text=text):
            return f'give the clue "{plain(text)}"'
        case Play(color=color):
            return f"play {color}"
        case Swap(between=(first, second)):
            return f"swap the markers of seats {first} and {second}"
        case Mix(sliders=sliders):
            return f"mix {', '.join(map(str, sliders))}"
    return type(move).__name__.lower()
