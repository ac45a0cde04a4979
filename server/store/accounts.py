"""Names with passwords, and ending logins."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from tertulia.server.players.player import Player
from tertulia.server.store.dialects import lock_lobby
from tertulia.server.store.players import add_login
from tertulia.server.store.schema import accounts, logins, players


class Account(NamedTuple):
    player: Player
    password_hash: str
    banned: bool


_NAMED = select(players.c.id, players.c.name).join(accounts, accounts.c.player == players.c.id)


def by_name_key(connection: Connection, key: str) -> Account | None:
    query = _NAMED.add_columns(accounts.c.password_hash, players.c.banned)
    row = connection.execute(query.where(accounts.c.name_key == key)).first()
    return Account(Player(row[0], row[1], True), row[2], row[3]) if row else None


def search(connection: Connection, key: str, offset: int, limit: int) -> list[Player]:
    """The accounts whose name holds `key`, an exact match first."""
    query = (
        _NAMED.where(accounts.c.name_key.contains(key, autoescape=True), ~players.c.banned)
        .order_by(accounts.c.name_key != key, accounts.c.name_key)
        .offset(offset)
        .limit(limit)
    )
    return [Player(row[0], row[1], True) for row in connection.execute(query)]


def password_hash(connection: Connection, player: str) -> str | None:
    query = select(accounts.c.password_hash).where(accounts.c.player == player)
    hashed: str | None = connection.scalar(query)
    return hashed


def register(connection: Connection, player: Player, key: str, hashed: str) -> bool:
    """False unless the player was a guest. Conflict if the name is taken."""
    lock_lobby(connection)
    guest = players.update().where(players.c.id == player.id, ~players.c.account)
    if not connection.execute(guest.values(name=player.name, account=True)).rowcount:
        return False
    row = {"player": player.id, "name_key": key, "password_hash": hashed}
    connection.execute(accounts.insert(), row)
    return True


def log_in(connection: Connection, account: Account, token_hash: str) -> bool:
    """False if the password changed while it was being checked."""
    lock_lobby(connection)
    if password_hash(connection, account.player.id) != account.password_hash:
        return False
    add_login(connection, account.player.id, token_hash)
    return True


def set_password(connection: Connection, player: str, hashed: str, keep: str = "") -> None:
    """Ends every login but the one whose token hash is `keep`."""
    lock_lobby(connection)
    connection.execute(accounts.update().filter_by(player=player).values(password_hash=hashed))
    end_logins(connection, player, keep)


def end_logins(connection: Connection, player: str, keep: str = "") -> None:
    """Their sockets close once the signal LOGINS_ENDED names the player."""
    connection.execute(logins.delete().filter_by(player=player).where(logins.c.token_hash != keep))


def end_login(connection: Connection, token_hash: str) -> None:
    connection.execute(logins.delete().filter_by(token_hash=token_hash))


def valid_logins(connection: Connection, player: str) -> set[str]:
    query = select(logins.c.token_hash).join(players, players.c.id == logins.c.player)
    return set(connection.scalars(query.where(players.c.id == player, ~players.c.banned)))
