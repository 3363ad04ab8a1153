"""A snapshot and a record at each game's end, a shorter life for some tables, and a clock of the store's own.

Only the rules can tell where format 1's games end, so the server fills those in: see `TableManager`.
"""

import time

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", sa.Column("format", sa.Integer, nullable=False, server_default="1"))
    op.add_column("entries", sa.Column("keep", sa.Double))
    op.add_column("entries", sa.Column("game", sa.Integer))
    op.add_column("entries", sa.Column("snapshot", sa.LargeBinary))
    op.add_column("entries", sa.Column("record", sa.LargeBinary))
    ends = sa.text("game IS NOT NULL")
    op.create_index("game_ends", "entries", ["code", "game"], sqlite_where=ends, postgresql_where=ends)

    # Format 1 went by the wall clock. The store's goes on from the last change, however long ago that was.
    clock = op.create_table("clock", sa.Column("seconds", sa.Double, nullable=False))
    last_change = op.get_bind().scalar(sa.text("SELECT max(at) FROM entries"))
    known = isinstance(last_change, float)
    op.bulk_insert(clock, [{"seconds": min(last_change, time.time()) if known else time.time()}])
