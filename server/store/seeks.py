"""The players who are waiting for a quick match."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select

from tertulia.games.interface import Refusal
from tertulia.server.store.dialects import lock_lobby, upsert
from tertulia.server.store.schema import nodes, seeks


class Seek(NamedTuple):
    player: str
    id: str
    node: str
    offer: bytes
    rating: int
    at: int


class SeekGone(Refusal):
    def __init__(self) -> None:
        super().__init__("not_found", "That player is no longer waiting.")


def put(connection: Connection, seek: Seek) -> None:
    """Replaces the player's earlier seek."""
    lock_lobby(connection)
    connection.execute(upsert(connection, seeks), seek._asdict())


def everyone(connection: Connection) -> list[Seek]:
    return [Seek(*row) for row in connection.execute(select(seeks))]


def remove(connection: Connection, ids: Collection[str]) -> int:
    lock_lobby(connection)
    return connection.execute(seeks.delete().where(seeks.c.id.in_(ids))).rowcount


def take(connection: Connection, ids: Collection[str]) -> None:
    if remove(connection, ids) < len(ids):
        raise SeekGone


def forget_orphans(connection: Connection) -> None:
    lock_lobby(connection)
    connection.execute(seeks.delete().where(seeks.c.node.not_in(select(nodes.c.id))))
