"""Copying a whole database: into a SQLite file, and from one into a database of either kind."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, func, literal, select
from sqlalchemy.exc import DBAPIError

from tertulia.server.refusals import CannotStart
from tertulia.server.store import heartbeat, schema
from tertulia.server.store.database import describe, explaining_failure
from tertulia.server.store.dialects import (
    lock_for_migration,
    looking_at,
    open_engines,
    parse_location,
    sqlite_file,
)
from tertulia.server.store.migrate import FORMATS, require_readable, stored_format, upgrade

_ROWS_AT_ONCE = 2000
_TABLES = schema.metadata.sorted_tables
_OF_RUNNING_NODES = (schema.nodes, schema.signals)


def require_installed(location: str, current: bool = True) -> None:
    """For commands that must neither create a database nor upgrade one under an older server."""
    url = parse_location(location)
    found, file = None, sqlite_file(url)
    with explaining_failure(url):
        if file is None or file.exists():
            with looking_at(url) as connection:
                found = stored_format(connection)
    if found is None:
        raise CannotStart(f"There is no Tertulia database at {describe(url)}. Check --database.")
    require_readable(found)
    if current and found != FORMATS[-1]:
        raise CannotStart("The database is from an older release. Start the server to upgrade it.")


def snapshot(location: str, file: Path) -> None:
    """Writes the database as it is at one moment, while nodes go on writing."""
    url = parse_location(location)
    require_installed(location, current=sqlite_file(url) is None)
    with explaining_failure(url, "copy"), looking_at(url) as source:
        if sqlite_file(url):
            source.exec_driver_sql("VACUUM INTO ?", (str(file),))
            # No node runs on the copy, which may be restored a moment later.
            with closing(sqlite3.connect(file)) as copy, copy:
                copy.execute("DELETE FROM nodes")
            return
        source.execution_options(isolation_level="REPEATABLE READ")
        source.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        with _alone_in(parse_location(str(file))) as target:
            _copy(source, target)
            target.commit()


def load(
    file: Path, location: str, replace: bool, before_commit: Callable[[], None] = lambda: None
) -> int:
    """Makes `location` a copy of `file`, or changes nothing. Returns the number of rooms."""
    require_installed(str(file), current=False)
    url = parse_location(location)
    with _alone_in(parse_location(str(file))) as source:
        rooms = source.execute(select(func.count()).select_from(schema.rooms)).scalar_one()
        if replace:
            _set_aside_if_unusable(url)
        with _alone_in(url) as target:
            if not replace and _holds_data(target):
                message = f"{describe(url)} already holds data. Add --replace to overwrite it."
                raise CannotStart(message)
            _copy(source, target)
            before_commit()
            target.commit()
    return rooms


@contextmanager
def _alone_in(url: URL) -> Iterator[Connection]:
    """A transaction that sees today's format and keeps nodes from starting. It is not committed."""
    with explaining_failure(url, "use"):
        writer, _ = open_engines(url)
        try:
            with writer.connect() as connection:
                lock_for_migration(connection)
                _require_stopped(connection, url)
                upgrade(connection)
                yield connection
        finally:
            writer.dispose()


def _require_stopped(connection: Connection, url: URL) -> None:
    if stored_format(connection) and heartbeat.any_node_runs(connection):
        raise CannotStart(f"A server is running on {describe(url)}. Stop it first.")


def _set_aside_if_unusable(url: URL) -> None:
    """A damaged file, or a newer release's, is just what a host restores over."""
    file = sqlite_file(url)
    if file is None or not file.exists():
        return
    with explaining_failure(url):
        try:
            with looking_at(url) as connection:
                _require_stopped(connection, url)
                sound = connection.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
                if sound and stored_format(connection) in (None, *FORMATS):
                    return
        except DBAPIError as error:
            if isinstance(error.orig, sqlite3.OperationalError):
                raise
        for suffix in ("-wal", "-shm", ""):
            if (part := Path(f"{file}{suffix}")).exists():
                part.replace(f"{file}.replaced{suffix}")


def _holds_data(connection: Connection) -> bool:
    tables = [table for table in _TABLES if table not in (schema.clock, *_OF_RUNNING_NODES)]
    return any(connection.scalar(select(literal(1)).select_from(t).limit(1)) for t in tables)


def _copy(source: Connection, target: Connection) -> None:
    for table in reversed(_TABLES):
        target.execute(table.delete())
    for table in _TABLES:
        if table in _OF_RUNNING_NODES:
            continue
        query = table.select().execution_options(yield_per=_ROWS_AT_ONCE)
        with closing(source.execute(query)) as rows:
            for some in rows.partitions():
                target.execute(table.insert(), [row._asdict() for row in some])
        if (counted := table.autoincrement_column) is not None and target.dialect.name != "sqlite":
            sequence = func.pg_get_serial_sequence(table.name, counted.name)
            target.execute(select(func.setval(sequence, func.max(counted))))
