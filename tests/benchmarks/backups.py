"""CPU time of backup and restore: `.venv/bin/python -m tests.benchmarks.backups [COPIES]`.

The database is the kept sample's rooms, COPIES times over.
"""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tertulia.server.hosting import backups
from tertulia.server.settings import Settings
from tertulia.server.store import copying
from tests.benchmarks.stopwatch import timed
from tests.harness.postgres import Postgres, find_programs
from tests.store.make_sample import SAMPLES


def multiply(file, copies):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("CREATE TEMP TABLE copies (n)")
        connection.executemany("INSERT INTO copies VALUES (?)", [(n,) for n in range(1, copies)])
        for table, code in (("entries", "room"), ("rooms", "code"), ("past_seats", "room")):
            names = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join(f"{name} || n" if name == code else name for name in names)
            connection.execute(f"INSERT INTO {table} SELECT {columns} FROM {table}, copies")
        for table in ("rooms", "entries"):
            print(table, *connection.execute(f"SELECT count(*) FROM {table}").fetchone())


def report(name, work, *arguments):
    took, _ = timed(work, *arguments, replace=True)
    print(f"{name}: {took / 1000:.1f} s")


def main(folder, postgres, copies):
    sqlite, file = Settings(data=folder, database=None), folder / "backup.zip"
    shared = Settings(data=folder, database=postgres.new_database())
    backups.restore(sqlite, max(SAMPLES.glob("*.zip")), replace=False)
    multiply(sqlite.default_database, copies)
    print(f"{sqlite.default_database.stat().st_size / 1e6:.0f} MB")
    report("backup of SQLite", backups.back_up, sqlite, file)
    report("restore to SQLite", backups.restore, sqlite, file)
    report("move to PostgreSQL", copying.load, sqlite.default_database, shared.database)
    report("backup of PostgreSQL", backups.back_up, shared, file)


if __name__ == "__main__":
    running = Postgres(find_programs()).start()
    try:
        with TemporaryDirectory() as scratch:
            main(Path(scratch), running, int(sys.argv[1]) if sys.argv[1:] else 1000)
    finally:
        running.remove()
