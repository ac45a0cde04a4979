"""Everything that is kept about one player: handing it over, and erasing it."""

from typing import Any

import orjson
from sqlalchemy import Connection, select

from tertulia.server.store import challenges as challenge_rows
from tertulia.server.store.schema import (
    accounts,
    blocks,
    challenges,
    entries,
    logins,
    messages,
    players,
    rating_changes,
    ratings,
    rooms,
    seats,
    seeks,
)


def export(connection: Connection, player: str) -> dict[str, list[dict[str, Any]]]:
    """Without the hashes of passwords and tokens, and without who blocks the player."""
    queries = {
        "player": select(players).where(players.c.id == player),
        "logins": select(logins.c.created_at).where(logins.c.player == player),
        "games": select(seats, rooms.c.card)
        .join(rooms, rooms.c.code == seats.c.room)
        .where(seats.c.player == player),
        "challenges": select(challenges).where(
            (challenges.c.sender == player) | (challenges.c.receiver == player)
        ),
        **{
            table.name: select(table).where(table.c.player == player)
            for table in (ratings, rating_changes, messages, blocks)
        },
    }
    return {
        name: [
            {
                str(key): orjson.loads(value) if isinstance(value, bytes) else value
                for key, value in row.items()
            }
            for row in connection.execute(query).mappings()
        ]
        for name, query in queries.items()
    }


def erase(connection: Connection, player: str) -> list[str]:
    """Logs keep an id that no longer names anyone. Returns the challenges that this ended."""
    # Rooms, seats and then the lobby's lock, in the order of the transaction that ends a game.
    _erase_labels(connection, player)
    connection.execute(seats.delete().filter_by(player=player))
    ended = challenge_rows.take_all(connection, player)
    for table in (accounts, logins, ratings, rating_changes, messages, blocks, seeks):
        connection.execute(table.delete().filter_by(player=player))
    connection.execute(blocks.delete().filter_by(blocked=player))
    connection.execute(players.delete().filter_by(id=player))
    return ended


def _erase_labels(connection: Connection, player: str) -> None:
    """The names that they typed for seats: the one thing ever taken out of a log."""
    theirs = select(rooms).join(seats, seats.c.room == rooms.c.code).where(seats.c.player == player)
    for room in connection.execute(theirs).all():
        card = orjson.loads(room.card)
        if card["creator"] == player and any("label" in seat for seat in card["seats"]):
            first = {"opened_at": room.opened_at, "room": room.code, "seq": 1}
            body = connection.execute(select(entries.c.body).filter_by(**first)).scalar_one()
            connection.execute(entries.update().filter_by(**first), {"body": _unlabelled(body)})
            its_row = rooms.update().filter_by(code=room.code)
            connection.execute(its_row, {"card": _unlabelled(room.card)})


def _unlabelled(stored: bytes) -> bytes:
    fields = orjson.loads(stored)
    for seat in fields["seats"]:
        seat.pop("label", None)
    return orjson.dumps(fields)
