"""The tables. A change here needs a migration; a test compares the two.

Times are milliseconds: `…_at` on the wall clock, and `at` and `due` on the game clock.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()


def _partial(name: str, column: str, where: str) -> Index:
    return Index(name, column, sqlite_where=text(where), postgresql_where=text(where))


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("account", Boolean, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

logins = Table(
    "logins",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("created_at", BigInteger, nullable=False),
)

# The log, and the only source of a room's state. The primary key makes an append conditional.
entries = Table(
    "entries",
    metadata,
    Column("room", Text, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("body", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

# `rooms` and `seats` index the log for lists and sweeps, and are written in its transactions.
rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),
    # When the room was opened, if it is public and not finished.
    Column("listed_at", BigInteger),
    # Never later than the room's next deadline, so most moves need not touch it.
    Column("due", BigInteger),
    Column("finished_at", BigInteger),
    Column("card", LargeBinary, nullable=False),
    _partial("ix_rooms_due", "due", "due IS NOT NULL"),
    _partial("ix_rooms_listed_at", "listed_at", "listed_at IS NOT NULL"),
    sqlite_with_rowid=False,
)

seats = Table(
    "seats",
    metadata,
    Column("player", Text, primary_key=True),
    Column("room", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("finished_at", BigInteger),
    # win, loss or draw; NULL until the end, and for a room that was closed.
    Column("result", Text),
    Column("statistics", LargeBinary),
    Index("ix_seats_history", "player", "finished_at"),
    sqlite_with_rowid=False,
)

# One row: the game clock, and the database's time when it was last advanced.
clock = Table(
    "clock",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("beat_at", BigInteger, nullable=False),
    Column("last_signal", BigInteger, nullable=False),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
)

signals = Table(
    "signals",
    metadata,
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("node", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("body", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)
