"""`tertulia backup`, `restore` and `move-to-postgres`."""

from pathlib import Path
from typing import Annotated

import typer

from tertulia.server.cli.options import with_settings
from tertulia.server.refusals import CannotStart
from tertulia.server.settings import Settings

Replace = Annotated[bool, typer.Option("--replace", help="Overwrite what is there.")]


@with_settings("data", "database")
def backup(
    settings: Settings,
    file: Annotated[
        Path | None, typer.Argument(help="By default, tertulia-DATE.zip. '-' is standard output.")
    ] = None,
    replace: Replace = False,
) -> None:
    """Save the database and word lists, even while games run."""
    from datetime import datetime

    from rich.filesize import decimal

    from tertulia.server.hosting import backups

    file = file or Path(f"tertulia-{datetime.now():%Y-%m-%d-%H%M%S}.zip")
    backups.back_up(settings, file, replace)
    if file != backups.STREAM:
        print(f"Saved {file} ({decimal(file.stat().st_size)}).")


@with_settings("data", "database")
def restore(
    settings: Settings,
    file: Annotated[Path, typer.Argument(help="A backup. '-' is standard input.")],
    replace: Replace = False,
) -> None:
    """Load a backup into a database of either kind. Stop the server first."""
    from tertulia.server.hosting import backups

    print(f"Restored {_rooms(backups.restore(settings, file, replace))}.")


@with_settings("data", "database")
def move_to_postgres(
    settings: Settings,
    file: Annotated[
        Path | None, typer.Argument(help="By default, tertulia.db in the data folder.")
    ] = None,
    replace: Replace = False,
) -> None:
    """Copy SQLite's data to the PostgreSQL in --database. Stop the server first."""
    from tertulia.server.store import copying
    from tertulia.server.store.dialects import parse_location, sqlite_file

    if sqlite_file(parse_location(settings.database_location)):
        raise CannotStart("Give the new database as --database postgresql://USER@HOST/NAME.")
    file = file or settings.default_database
    count = copying.load(file, settings.database_location, replace)
    print(f"Copied {_rooms(count)}. Serve with the same --database; {file} is left as it was.")


def _rooms(count: int) -> str:
    return f"{count:,} room{'' if count == 1 else 's'}"
