"""Seats move to two tables: those of unfinished rooms, and those of finished ones."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, LargeBinary, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "current_seats",
        Column("player", Text, primary_key=True),
        Column("room", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("public", Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "past_seats",
        Column("player", Text, primary_key=True),
        Column("finished_at", BigInteger, primary_key=True),
        Column("room", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("public", Boolean, nullable=False),
        Column("result", Text),
        Column("statistics", LargeBinary),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO current_seats SELECT player, room, game, public "
        "FROM seats WHERE finished_at IS NULL"
    )
    op.execute(
        "INSERT INTO past_seats SELECT player, finished_at, room, game, public, result, statistics "
        "FROM seats WHERE finished_at IS NOT NULL"
    )
    op.drop_table("seats")
