"""Runs queries off the event loop: reads on a few threads, and all writes on one."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import time
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError

from tertulia.server.refusals import CannotStart, Unavailable
from tertulia.server.store.dialects import READERS, open_engines, parse_location
from tertulia.server.store.migrate import migrate

log = logging.getLogger(__name__)

READ_TIMEOUT_SECONDS = 10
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
        try:
            self._writer, self._reader = open_engines(self.url)
            migrate(self._writer)
        except (DBAPIError, OSError) as error:
            raise CannotStart(f"Cannot open the database {self}: {_cause(error)}") from None
        self._write_thread = ThreadPoolExecutor(1, "database-writer")
        self._read_threads = ThreadPoolExecutor(READERS, "database-reader")
        self._failing = False

    def __str__(self) -> str:
        if self.shared:
            return self.url.set(drivername="postgresql", query={}).render_as_string()
        return self.url.database or ""

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        running = self._read_threads.submit(lambda: self.read_now(query, *args, **kwargs))
        try:
            async with asyncio.timeout(READ_TIMEOUT_SECONDS):
                return await asyncio.wrap_future(running)
        except TimeoutError:
            raise Unavailable from None

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `query` in a transaction, and returns once that is on disk."""
        running = self._write_thread.submit(lambda: self.write_now(query, *args, **kwargs))
        return await asyncio.wrap_future(running)

    def read_now(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            with self._reader.connect() as connection:
                return query(connection, *args, **kwargs)
        except DBAPIError as error:
            raise self._translate(error) from None

    def write_now(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            with self._writer.begin() as connection:
                result = query(connection, *args, **kwargs)
        except DBAPIError as error:
            raise self._translate(error) from None
        if self._failing:
            self._failing = False
            log.info("The database is working again")
        return result

    def close(self) -> None:
        self._write_thread.shutdown()
        self._read_threads.shutdown(cancel_futures=True)
        self._reader.dispose()
        self._writer.dispose()

    def _translate(self, error: DBAPIError) -> Exception:
        if isinstance(error, IntegrityError):
            return Conflict()
        if isinstance(error, ProgrammingError | DataError):
            return RuntimeError(f"{_cause(error)} in {error.statement}")
        if not self._failing:
            self._failing = True
            log.error("The database is failing: %s", _cause(error))
        return Unavailable()


def _cause(error: Exception) -> str:
    """The first line alone: later ones may quote a row."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
