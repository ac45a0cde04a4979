"""Brings a database to today's format, once, however many nodes start together."""

from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from tertulia.server.refusals import CannotStart
from tertulia.server.store.dialects import lock_for_migration, looking_at, sqlite_file

_FOLDER = Path(__file__).parent / "migrations"
FORMATS = sorted(file.name[1:5] for file in (_FOLDER / "versions").glob("v*.py"))


def migrate(engine: Engine) -> None:
    file = sqlite_file(engine.url)
    if file and file.with_name(f"{file.name}-journal").exists():
        file = None  # Half written, and only a connection that may write can roll that back.
    if file and file.exists():
        # Merely opening it to write could change a newer release's file.
        with looking_at(engine.url) as connection:
            require_readable(stored_format(connection))
    with engine.begin() as connection:
        lock_for_migration(connection)
        upgrade(connection)
        # A database that is read-only fails here, and not at the first move.
        connection.execute(text("DELETE FROM alembic_version WHERE 1 = 0"))


def upgrade(connection: Connection) -> None:
    """The caller holds the migration lock."""
    found = stored_format(connection)
    require_readable(found)
    if found != FORMATS[-1]:
        # Alembic is slow to import, and most starts have nothing to migrate.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")


def require_readable(found: str | None) -> None:
    if found is not None and found not in FORMATS:
        raise CannotStart(
            f"The database has format {found}, from a newer release; "
            f"this one reads up to {FORMATS[-1]}. Upgrade Tertulia."
        )


def stored_format(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found
