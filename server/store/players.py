"""Players and their logins."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from tertulia.server.players.player import NoSuchPlayer, Player
from tertulia.server.store.database import wall_ms
from tertulia.server.store.schema import logins, players

_PLAYER = select(players.c.id, players.c.name, players.c.account)
_BY_TOKENS = (
    _PLAYER.add_columns(logins.c.token_hash)
    .join(logins, logins.c.player == players.c.id)
    .where(logins.c.token_hash.in_(bindparam("hashes", expanding=True)), ~players.c.banned)
)
_BY_IDS = _PLAYER.where(players.c.id.in_(bindparam("ids", expanding=True)))


def add_guest(connection: Connection, player: Player, token_hash: str) -> None:
    row = {"id": player.id, "name": player.name, "account": False, "created_at": wall_ms()}
    connection.execute(players.insert(), row)
    add_login(connection, player.id, token_hash)


def add_login(connection: Connection, player: str, token_hash: str) -> None:
    row = {"token_hash": token_hash, "player": player, "created_at": wall_ms()}
    connection.execute(logins.insert(), row)


def rename(connection: Connection, player: str, name: str) -> bool:
    """False unless the player is, at this very moment, a guest."""
    guest = players.update().where(players.c.id == player, ~players.c.account)
    return bool(connection.execute(guest.values(name=name)).rowcount)


def by_tokens(connection: Connection, hashes: Collection[str]) -> dict[str, Player]:
    rows = connection.execute(_BY_TOKENS, {"hashes": list(hashes)})
    return {row[3]: Player(*row[:3]) for row in rows}


def by_ids(connection: Connection, ids: Collection[str]) -> dict[str, Player]:
    return {row[0]: Player(*row) for row in connection.execute(_BY_IDS, {"ids": list(ids)})}


def in_good_standing(connection: Connection, ids: Collection[str]) -> dict[str, Player]:
    rows = connection.execute(_BY_IDS.where(~players.c.banned), {"ids": list(ids)})
    return {row[0]: Player(*row) for row in rows}


def require(connection: Connection, player: str) -> Player:
    if found := in_good_standing(connection, [player]):
        return found[player]
    raise NoSuchPlayer
