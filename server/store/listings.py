"""Finding rooms without reading their logs."""

from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, func, select

from tertulia.server.store.schema import rooms, seats

CAREER_GAMES = 200


def public_cards(connection: Connection, status: str, limit: int) -> list[Any]:
    """The newest public rooms that are `waiting` or `playing`."""
    query = (
        select(rooms.c.card)
        .where(rooms.c.listed_at.is_not(None), rooms.c.status == status)
        .order_by(rooms.c.listed_at.desc())
        .limit(limit)
    )
    return [orjson.loads(card) for card in connection.scalars(query)]


def count_unfinished(connection: Connection, player: str) -> int:
    query = select(func.count()).where(seats.c.player == player, seats.c.finished_at.is_(None))
    return connection.scalar(query) or 0


def recent_statistics(
    connection: Connection, player: str, game: str, *only: ColumnElement[bool]
) -> list[Any]:
    """What `Game.statistics` gave for this player's latest games."""
    query = (
        select(seats.c.statistics)
        .where(seats.c.player == player, seats.c.game == game, seats.c.statistics.is_not(None))
        .where(*only)
        .order_by(seats.c.finished_at.desc())
        .limit(CAREER_GAMES)
    )
    return [orjson.loads(statistics) for statistics in connection.scalars(query)]


def vacate(connection: Connection, player: str, room: str) -> None:
    connection.execute(seats.delete().where(seats.c.player == player, seats.c.room == room))
