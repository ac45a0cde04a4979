"""The few things that SQLite and PostgreSQL do differently."""

import logging
import os
import sqlite3
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache, lru_cache, partial
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import (
    JSON,
    URL,
    BigInteger,
    ColumnElement,
    Connection,
    Delete,
    Dialect,
    Engine,
    Executable,
    Insert,
    Select,
    Table,
    bindparam,
    cast,
    create_engine,
    event,
    func,
    literal_column,
    make_url,
    select,
    text,
    true,
)
from sqlalchemy.exc import ArgumentError, DBAPIError

from tertulia.server.refusals import CannotStart

READERS = 4
_MIGRATION_LOCK = 0x7E27_0114
_LOBBY_LOCK = 0x7E27_0115
_UNIX_EPOCH_JULIAN_DAY = 2440587.5
_NOW = {
    "postgresql": select(cast(func.extract("epoch", func.clock_timestamp()) * 1000, BigInteger)),
    "sqlite": select(
        cast((func.julianday("now") - _UNIX_EPOCH_JULIAN_DAY) * 86_400_000, BigInteger)
    ),
}
_POSTGRES_CONNECTION = {
    "application_name": "tertulia",
    "client_encoding": "UTF8",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 10_000,
    # A node that freezes in a transaction must not keep the other nodes waiting for its locks.
    "options": "-c idle_in_transaction_session_timeout=1500",
}
# One player has ten games and another ten thousand, so no plan suits all. Compiling never pays.
_POSTGRES_READING = " -c plan_cache_mode=force_custom_plan -c jit=off"


def parse_location(location: str) -> URL:
    if "://" not in location:
        file = os.path.expanduser(location)  # noqa: PTH111 (Path's raises for an unknown user)
        if os.path.isdir(file):  # noqa: PTH112 (Path's raises where it may not look)
            raise CannotStart(f"--database must name a file, and {file} is a folder.")
        return URL.create("sqlite", database=file)
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise CannotStart("--database is not a valid URL.") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database:
        return url
    raise CannotStart("--database must be a file's path or a postgresql:// URL.")


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


@contextmanager
def looking_at(url: URL) -> Iterator[Connection]:
    """A connection that neither creates nor changes a SQLite file."""
    if file := sqlite_file(url):
        address = f"{file.absolute().as_uri()}?mode=ro"
        engine = create_engine(url, creator=lambda: sqlite3.connect(address, 10, uri=True))
    else:
        engine, _ = open_engines(url)
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def open_engines(url: URL) -> tuple[Engine, Engine]:
    """An engine for transactions and one for single reads."""
    if file := sqlite_file(url):
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        if not os.access(file.parent, os.W_OK | os.X_OK):
            raise CannotStart(f"Cannot write in {file.parent}. Change its owner, or --data.")
        writer, reader = _engines(url, {"timeout": 10, "isolation_level": None})
        event.listen(writer, "connect", _make_durable)
        # Taking the write lock first means that a transaction never fails halfway for want of it.
        writer.dialect.do_begin = _begin_with_lock  # type: ignore[method-assign]
        return writer, reader
    try:
        options = f"{_POSTGRES_CONNECTION['options']}{_POSTGRES_READING}"
        writer, reader = _engines(url, _POSTGRES_CONNECTION, options=options)
    except ImportError:
        install = f"{sys.executable} -m pip install 'psycopg[binary]'"
        raise CannotStart(f"PostgreSQL needs its driver. Run: {install}") from None
    event.listen(writer, "connect", _require_unicode)
    logging.getLogger("psycopg").addFilter(_is_news)
    return writer, reader


def _engines(url: URL, arguments: dict[str, object], **reading: str) -> tuple[Engine, Engine]:
    # Parameters hold secrets and racks, so they stay out of error messages.
    engine = partial(create_engine, url, hide_parameters=True)
    return (
        engine(pool_size=1, connect_args=arguments),
        engine(pool_size=READERS, connect_args=arguments | reading, isolation_level="AUTOCOMMIT"),
    )


def _begin_with_lock(dbapi_connection: Any) -> None:
    """Not a `begin` listener: with any listener, an engine's every statement is slower."""
    dbapi_connection.execute("BEGIN IMMEDIATE")


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")


def _is_news(record: logging.LogRecord) -> bool:
    """The driver warns of the rows after one that lost a race, though it raises that error too."""
    return not record.getMessage().endswith("pipeline aborted")


def _require_unicode(connection: Any, _record: object) -> None:
    encoding = connection.info.parameter_status("server_encoding")
    # SQL_ASCII converts nothing, so it gives back the UTF-8 that it was given.
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise CannotStart(
            f"The database's encoding, {encoding}, cannot hold every name. "
            "Make one with: createdb --encoding UTF8 --locale C --template template0 NAME"
        )


def lock_for_migration(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def lock_lobby(connection: Connection) -> None:
    """Lobby writes take turns, as all writes do on SQLite.

    One transaction may end many games, so locks on rows could not be taken in a fixed order.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_LOBBY_LOCK)))


def database_time(connection: Connection) -> int:
    """The database's own clock in milliseconds, which all nodes agree on."""
    now: int = connection.execute(_NOW[connection.dialect.name]).scalar_one()
    return now


def holds(connection: Connection, column: ColumnElement[bytes], part: bytes) -> ColumnElement[bool]:
    if connection.dialect.name == "postgresql":
        return func.pg_catalog.position(column, part) > 0
    return func.instr(column, part) > 0


@cache
def for_each_pair(
    dialect: str, lookup: Callable[[Any, Any], Select[*tuple[Any, ...]]]
) -> Executable:
    """Runs `lookup` with each key and value of the parameter `pairs`, in one statement."""
    each = func.json_each_text if dialect == "postgresql" else func.json_each
    pair = each(bindparam("pairs", type_=JSON)).table_valued("key", "value")
    query = lookup(pair.c.key, pair.c.value)
    if dialect != "postgresql":
        return query
    # The offset keeps it one search of an index for each pair. As a join, it would scan tables.
    found = query.correlate(pair).offset(literal_column("0")).lateral()
    return select(found).join_from(pair, found, true())


def upsert(connection: Connection, table: Table) -> Insert:
    """An insert that replaces the row with the same primary key."""
    return _upsert(connection.dialect.name, table)


def execute_many(connection: Connection, statement: Insert | Delete, rows: Sequence[Any]) -> None:
    """For structs that name every column and need no conversion, so the driver can have them."""
    dialect = connection.dialect
    sql, as_parameters = _compiled(dialect, statement)
    try:
        with closing(connection.connection.cursor()) as cursor:
            if len(rows) == 1:  # PostgreSQL's driver would make a pipeline of it.
                cursor.execute(sql, as_parameters(rows[0]))
            else:
                cursor.executemany(sql, list(map(as_parameters, rows)))
    except dialect.loaded_dbapi.Error as error:
        if dialect.is_disconnect(error, connection.connection, None):
            connection.invalidate(error)  # Or a failing rollback would hide the cause.
        raise DBAPIError.instance(sql, None, error, dialect.loaded_dbapi.Error) from None


@lru_cache(64)
def _compiled(dialect: Dialect, statement: Insert | Delete) -> tuple[str, Callable[[Any], Any]]:
    compiled = statement.compile(dialect=dialect)
    return str(compiled), attrgetter(*compiled.positiontup) if compiled.positiontup else asdict


@cache
def _upsert(dialect: str, table: Table) -> Insert:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    changed = {c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key}
    statement: Insert = insert.on_conflict_do_update(
        index_elements=list(table.primary_key), set_=changed
    )
    return statement
