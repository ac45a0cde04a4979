"""Players, rooms and the cluster's own tables."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, LargeBinary, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("account", Boolean, nullable=False),
        Column("created_at", BigInteger, nullable=False),
    )
    op.create_table(
        "logins",
        Column("token_hash", Text, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("created_at", BigInteger, nullable=False),
    )
    op.create_table(
        "entries",
        Column("opened_at", BigInteger, primary_key=True),
        Column("room", Text, primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("at", BigInteger, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "rooms",
        Column("code", Text, primary_key=True),
        Column("opened_at", BigInteger, nullable=False),
        Column("game", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("listed_at", BigInteger),
        Column("due", BigInteger),
        Column("finished_at", BigInteger),
        Column("card", LargeBinary, nullable=False),
    )
    for column in ("due", "listed_at"):
        is_set = text(f"{column} IS NOT NULL")
        op.create_index(
            f"ix_rooms_{column}", "rooms", [column], sqlite_where=is_set, postgresql_where=is_set
        )
    op.create_table(
        "seats",
        Column("player", Text, primary_key=True),
        Column("room", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("finished_at", BigInteger),
        Column("result", Text),
        Column("statistics", LargeBinary),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_seats_history", "seats", ["player", "finished_at"])
    op.create_table(
        "clock",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("at", BigInteger, nullable=False),
        Column("beat_at", BigInteger, nullable=False),
        Column("last_signal", BigInteger, nullable=False),
    )
    op.execute("INSERT INTO clock VALUES (1, 0, 0, 0)")
    op.create_table(
        "nodes",
        Column("id", Text, primary_key=True),
        Column("at", BigInteger, nullable=False),
    )
    op.create_table(
        "signals",
        Column("number", BigInteger, primary_key=True, autoincrement=False),
        Column("node", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("body", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
