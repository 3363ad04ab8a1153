"""`huetable tables`"""

import math
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import TYPE_CHECKING, Annotated

import typer

from huetable.cli.database import Database, default_database
from huetable.cli.output import AsJson, fail, print_json
from huetable.tables.model.house import DAY

if TYPE_CHECKING:
    from huetable.store.entries import Summary
    from huetable.store.log import Store

tables = typer.Typer(
    no_args_is_help=True, help="List and delete the tables in a store, even while it is in use."
)

IdleDays = Annotated[
    float | None, typer.Option(min=0, help="Only tables idle this long, while a server ran.")
]


@tables.command("list")
def list_tables(idle_days: IdleDays = None, db: Database = None, as_json: AsJson = False) -> None:
    """Show each table's code, size, finished games, and days since its last change."""

    async def show(store: "Store", now: float) -> None:
        if not as_json:
            typer.echo(f"{'Code':6} {'KB':>8} {'Games':>6} {'Idle days':>10}")
        async for page in _idle(store, now, idle_days):
            usage = await store.usage([table.code for table in page])
            for table in page:
                size, games = usage.get(table.code, (0, 0))
                idle = round(_idle_days(table, now), 2)
                if as_json:
                    print_json({"code": table.code, "bytes": size, "games": games, "idle_days": idle})
                else:
                    typer.echo(f"{table.code:6} {size / 1024:8.1f} {games:6} {idle:10.2f}")

    _with_store(db, show)


@tables.command()
def delete(
    codes: Annotated[list[str] | None, typer.Argument(metavar="CODE...")] = None,
    idle_days: IdleDays = None,
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """Delete tables for good, with their chat and records: by code, or all that are idle."""
    if bool(codes) == (idle_days is not None):
        fail("Give either the tables' codes or --idle-days.")
    wanted = {code.upper() for code in codes or ()}

    async def remove(store: "Store", now: float) -> None:
        if unknown := wanted - set(await store.lengths([code for code in wanted if code.isalnum()])):
            fail(f"There is no table {', '.join(sorted(unknown))}. Nothing was deleted.")
        deleted: list[str] = []
        async for page in _idle(store, now, idle_days):
            deleted += await store.delete([table for table in page if not wanted or table.code in wanted])
        if as_json:
            print_json({"deleted": deleted})
        else:
            typer.echo(f"Tables deleted: {len(deleted)}")
        if busy := wanted - set(deleted):
            fail(f"{', '.join(sorted(busy))} changed just then, and was kept. Try again.")

    _with_store(db, remove)


async def _idle(store: "Store", now: float, days: float | None) -> AsyncIterator[list["Summary"]]:
    """A table that is kept without end has a slow game's timer running, and is not idle."""
    async for page in store.summaries():
        yield [t for t in page if days is None or (_idle_days(t, now) >= days and t.keep < math.inf)]


def _idle_days(table: "Summary", now: float) -> float:
    """A running server saves its clock only now and then, so a change may be later than `now`."""
    return max(0, now - table.changed_at) / DAY


def _with_store(db: str | None, work: Callable[["Store", float], Awaitable[None]]) -> None:
    import asyncio

    from huetable.store.errors import UnavailableError, UnusableError
    from huetable.store.location import store_at

    async def visit() -> None:
        store = store_at(db or default_database())
        await store.open(visiting=True)
        try:
            await work(store, await store.read_clock())
        finally:
            await store.close()

    try:
        asyncio.run(visit())
    except (UnusableError, UnavailableError) as error:
        fail(str(error))
