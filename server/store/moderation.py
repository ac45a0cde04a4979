"""What a host looks up and changes from the command line."""

from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, select

from tertulia.server.store.schema import players, rooms


class Standing(NamedTuple):
    id: str
    name: str
    account: bool
    banned: bool
    created_at: int


def everyone(connection: Connection) -> list[Standing]:
    """Oldest first."""
    query = select(*(players.c[field] for field in Standing._fields)).order_by(players.c.created_at)
    return [Standing(*row) for row in connection.execute(query)]


def set_banned(connection: Connection, player: str, banned: bool) -> None:
    connection.execute(players.update().where(players.c.id == player).values(banned=banned))


def unfinished_rooms(connection: Connection) -> list[tuple[str, Any]]:
    """The status and card of each."""
    query = select(rooms.c.status, rooms.c.card).where(rooms.c.finished_at.is_(None))
    rows = connection.execute(query.order_by(rooms.c.code))
    return [(row[0], orjson.loads(row[1])) for row in rows]
