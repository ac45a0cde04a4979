"""Who wants to hear nothing from whom."""

from collections.abc import Collection

from sqlalchemy import Connection, func, select

from tertulia.games.interface import Refusal
from tertulia.server.limits import BLOCKS_PER_PLAYER
from tertulia.server.players.player import Player
from tertulia.server.store import players as player_rows
from tertulia.server.store.dialects import lock_lobby
from tertulia.server.store.schema import blocks, players


def add(connection: Connection, player: str, blocked: str) -> None:
    lock_lobby(connection)
    player_rows.require(connection, blocked)
    remove(connection, player, blocked)
    count = connection.scalar(select(func.count()).where(blocks.c.player == player)) or 0
    if count >= BLOCKS_PER_PLAYER:
        message = f"You can block at most {BLOCKS_PER_PLAYER} players."
        raise Refusal("too_many_blocks", message, max=BLOCKS_PER_PLAYER)
    connection.execute(blocks.insert(), {"player": player, "blocked": blocked})


def remove(connection: Connection, player: str, blocked: str) -> None:
    connection.execute(blocks.delete().filter_by(player=player, blocked=blocked))


def blocked_by(connection: Connection, player: str) -> list[Player]:
    query = (
        select(players.c.id, players.c.name, players.c.account)
        .join(blocks, blocks.c.blocked == players.c.id)
        .where(blocks.c.player == player)
        .order_by(players.c.name)
    )
    return [Player(*row) for row in connection.execute(query)]


def blockers_of(connection: Connection, player: str) -> set[str]:
    return set(connection.scalars(select(blocks.c.player).where(blocks.c.blocked == player)))


def among(connection: Connection, ids: Collection[str]) -> set[tuple[str, str]]:
    """Each pair is who blocks, and whom."""
    query = select(blocks).where(blocks.c.player.in_(ids), blocks.c.blocked.in_(ids))
    return {(row[0], row[1]) for row in connection.execute(query)}
