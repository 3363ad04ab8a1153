"""Where the tables are kept, and `huetable backup`."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from huetable.cli.output import AsJson, fail, plain, print_json

Database = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        envvar="HUETABLE_DB",
        help="An SQLite file or a postgresql:// address. The default is a file in your data folder.",
    ),
]


def default_database() -> str:
    return str(platformdirs.user_data_path("huetable", appauthor=False) / "huetable.db")


def backup(
    copy: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to write. It must not exist yet.")],
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """Copy an SQLite store, even while a server is using it."""
    from huetable.store.errors import UnusableError
    from huetable.store.location import sqlite_path
    from huetable.store.sqlite import back_up

    if db and db.startswith("postgres") and "://" in db:
        fail("This copies SQLite stores. For PostgreSQL, use pg_dump.")
    try:
        back_up(sqlite_path(db or default_database()), copy)
    except UnusableError as error:
        fail(str(error))
    if as_json:
        print_json({"backup": plain(str(copy))})
    else:
        typer.echo(f"Saved {plain(str(copy))}")
