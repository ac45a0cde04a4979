"""A player's rooms, as far as a viewer may know of them."""

from collections.abc import Collection
from typing import Any, NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, exists, func, select, true, tuple_

from tertulia.server.store import listings
from tertulia.server.store.schema import current_seats, past_seats, rooms

_seat = past_seats.c
_theirs = past_seats.alias("theirs")
_SAME_ROOM = (_theirs.c.finished_at == _seat.finished_at) & (_theirs.c.room == _seat.room)
# Not a join, which PostgreSQL would make for every room before it took the page.
_CARD = select(rooms.c.card).where(rooms.c.code == _seat.room).scalar_subquery()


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
    """For rows of `past_seats`: a private room is known to its own players alone."""
    return true() if viewer == player else _seat.public | _shared_with(viewer)


def _shared_with(player: str) -> ColumnElement[bool]:
    return exists().where(_theirs.c.player == player, _SAME_ROOM)


def finished(connection: Connection, which: Selection, limit: int) -> list[Finished]:
    query = (
        select(_seat.finished_at, _seat.result, _CARD)
        .where(_seat.player == which.player, _seat.result.is_not(None))
        .where(visible_to(which.viewer, which.player))
        .order_by(_seat.finished_at.desc(), _seat.room.desc())
        .limit(limit)
    )
    if which.game:
        query = query.where(_seat.game == which.game)
    if which.against:
        query = query.where(_shared_with(which.against))
    if which.before:
        query = query.where(tuple_(_seat.finished_at, _seat.room) < which.before)
    return [Finished(row[0], row[1], orjson.loads(row[2])) for row in connection.execute(query)]


def unfinished(connection: Connection, player: str, limit: int | None = None) -> list[str]:
    query = select(current_seats.c.room).filter_by(player=player)
    return list(connection.scalars(query.limit(limit)))


def running(connection: Connection, ids: Collection[str]) -> list[tuple[str, str, str, bool]]:
    """Each is a player, a room's code, its game and whether it is public."""
    seat = current_seats.c
    query = (
        select(seat.player, seat.room, seat.game, seat.public)
        .join(rooms, rooms.c.code == seat.room)
        .where(seat.player.in_(ids), rooms.c.status == "playing")
        .order_by(seat.room)
    )
    return [(row[0], row[1], row[2], row[3]) for row in connection.execute(query)]


def results(connection: Connection, player: str, viewer: str) -> dict[tuple[str, str], int]:
    """Counts by game and result."""
    query = (
        select(_seat.game, _seat.result, func.count())
        .where(_seat.player == player, _seat.result.is_not(None), visible_to(viewer, player))
        .group_by(_seat.game, _seat.result)
    )
    return {(row[0], row[1]): row[2] for row in connection.execute(query)}


def head_to_head(connection: Connection, player: str, other: str) -> dict[tuple[str, str], int]:
    """`player`'s results against `other`. If a third player won, or both did, neither lost."""
    query = (
        select(_seat.game, _seat.result, func.count())
        .join(_theirs, _SAME_ROOM & (_theirs.c.player == other))
        .where(_seat.player == player)
        .where((_seat.result != _theirs.c.result) | (_seat.result == "draw"))
        .group_by(_seat.game, _seat.result)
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
