import sqlite3
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path
from shutil import copy

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from tertulia.server.refusals import CannotStart
from tertulia.server.store.database import Database
from tertulia.server.store.migrate import FORMATS
from tertulia.server.store.schema import metadata
from tests.harness.stored import execute


def test_the_migrations_make_the_schema(database):
    def compare(connection):
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, metadata) == []
        for name, table in metadata.tables.items():
            key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == [column.name for column in table.primary_key]

    with closing(Database(database)) as opened:
        opened.read_now(compare)


def open_together(barrier, location):
    barrier.wait()
    Database(location).close()


def test_nodes_that_start_together_migrate_once(database):
    import alembic.command  # noqa: F401 (so that no process is held back by importing it)

    fork = get_context("fork")
    barrier = fork.Barrier(4)
    nodes = [fork.Process(target=open_together, args=(barrier, database)) for _ in range(4)]
    for node in nodes:
        node.start()
    for node in nodes:
        node.join()
    assert [node.exitcode for node in nodes] == [0] * 4
    assert execute(database, "SELECT version_num FROM alembic_version") == [(FORMATS[-1],)]
    assert execute(database, "SELECT count(*) FROM clock") == [(1,)]


@pytest.mark.parametrize("left", ["closed", "without a write-ahead log", "crashed"])
def test_a_newer_file_is_refused_byte_for_byte(tmp_path, left):
    Database(str(tmp_path / "made.db")).close()
    with closing(sqlite3.connect(tmp_path / "made.db", isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
        if left != "crashed":
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if left == "without a write-ahead log":
            connection.execute("PRAGMA journal_mode=DELETE")
        made = [f for f in tmp_path.iterdir() if f.stat().st_size and "shm" not in f.name]
        files = [Path(copy(f, f.with_name(f.name.replace("made", "newer")))) for f in made]
    before = [file.read_bytes() for file in files]
    assert len(files) == (2 if left == "crashed" else 1)

    with pytest.raises(CannotStart, match="format 9999, from a newer release"):
        Database(str(tmp_path / "newer.db"))
    assert [file.read_bytes() for file in files] == before


def test_a_newer_postgres_is_refused_without_a_write(postgres):
    location = postgres.new_database()
    with closing(Database(location)) as older:

        def rows():
            # xmin names the transaction that last wrote a row.
            query = (
                "SELECT xmin::text, version_num FROM alembic_version "
                "UNION ALL SELECT xmin::text, at::text FROM clock "
                "UNION ALL SELECT xmin::text, relname FROM pg_class ORDER BY 2"
            )
            return older.read_now(lambda connection: connection.exec_driver_sql(query).all())

        execute(location, "UPDATE alembic_version SET version_num = '9999'")
        before = rows()
        with pytest.raises(CannotStart, match="newer release"):
            Database(location)
        assert rows() == before
