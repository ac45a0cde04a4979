"""Brings a database to today's format, once, however many nodes start together."""

from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from tertulia.server.refusals import CannotStart
from tertulia.server.store.dialects import lock_for_migration

_FOLDER = Path(__file__).parent / "migrations"


def migrate(engine: Engine) -> None:
    known = sorted(file.name[1:5] for file in (_FOLDER / "versions").glob("v*.py"))
    with engine.begin() as connection:
        lock_for_migration(connection)
        revision = _stored_revision(connection)
        if revision == known[-1]:
            return
        if revision is not None and revision not in known:
            raise CannotStart(
                f"The database has format {revision}, from a newer release; "
                f"this one reads up to {known[-1]}. Upgrade Tertulia."
            )
        # Alembic is slow to import, and most starts have nothing to migrate.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")


def _stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision
