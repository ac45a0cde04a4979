"""Finding rooms without reading their logs."""

from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, func, select

from tertulia.server.store.schema import current_seats, past_seats, rooms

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
    query = select(func.count()).where(current_seats.c.player == player)
    return connection.scalar(query) or 0


def recent_statistics(
    connection: Connection, player: str, game: str, *only: ColumnElement[bool]
) -> list[Any]:
    """What `Game.statistics` gave for this player's latest games."""
    seat = past_seats.c
    query = (
        select(seat.statistics)
        .where(seat.player == player, seat.game == game, seat.statistics.is_not(None))
        .where(*only)
        .order_by(seat.finished_at.desc())
        .limit(CAREER_GAMES)
    )
    return [orjson.loads(statistics) for statistics in connection.scalars(query)]


def vacate(connection: Connection, player: str, room: str) -> None:
    connection.execute(current_seats.delete().filter_by(player=player, room=room))
