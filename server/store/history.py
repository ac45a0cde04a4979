"""A player's rooms, as far as a viewer may know of them."""

from collections.abc import Collection
from typing import Any, NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, exists, func, select, true, tuple_

from tertulia.server.store import listings
from tertulia.server.store.schema import rooms, seats

_theirs = seats.alias("theirs")
# Not a join, which PostgreSQL would make for every room before it took the page.
_CARD = select(rooms.c.card).where(rooms.c.code == seats.c.room).scalar_subquery()


class Finished(NamedTuple):
    at: int
    result: str
    card: Any


class Selection(NamedTuple):
    """Which of a player's finished games to list."""

    player: str
    viewer: str
    game: str | None = None
    against: str | None = None
    before: tuple[int, str] | None = None
    """The time and code of the last game on the page before."""


def visible_to(viewer: str, player: str) -> ColumnElement[bool]:
    """For rows of `seats`: a private room is known to its own players alone."""
    return true() if viewer == player else seats.c.public | _shared_with(viewer)


def _shared_with(player: str) -> ColumnElement[bool]:
    return exists().where(_theirs.c.player == player, _theirs.c.room == seats.c.room)


def finished(connection: Connection, which: Selection, limit: int) -> list[Finished]:
    query = (
        select(seats.c.finished_at, seats.c.result, _CARD)
        .where(seats.c.player == which.player, seats.c.result.is_not(None))
        .where(visible_to(which.viewer, which.player))
        .order_by(seats.c.finished_at.desc(), seats.c.room.desc())
        .limit(limit)
    )
    if which.game:
        query = query.where(seats.c.game == which.game)
    if which.against:
        query = query.where(_shared_with(which.against))
    if which.before:
        query = query.where(tuple_(seats.c.finished_at, seats.c.room) < which.before)
    return [Finished(row[0], row[1], orjson.loads(row[2])) for row in connection.execute(query)]


def unfinished(connection: Connection, player: str, limit: int | None = None) -> list[str]:
    query = select(seats.c.room).where(seats.c.player == player, seats.c.finished_at.is_(None))
    return list(connection.scalars(query.limit(limit)))


def running(connection: Connection, ids: Collection[str]) -> list[tuple[str, str, str, bool]]:
    """Each is a player, a room's code, its game and whether it is public."""
    query = (
        select(seats.c.player, seats.c.room, seats.c.game, seats.c.public)
        .join(rooms, rooms.c.code == seats.c.room)
        .where(seats.c.player.in_(ids), seats.c.finished_at.is_(None), rooms.c.status == "playing")
        .order_by(seats.c.room)
    )
    return [(row[0], row[1], row[2], row[3]) for row in connection.execute(query)]


def results(connection: Connection, player: str, viewer: str) -> dict[tuple[str, str], int]:
    """Counts by game and result."""
    query = (
        select(seats.c.game, seats.c.result, func.count())
        .where(seats.c.player == player, seats.c.result.is_not(None), visible_to(viewer, player))
        .group_by(seats.c.game, seats.c.result)
    )
    return {(row[0], row[1]): row[2] for row in connection.execute(query)}


def head_to_head(connection: Connection, player: str, other: str) -> dict[tuple[str, str], int]:
    """`player`'s results against `other`. If a third player won, or both did, neither lost."""
    query = (
        select(seats.c.game, seats.c.result, func.count())
        .join(_theirs, (_theirs.c.room == seats.c.room) & (_theirs.c.player == other))
        .where(seats.c.player == player)
        .where((seats.c.result != _theirs.c.result) | (seats.c.result == "draw"))
        .group_by(seats.c.game, seats.c.result)
    )
    return {(row[0], row[1]): row[2] for row in connection.execute(query)}


def statistics(connection: Connection, player: str, game: str, viewer: str) -> list[Any]:
    return listings.recent_statistics(connection, player, game, visible_to(viewer, player))


def public_in_progress(connection: Connection) -> list[str]:
    """The oldest first."""
    query = select(rooms.c.code).where(rooms.c.listed_at.is_not(None), rooms.c.status == "playing")
    return list(connection.scalars(query.order_by(rooms.c.listed_at)))


def cards(connection: Connection, codes: Collection[str]) -> dict[str, Any]:
    query = select(rooms.c.code, rooms.c.card).where(rooms.c.code.in_(codes))
    return {row[0]: orjson.loads(row[1]) for row in connection.execute(query)}
