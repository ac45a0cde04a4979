"""Everything that is kept about one player: handing it over, and erasing it."""

from typing import Any

import orjson
from sqlalchemy import Connection, select

from tertulia.server.store import challenges as challenge_rows
from tertulia.server.store.schema import (
    accounts,
    blocks,
    challenges,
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
    # Seats before the lobby's lock, in the order of the transaction that ends a game.
    connection.execute(seats.delete().filter_by(player=player))
    ended = challenge_rows.take_all(connection, player)
    for table in (accounts, logins, ratings, rating_changes, messages, blocks, seeks):
        connection.execute(table.delete().filter_by(player=player))
    connection.execute(blocks.delete().filter_by(blocked=player))
    connection.execute(players.delete().filter_by(id=player))
    return ended
