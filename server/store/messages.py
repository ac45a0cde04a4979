"""Chat. It lies outside a room's log, so that it can be erased and never makes a move stale."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from tertulia.server.players.player import Player
from tertulia.server.store.database import wall_ms
from tertulia.server.store.dialects import lock_lobby
from tertulia.server.store.schema import blocks, messages, players


class Message(NamedTuple):
    number: int
    spectator: bool
    text: str
    author: Player


_MESSAGES = select(
    messages.c.number,
    messages.c.spectator,
    messages.c.text,
    players.c.id,
    players.c.name,
    players.c.account,
).join(players, players.c.id == messages.c.player)


def add(connection: Connection, room: str, player: str, spectator: bool, text: str) -> int:
    """Returns its number in the room."""
    lock_lobby(connection)
    last = select(func.max(messages.c.number)).where(messages.c.room == room)
    number = (connection.scalar(last) or 0) + 1
    row = {"room": room, "number": number, "player": player, "spectator": spectator, "text": text}
    connection.execute(messages.insert(), {**row, "sent_at": wall_ms()})
    return number


def find(connection: Connection, room: str, number: int) -> Message | None:
    query = _MESSAGES.where(messages.c.room == room, messages.c.number == number)
    row = connection.execute(query).first()
    return Message(row[0], row[1], row[2], Player(*row[3:])) if row else None


def latest(
    connection: Connection, room: str, reader: str, spectators: bool, before: int | None, limit: int
) -> list[Message]:
    """Newest first, without the authors whom `reader` blocks."""
    blocked = select(blocks.c.blocked).where(blocks.c.player == reader)
    query = _MESSAGES.where(messages.c.room == room, messages.c.player.not_in(blocked))
    if not spectators:
        query = query.where(~messages.c.spectator)
    if before is not None:
        query = query.where(messages.c.number < before)
    rows = connection.execute(query.order_by(messages.c.number.desc()).limit(limit))
    return [Message(row[0], row[1], row[2], Player(*row[3:])) for row in rows]
