"""Open challenges. Whoever deletes a row has decided its fate."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from tertulia.games.interface import Refusal
from tertulia.server.limits import CHALLENGES_RECEIVED, CHALLENGES_SENT
from tertulia.server.players.player import Player
from tertulia.server.store import blocks, players
from tertulia.server.store.dialects import lock_lobby
from tertulia.server.store.schema import challenges


class Challenge(NamedTuple):
    id: str
    sender: Player
    receiver: Player
    offer: bytes
    due: int


class ChallengeGone(Refusal):
    """Also for someone else's challenge, so that they learn nothing of it."""

    def __init__(self) -> None:
        super().__init__("challenge_gone", "That challenge is no longer open.")


def add(connection: Connection, challenge: Challenge, now: int, limited: bool) -> None:
    sender, receiver = challenge.sender.id, challenge.receiver.id
    lock_lobby(connection)
    if blocks.among(connection, (sender, receiver)):
        raise Refusal("blocked", "One of you has blocked the other.")
    for theirs, most, whose in (
        (challenges.c.sender == sender, CHALLENGES_SENT, "You have"),
        (challenges.c.receiver == receiver, CHALLENGES_RECEIVED, "That player has"),
    ):
        count = select(func.count()).where(theirs, challenges.c.due > now)
        if limited and (connection.scalar(count) or 0) >= most:
            raise Refusal("too_many_challenges", f"{whose} {most} open challenges.", max=most)
    row = {**challenge._asdict(), "sender": sender, "receiver": receiver}
    connection.execute(challenges.insert(), row)


def find(connection: Connection, challenge: str, now: int) -> Challenge | None:
    return next(iter(_open(connection, challenges.c.id == challenge, now)), None)


def involving(connection: Connection, ids: Collection[str], now: int) -> list[Challenge]:
    return _open(connection, challenges.c.sender.in_(ids) | challenges.c.receiver.in_(ids), now)


def take(connection: Connection, challenge: str) -> None:
    lock_lobby(connection)
    if not connection.execute(challenges.delete().filter_by(id=challenge)).rowcount:
        raise ChallengeGone


def take_all(connection: Connection, player: str, other: str | None = None) -> list[str]:
    """Ends a player's challenges, or only those shared with `other`, and returns their ids."""
    lock_lobby(connection)
    query = challenges.delete()
    for someone in filter(None, (player, other)):
        query = query.where((challenges.c.sender == someone) | (challenges.c.receiver == someone))
    return list(connection.scalars(query.returning(challenges.c.id)))


def forget_expired(connection: Connection, now: int) -> None:
    lock_lobby(connection)
    connection.execute(challenges.delete().where(challenges.c.due <= now))


def _open(connection: Connection, which: ColumnElement[bool], now: int) -> list[Challenge]:
    query = select(challenges).where(which, challenges.c.due > now).order_by(challenges.c.due)
    rows = connection.execute(query).all()
    ids = {player for row in rows for player in (row.sender, row.receiver)}
    people = players.in_good_standing(connection, ids) if ids else {}
    return [
        Challenge(row.id, people[row.sender], people[row.receiver], row.offer, row.due)
        for row in rows
        if row.sender in people and row.receiver in people
    ]
