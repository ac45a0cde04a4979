"""Each account's rating in each game, and how every rated game changed it."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from tertulia.server.players.player import Player
from tertulia.server.store.dialects import lock_lobby, upsert
from tertulia.server.store.history import visible_to
from tertulia.server.store.schema import (
    accounts,
    past_seats,
    players,
    rating_changes,
    ratings,
    rooms,
)

CHART_GAMES = 200


class Rating(NamedTuple):
    mean: float = 1500
    deviation: float = 250
    games: int = 0


_RATING = (ratings.c.mean, ratings.c.deviation, ratings.c.games)


def of_players(connection: Connection, ids: Collection[str]) -> dict[str, dict[str, Rating]]:
    """By player and game."""
    found: dict[str, dict[str, Rating]] = {player: {} for player in ids}
    query = select(ratings.c.player, ratings.c.game, *_RATING).where(ratings.c.player.in_(ids))
    for player, game, *rating in connection.execute(query):
        found[player][game] = Rating(*rating)
    return found


def apply(
    connection: Connection,
    room: str,
    game: str,
    ids: Sequence[str],
    rate: Callable[[Sequence[Rating]], Sequence[Rating]],
) -> None:
    """Does nothing if one of the accounts has been deleted."""
    lock_lobby(connection)
    if connection.scalar(select(func.count()).where(accounts.c.player.in_(ids))) != len(ids):
        return
    stored = of_players(connection, ids)
    before = [stored[player].get(game, Rating()) for player in ids]
    for player, old, new in zip(ids, before, rate(before), strict=True):
        whose = {"player": player, "game": game}
        connection.execute(upsert(connection, ratings), {**whose, **new._asdict()})
        change = {"number": new.games, "before": round(old.mean), "after": round(new.mean)}
        connection.execute(rating_changes.insert(), {**whose, "room": room, **change})


def changes(
    connection: Connection, ids: Collection[str], rooms: Collection[str]
) -> dict[tuple[str, str], dict[str, int]]:
    """By player and room."""
    query = select(rating_changes).where(
        rating_changes.c.player.in_(ids), rating_changes.c.room.in_(rooms)
    )
    rows = connection.execute(query)
    return {(row.player, row.room): {"before": row.before, "after": row.after} for row in rows}


def chart(connection: Connection, player: str, game: str, viewer: str) -> list[dict[str, object]]:
    """The latest rated games that `viewer` may know of, oldest first."""
    change, seat = rating_changes.c, past_seats.c
    in_room = (seat.finished_at == rooms.c.finished_at) & (seat.room == change.room)
    query = (
        select(change.room.label("sala"), seat.finished_at.label("at"), change.before, change.after)
        .outerjoin_from(rating_changes, rooms, rooms.c.code == change.room)
        .outerjoin(past_seats, (seat.player == change.player) & in_room)
        .where(change.player == player, change.game == game, visible_to(viewer, player))
        .order_by(change.number.desc())
        .limit(CHART_GAMES)
    )
    return [dict(row) for row in reversed(connection.execute(query).mappings().all())]


def ranking(
    connection: Connection, game: str, offset: int, limit: int
) -> list[tuple[Player, Rating]]:
    query = (
        select(players.c.id, players.c.name, *_RATING)
        .join(players, players.c.id == ratings.c.player)
        .where(ratings.c.game == game, ~players.c.banned)
        .order_by(ratings.c.mean.desc(), ratings.c.player)
        .offset(offset)
        .limit(limit)
    )
    return [(Player(row[0], row[1], True), Rating(*row[2:])) for row in connection.execute(query)]
