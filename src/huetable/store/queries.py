"""The schema, and the statements that both databases share."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from huetable.store.entries import ROW_BYTES, Entry, Summary

FORMAT = 2

SCHEMA = sa.MetaData()
TABLES = sa.Table(
    "tables",
    SCHEMA,
    sa.Column("code", sa.Text, primary_key=True),
    #: 1 until all of its finished games have their snapshots.
    sa.Column("format", sa.Integer, nullable=False, server_default="1"),
)
_ENDS = sa.text("game IS NOT NULL")
ENTRIES = sa.Table(
    "entries",
    SCHEMA,
    sa.Column("code", sa.Text, sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("facts", sa.LargeBinary, nullable=False),
    sa.Column("keep", sa.Double),
    sa.Column("game", sa.Integer),
    sa.Column("snapshot", sa.LargeBinary),
    sa.Column("record", sa.LargeBinary),
    sa.Index("game_ends", "code", "game", sqlite_where=_ENDS, postgresql_where=_ENDS),
)
#: One row: how far the servers' clock has run.
CLOCK = sa.Table("clock", SCHEMA, sa.Column("seconds", sa.Double, nullable=False))


def _of_last_entry(column: sa.Column[Any], default: float) -> sa.ColumnElement[Any]:
    last = sa.select(column).where(ENTRIES.c.code == TABLES.c.code).order_by(ENTRIES.c.position.desc())
    return sa.func.coalesce(last.limit(1).scalar_subquery(), default)


_LENGTH = _of_last_entry(ENTRIES.c.position, -1) + 1
_SUMMARIES = sa.select(
    TABLES.c.code, _LENGTH, _of_last_entry(ENTRIES.c.at, 0.0), _of_last_entry(ENTRIES.c.keep, 1.0)
)


def create(db: sa.Connection, first: Entry) -> None:
    db.execute(TABLES.insert(), {"code": first.code, "format": FORMAT})
    db.execute(ENTRIES.insert(), first._asdict())


def read(db: sa.Connection, code: str, start: int, limit: int) -> list[Entry]:
    query = ENTRIES.select().where(ENTRIES.c.code == code, ENTRIES.c.position >= start)
    return [Entry(*row) for row in db.execute(query.order_by(ENTRIES.c.position).limit(limit)).all()]


def game_end(db: sa.Connection, code: str, number: int | None) -> Entry | None:
    # Asked for the position alone, both databases answer from the small index.
    which = ENTRIES.c.game.is_not(None) if number is None else ENTRIES.c.game == number
    query = sa.select(ENTRIES.c.position).where(ENTRIES.c.code == code, which)
    position = db.scalar(query.order_by(ENTRIES.c.game.desc()).limit(1))
    return None if position is None else next(iter(read(db, code, position, 1)), None)


def last_snapshot(db: sa.Connection, code: str) -> Entry | None:
    """Snapshots are never far apart, so this needs no index."""
    query = ENTRIES.select().where(ENTRIES.c.code == code, ENTRIES.c.snapshot.is_not(None))
    row = db.execute(query.order_by(ENTRIES.c.position.desc()).limit(1)).first()
    return Entry(*row) if row else None


def add_snapshot(db: sa.Connection, entry: Entry) -> None:
    row = ENTRIES.update().where(ENTRIES.c.code == entry.code, ENTRIES.c.position == entry.position)
    db.execute(row.values(game=entry.game, snapshot=entry.snapshot, record=entry.record))


def old_tables(db: sa.Connection, after: str, limit: int) -> list[str]:
    query = sa.select(TABLES.c.code).where(TABLES.c.code > after, TABLES.c.format < FORMAT)
    return list(db.scalars(query.order_by(TABLES.c.code).limit(limit)))


def mark_converted(db: sa.Connection, code: str) -> None:
    db.execute(TABLES.update().where(TABLES.c.code == code).values(format=FORMAT))


def lengths(db: sa.Connection, codes: Sequence[str]) -> dict[str, int]:
    query = sa.select(TABLES.c.code, _LENGTH).where(TABLES.c.code.in_(codes))
    return {code: int(length) for code, length in db.execute(query).all()}


def summaries_of(db: sa.Connection, codes: Sequence[str]) -> dict[str, Summary]:
    return {row[0]: Summary(*row) for row in db.execute(_SUMMARIES.where(TABLES.c.code.in_(codes))).all()}


def summaries(db: sa.Connection, after: str, limit: int) -> list[Summary]:
    query = _SUMMARIES.where(TABLES.c.code > after).order_by(TABLES.c.code).limit(limit)
    return [Summary(*row) for row in db.execute(query).all()]


def usage(db: sa.Connection, codes: Sequence[str]) -> dict[str, tuple[int, int]]:
    blobs = (sa.func.coalesce(sa.func.length(ENTRIES.c[name]), 0) for name in ("facts", "snapshot", "record"))
    size = sa.func.sum(sum(blobs, sa.literal(ROW_BYTES)))
    query = sa.select(ENTRIES.c.code, size, sa.func.count(ENTRIES.c.game)).where(ENTRIES.c.code.in_(codes))
    return {
        code: (int(size), games) for code, size, games in db.execute(query.group_by(ENTRIES.c.code)).all()
    }


def count(db: sa.Connection) -> int:
    return db.execute(sa.select(sa.func.count()).select_from(TABLES)).scalar_one()


def delete(db: sa.Connection, tables: Sequence[Summary]) -> list[str]:
    """Delete those of the tables that have not changed since their summaries, and give their codes."""
    codes = TABLES.c.code.in_([table.code for table in tables])
    unchanged = sa.tuple_(TABLES.c.code, _LENGTH).in_([(table.code, table.length) for table in tables])
    return list(db.scalars(TABLES.delete().where(codes, unchanged).returning(TABLES.c.code)))


def read_clock(db: sa.Connection) -> float:
    return float(db.execute(CLOCK.select()).scalar_one())


def save_clock(db: sa.Connection, seconds: float) -> float:
    """The later of this reading and the stored one."""
    later = sa.case((CLOCK.c.seconds > seconds, CLOCK.c.seconds), else_=seconds)
    return float(db.execute(CLOCK.update().values(seconds=later).returning(CLOCK.c.seconds)).scalar_one())
