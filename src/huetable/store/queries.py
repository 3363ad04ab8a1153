"""The schema, and the statements that both databases share."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa


class Entry(NamedTuple):
    """One change to a table. Its key, (code, position), settles a race between nodes."""

    code: str
    position: int
    #: Seconds since 1970.
    at: float
    facts: bytes


SCHEMA = sa.MetaData()
TABLES = sa.Table("tables", SCHEMA, sa.Column("code", sa.Text, primary_key=True))
ENTRIES = sa.Table(
    "entries",
    SCHEMA,
    sa.Column("code", sa.Text, sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("facts", sa.LargeBinary, nullable=False),
)


def _of_last_entry(column: sa.Column[float] | sa.Column[int]) -> sa.ColumnElement[float]:
    last = sa.select(column).where(ENTRIES.c.code == TABLES.c.code).order_by(ENTRIES.c.position.desc())
    return last.limit(1).scalar_subquery()


def create(db: sa.Connection, first: Entry) -> None:
    db.execute(TABLES.insert(), {"code": first.code})
    db.execute(ENTRIES.insert(), first._asdict())


def read(db: sa.Connection, code: str, start: int, limit: int) -> list[Entry]:
    query = ENTRIES.select().where(ENTRIES.c.code == code, ENTRIES.c.position >= start)
    return [Entry(*row) for row in db.execute(query.order_by(ENTRIES.c.position).limit(limit)).all()]


def lengths(db: sa.Connection, codes: Sequence[str]) -> dict[str, int]:
    query = sa.select(TABLES.c.code, _of_last_entry(ENTRIES.c.position)).where(TABLES.c.code.in_(codes))
    return {code: 0 if last is None else int(last) + 1 for code, last in db.execute(query)}


def count(db: sa.Connection) -> int:
    return db.execute(sa.select(sa.func.count()).select_from(TABLES)).scalar_one()


def delete_idle(db: sa.Connection, before: float, limit: int) -> list[str]:
    idle = sa.select(TABLES.c.code).where(_of_last_entry(ENTRIES.c.at) < before).limit(limit)
    codes: list[str] = list(db.scalars(idle))
    db.execute(TABLES.delete().where(TABLES.c.code.in_(codes)))
    return codes
