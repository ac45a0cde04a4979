"""The tables. A change here needs a migration; a test compares the two.

Times are milliseconds: `…_at` on the wall clock, and `at` and `due` on the game clock.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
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
    Column("banned", Boolean, nullable=False, server_default=false()),
)

accounts = Table(
    "accounts",
    metadata,
    Column("player", Text, primary_key=True),
    # The same for names that look alike.
    Column("name_key", Text, nullable=False, index=True, unique=True),
    Column("password_hash", Text, nullable=False),
)

logins = Table(
    "logins",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("created_at", BigInteger, nullable=False),
)

# The log, and the only source of a room's state. The primary key makes an append conditional.
# It starts with when the room was opened, so the rooms in play share a few pages; by their random
# codes alone, a move would write over ten times as many bytes.
entries = Table(
    "entries",
    metadata,
    Column("opened_at", BigInteger, primary_key=True),
    Column("room", Text, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

# `rooms` and the seats index the log for lists and sweeps, and are written in its transactions.
rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("opened_at", BigInteger, nullable=False),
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
)

# The seats of unfinished rooms. A table of their own stays small, and so cheap to change.
current_seats = Table(
    "current_seats",
    metadata,
    Column("player", Text, primary_key=True),
    Column("room", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    sqlite_with_rowid=False,
)

# The key is also the order of a player's history, so a game's end writes one page for each player.
past_seats = Table(
    "past_seats",
    metadata,
    Column("player", Text, primary_key=True),
    # The same as in `rooms`.
    Column("finished_at", BigInteger, primary_key=True),
    Column("room", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    # win, loss or draw; NULL for a room that was closed.
    Column("result", Text),
    Column("statistics", LargeBinary),
    sqlite_with_rowid=False,
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mean", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Index("ix_ratings_ranking", "game", "mean"),
    sqlite_with_rowid=False,
)

rating_changes = Table(
    "rating_changes",
    metadata,
    Column("player", Text, primary_key=True),
    Column("room", Text, primary_key=True),
    Column("game", Text, nullable=False),
    # The player's count of rated games of this kind, with this one.
    Column("number", Integer, nullable=False),
    Column("before", Integer, nullable=False),
    Column("after", Integer, nullable=False),
    Index("ix_rating_changes_history", "player", "game", "number"),
    sqlite_with_rowid=False,
)

# A challenge or a seek is open for as long as its row exists.
challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("sender", Text, nullable=False, index=True),
    Column("receiver", Text, nullable=False, index=True),
    Column("offer", LargeBinary, nullable=False),
    Column("due", BigInteger, nullable=False),
)

seeks = Table(
    "seeks",
    metadata,
    Column("player", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("node", Text, nullable=False),
    Column("offer", LargeBinary, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
)

messages = Table(
    "messages",
    metadata,
    Column("room", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("spectator", Boolean, nullable=False),
    Column("text", Text, nullable=False),
    Column("sent_at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

blocks = Table(
    "blocks",
    metadata,
    Column("player", Text, primary_key=True),
    Column("blocked", Text, primary_key=True, index=True),
    sqlite_with_rowid=False,
)

# One row: the game clock, and the database's time from which it runs on.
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
