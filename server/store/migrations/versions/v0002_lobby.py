"""Accounts, ratings, challenges, quick match, chat and blocks."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, LargeBinary, Text, false

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("players", Column("banned", Boolean, nullable=False, server_default=false()))
    op.add_column("seats", Column("public", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "accounts",
        Column("player", Text, primary_key=True),
        Column("name_key", Text, nullable=False, index=True, unique=True),
        Column("password_hash", Text, nullable=False),
    )
    op.create_table(
        "ratings",
        Column("player", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("mean", Double, nullable=False),
        Column("deviation", Double, nullable=False),
        Column("games", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_ratings_ranking", "ratings", ["game", "mean"])
    op.create_table(
        "rating_changes",
        Column("player", Text, primary_key=True),
        Column("room", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("number", Integer, nullable=False),
        Column("before", Integer, nullable=False),
        Column("after", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_rating_changes_history", "rating_changes", ["player", "game", "number"])
    op.create_table(
        "challenges",
        Column("id", Text, primary_key=True),
        Column("sender", Text, nullable=False, index=True),
        Column("receiver", Text, nullable=False, index=True),
        Column("offer", LargeBinary, nullable=False),
        Column("due", BigInteger, nullable=False),
    )
    op.create_table(
        "seeks",
        Column("player", Text, primary_key=True),
        Column("id", Text, nullable=False),
        Column("node", Text, nullable=False),
        Column("offer", LargeBinary, nullable=False),
        Column("rating", Integer, nullable=False),
        Column("at", BigInteger, nullable=False),
    )
    op.create_table(
        "messages",
        Column("room", Text, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("player", Text, nullable=False, index=True),
        Column("spectator", Boolean, nullable=False),
        Column("text", Text, nullable=False),
        Column("sent_at", BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "blocks",
        Column("player", Text, primary_key=True),
        Column("blocked", Text, primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
