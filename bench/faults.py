"""A long run of the tests' kill harness, on both databases: `python -m bench.faults`."""

import tempfile
from pathlib import Path

import typer

from tests.support.kills import trial
from tests.support.postgres import Postgres


def main(kills: int = 100, tables: int = 12) -> None:
    with tempfile.TemporaryDirectory() as folder:
        print("SQLite:", dict(trial(str(Path(folder, "tables.db")), None, kills, tables)), flush=True)
    with Postgres() as postgres:
        print("PostgreSQL:", dict(trial(postgres.new_database(), postgres, kills, tables)))


if __name__ == "__main__":
    typer.run(main)
