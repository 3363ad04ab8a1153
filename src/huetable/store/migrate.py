"""Bringing a database up to this release's schema."""

from pathlib import Path

import sqlalchemy as sa

from huetable.store.errors import UnusableError

#: The newest file in migrations/versions.
HEAD = "2"


def migrate(db: sa.Connection, allowed: bool = True) -> None:
    """Upgrade within the caller's transaction. A schema that we do not know is left untouched."""
    names = sa.inspect(db).get_table_names()
    revision = (
        db.scalar(sa.text("SELECT version_num FROM alembic_version")) if "alembic_version" in names else None
    )
    if revision == HEAD:
        return

    # Alembic is large, and most starts have no need of it.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if revision is not None and revision not in known:
        raise UnusableError(
            f"This database has schema {revision!r}, from a newer release of Huetable or another program. "
            "It was left as it is. Upgrade Huetable, or choose another with --db."
        )
    if not allowed:
        raise UnusableError("This release has not used it yet. Run `huetable serve` on it once.")
    command.upgrade(config, HEAD)
