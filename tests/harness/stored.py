"""Looking into a running server's database, and moving its clock."""

from contextlib import closing

import orjson
from sqlalchemy import text

from tertulia.server.store.database import Database


def execute(location, statement, **parameters):
    def run(connection):
        result = connection.execute(text(statement), parameters)
        return result.all() if result.returns_rows else None

    with closing(Database(location)) as database:
        return database.write_now(run)


def entries(location, sala):
    rows = execute(location, "SELECT body FROM entries WHERE room = :room ORDER BY seq", room=sala)
    return [orjson.loads(body) for (body,) in rows]


def skip_time(location, seconds):
    """Use this only on a server of the test's own: every room there feels it."""
    execute(location, "UPDATE clock SET at = at + :ms", ms=seconds * 1000)
