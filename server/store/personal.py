"""Everything that is kept about one player: handing it over, and erasing it."""

from collections.abc import Sequence
from typing import Any

import orjson
from sqlalchemy import Connection, Executable, Select, Table, bindparam, null, select, union_all

from tertulia.server.store import challenges as challenge_rows
from tertulia.server.store.dialects import holds
from tertulia.server.store.schema import (
    accounts,
    blocks,
    challenges,
    current_seats,
    entries,
    logins,
    messages,
    past_seats,
    players,
    rating_changes,
    ratings,
    rooms,
    seeks,
)

_PLAYER = select(players.c.id).where(players.c.id == bindparam("id"))


def export(connection: Connection, player: str) -> dict[str, list[dict[str, Any]]]:
    """Without the hashes of passwords and tokens, and without who blocks the player."""
    queries: dict[str, Executable] = {
        "player": select(players).where(players.c.id == player),
        "logins": select(logins.c.created_at).where(logins.c.player == player),
        "games": union_all(
            _with_cards(past_seats, player),
            _with_cards(current_seats, player),
        ),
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


def _with_cards(seats: Table, player: str) -> Select[*tuple[Any, ...]]:
    """A current seat has nothing yet in the columns that only past ones have."""
    columns = [seats.c.get(each.name, null().label(each.name)) for each in past_seats.c]
    query = select(*columns, rooms.c.card).join_from(seats, rooms, rooms.c.code == seats.c.room)
    return query.where(seats.c.player == player)


def erase(connection: Connection, player: str, labelled: Sequence[str]) -> list[str]:
    """Logs keep an id that no longer names anyone. Returns the challenges that this ended."""
    # Rooms, seats and then the lobby's lock, in the order of the transaction that ends a game.
    for room in labelled:
        _erase_labels(connection, room)
    for table in (current_seats, past_seats):
        connection.execute(table.delete().filter_by(player=player))
    ended = challenge_rows.take_all(connection, player)
    for table in (accounts, logins, ratings, rating_changes, messages, blocks, seeks):
        connection.execute(table.delete().filter_by(player=player))
    connection.execute(blocks.delete().filter_by(blocked=player))
    connection.execute(players.delete().filter_by(id=player))
    return ended


def labelled_rooms(connection: Connection, player: str) -> list[str]:
    """Where they typed names, seated or not. It reads every card, so keep it out of a write."""
    marks = (b'"creator":' + orjson.dumps(player), b'"label":')
    found = select(rooms.c.code).where(*(holds(connection, rooms.c.card, mark) for mark in marks))
    return sorted(connection.scalars(found))


def keep_labels_erased(connection: Connection, creator: str, room: str) -> None:
    """Follows a card that was saved with labels, which may be older than its creator's erasure."""
    if connection.scalar(_PLAYER, {"id": creator}) is None:
        _erase_labels(connection, room)


def _erase_labels(connection: Connection, code: str) -> None:
    """The names typed for seats: the one thing ever taken out of a log."""
    # The lock keeps this from writing an old card over a result that another node is saving.
    if room := connection.execute(select(rooms).filter_by(code=code).with_for_update()).first():
        first = {"opened_at": room.opened_at, "room": code, "seq": 1}
        body = connection.execute(select(entries.c.body).filter_by(**first)).scalar_one()
        connection.execute(entries.update().filter_by(**first), {"body": _unlabelled(body)})
        connection.execute(rooms.update().filter_by(code=code), {"card": _unlabelled(room.card)})


def _unlabelled(stored: bytes) -> bytes:
    fields = orjson.loads(stored)
    for seat in fields["seats"]:
        seat.pop("label", None)
    return orjson.dumps(fields)
