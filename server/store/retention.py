"""Deleting finished rooms."""

from collections.abc import Sequence

import orjson
from sqlalchemy import Connection, bindparam, select

from tertulia.server.store.schema import entries, messages, past_seats, rooms

_DELETE_SEAT = past_seats.delete().filter_by(
    player=bindparam("who"), finished_at=bindparam("when"), room=bindparam("code")
)


def finished_before(connection: Connection, wall_ms: int, after: str, limit: int) -> list[str]:
    """In order of code, so that a sweep reads the table once."""
    query = select(rooms.c.code).where(rooms.c.code > after, rooms.c.finished_at < wall_ms)
    return list(connection.scalars(query.order_by(rooms.c.code).limit(limit)))


def delete_rooms(connection: Connection, codes: Sequence[str]) -> None:
    """Ratings and their history stay."""
    query = select(rooms.c.code, rooms.c.finished_at, rooms.c.card).where(rooms.c.code.in_(codes))
    # Seats are indexed by player, whom the card names.
    taken = [
        {"who": seat["player"], "when": finished_at, "code": code}
        for code, finished_at, card in connection.execute(query).all()
        for seat in orjson.loads(card)["seats"]
        if "player" in seat
    ]
    if taken:
        connection.execute(_DELETE_SEAT, taken)
    opening_times = select(rooms.c.opened_at).where(rooms.c.code.in_(codes))
    their_entries = entries.c.opened_at.in_(opening_times) & entries.c.room.in_(codes)
    connection.execute(entries.delete().where(their_entries))
    for column in (messages.c.room, rooms.c.code):
        connection.execute(column.table.delete().where(column.in_(codes)))
