"""Runs queries off the event loop: reads on a few threads, and all writes on one."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic, time
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError

from tertulia.server.refusals import CannotStart, Unavailable
from tertulia.server.store.dialects import READERS, open_engines, parse_location
from tertulia.server.store.migrate import migrate
from tertulia.server.store.threads import QueryThreads

log = logging.getLogger(__name__)

READ_TIMEOUT_SECONDS = 10
WRITE_TIMEOUT_SECONDS = 5
_DEADLOCK = "40P01"
P = ParamSpec("P")
T = TypeVar("T")
Query = Callable[Concatenate[Connection, P], T]
Effect = Callable[[Connection], object]
"""A write that joins another's transaction. It may raise Refusal, which undoes both."""


class Conflict(Exception):
    """A row with that key exists already."""


def wall_ms() -> int:
    return int(time() * 1000)


class Database:
    """A query is a function of this package whose first parameter is a connection."""

    def __init__(self, location: str) -> None:
        self.url = parse_location(location)
        self.shared = self.url.get_backend_name() == "postgresql"
        """Whether other nodes are to be expected."""
        with explaining_failure(self.url):
            self._writer, self._reader = open_engines(self.url)
            migrate(self._writer)
        self.writes, self.write_seconds = 0, 0.0
        self._write_thread = QueryThreads("database-writer", 1, WRITE_TIMEOUT_SECONDS)
        self._read_threads = QueryThreads("database-reader", READERS, READ_TIMEOUT_SECONDS)
        self._write_errors = 0
        self._kept: Connection | None = None
        self._failing = False

    def __str__(self) -> str:
        return describe(self.url)

    @property
    def failed_writes(self) -> int:
        """Writes that ended in Unavailable. Any of them may have been saved all the same."""
        return self._write_errors + self._write_thread.overruns

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._read_threads.run(lambda: self.read_now(query, *args, **kwargs))

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `query` in a transaction, and returns once that is on disk."""
        return await self._write_thread.run(lambda: self.write_now(query, *args, **kwargs))

    def read_now(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            with self._reader.connect() as connection:
                return query(connection, *args, **kwargs)
        except DBAPIError as error:
            raise self._translate(error) from None

    def write_now(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        began = monotonic()
        try:
            result = self._transact(lambda connection: query(connection, *args, **kwargs))
        except DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) == _DEADLOCK:
                return self.write_now(query, *args, **kwargs)  # The other node has gone ahead.
            failure = self._translate(error)
            self._write_errors += isinstance(failure, Unavailable)
            raise failure from None
        self.writes += 1
        self.write_seconds += monotonic() - began
        if self._failing:
            self._failing = False
            log.info("The database is working again")
        return result

    def close(self) -> None:
        self._write_thread.close()
        self._read_threads.close()
        if self._kept:
            self._kept.close()
        self._reader.dispose()
        self._writer.dispose()

    def _transact(self, query: Callable[[Connection], T]) -> T:
        """The pool would be half of a small commit's cost, so it only tidies up after a failure."""
        connection, self._kept = self._kept or self._writer.connect(), None
        try:
            with connection.begin():
                result = query(connection)
        except BaseException:
            connection.close()
            raise
        self._kept = connection
        return result

    def _translate(self, error: DBAPIError) -> Exception:
        if isinstance(error, IntegrityError):
            return Conflict()
        if isinstance(error, ProgrammingError | DataError):
            return RuntimeError(f"{_cause(error)} in {error.statement}")
        if not self._failing:
            self._failing = True
            log.error("The database is failing: %s", _cause(error))
        return Unavailable()


def describe(url: URL) -> str:
    """Without its password."""
    if url.get_backend_name() == "postgresql":
        return url.set(drivername="postgresql", query={}).render_as_string()
    return url.database or ""


@contextmanager
def explaining_failure(url: URL, doing: str = "open") -> Iterator[None]:
    try:
        yield
    except (DBAPIError, OSError, UnicodeError) as error:
        raise CannotStart(f"Cannot {doing} the database {describe(url)}: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    """The first line alone: later ones may quote a row."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
