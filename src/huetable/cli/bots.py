"""What `hint` and `arena` share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from huetable.bots import LEVELS
from huetable.cli.output import fail

BOT_NAMES = f"{', '.join(LEVELS)}, or your own as module:name."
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
