"""Appending to rooms' logs, and reading them back."""

from collections.abc import Collection, Sequence
from operator import itemgetter

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Integer, Select, bindparam, cast, func, select

from tertulia.server.store.database import Effect
from tertulia.server.store.dialects import execute_many, for_each_pair, upsert
from tertulia.server.store.schema import current_seats, entries, past_seats, rooms

Place = tuple[str, int]
"""A room's code and a seq."""
Stored = tuple[int, int, bytes]
"""An entry's seq, time and body."""


class EntryRow(Struct, gc=False):
    opened_at: int
    room: str
    seq: int
    at: int
    body: bytes


class RoomRow(Struct, gc=False):
    code: str
    opened_at: int
    game: str
    status: str
    listed_at: int | None
    due: int | None
    finished_at: int | None
    card: bytes


class SeatRow(Struct, gc=False):
    player: str
    room: str
    game: str
    public: bool


class PastSeatRow(SeatRow):
    finished_at: int
    result: str | None
    statistics: bytes | None


class Append(Struct, gc=False):
    """One entry, with the rows that change with it."""

    entry: EntryRow
    room: RoomRow | None = None
    taken_seats: Sequence[SeatRow] = ()
    past_seats: Sequence[PastSeatRow] = ()
    """Seats change only along with `room`."""
    effects: Sequence[Effect] = ()


_INSERT_ENTRY = entries.insert()
_INSERT_ROOM = rooms.insert()
_INSERT_PAST_SEAT = past_seats.insert()
_DELETE_CURRENT_SEAT = current_seats.delete().filter_by(
    player=bindparam("player"), room=bindparam("room")
)
_OF_ROOM = (entries.c.opened_at == rooms.c.opened_at) & (entries.c.room == rooms.c.code)
_LAST_SEQ = select(func.max(entries.c.seq)).where(_OF_ROOM).scalar_subquery()


def append(connection: Connection, appends: Sequence[Append]) -> None:
    execute_many(connection, _INSERT_ENTRY, [each.entry for each in appends])
    indexed = [each for each in appends if each.room or each.effects]
    # A new room must not take over the code of another.
    if new_rooms := [each.room for each in indexed if each.entry.seq == 1]:
        execute_many(connection, _INSERT_ROOM, new_rooms)
    if room_rows := [each.room for each in indexed if each.room and each.entry.seq > 1]:
        execute_many(connection, upsert(connection, rooms), room_rows)
    if taken := [row for each in indexed for row in each.taken_seats]:
        execute_many(connection, upsert(connection, current_seats), taken)
    if past := [row for each in indexed for row in each.past_seats]:
        execute_many(connection, _DELETE_CURRENT_SEAT, past)
        execute_many(connection, _INSERT_PAST_SEAT, past)
    for each in indexed:
        for effect in each.effects:
            effect(connection)


def entries_after(connection: Connection, room: str, seq: int) -> Sequence[Stored]:
    return entries_after_each(connection, [(room, seq)])[room, seq]


def entries_after_each(
    connection: Connection, places: Collection[Place]
) -> dict[Place, Sequence[Stored]]:
    earliest = dict(sorted(places, reverse=True))
    by_room: dict[str, list[Stored]] = {room: [] for room in earliest}
    query = for_each_pair(connection.dialect.name, _entries_after)
    found = connection.execute(query, {"pairs": earliest}).all()
    for room, seq, at, body in sorted(found, key=itemgetter(1)):
        by_room[room].append((seq, at, body))
    return {(room, seq): [row for row in by_room[room] if row[0] > seq] for room, seq in places}


def _entries_after(
    code: ColumnElement[str], seq: ColumnElement[str]
) -> Select[str, int, int, bytes]:
    return (
        select(entries.c.room, entries.c.seq, entries.c.at, entries.c.body)
        .join_from(rooms, entries, _OF_ROOM)
        .where(rooms.c.code == code, entries.c.seq > cast(seq, Integer))
    )


def last_seqs(connection: Connection, codes: Sequence[str]) -> dict[str, int]:
    query = for_each_pair(connection.dialect.name, _last_seq_of)
    rows = connection.execute(query, {"pairs": dict.fromkeys(codes)})
    return {row[0]: row[1] for row in rows.all()}


def _last_seq_of(code: ColumnElement[str], _nothing: ColumnElement[str]) -> Select[str, int]:
    return select(rooms.c.code, _LAST_SEQ).where(rooms.c.code == code)


def postpone(connection: Connection, early: Sequence[tuple[str, int, int, int | None]]) -> None:
    """Takes (code, seq, stored due, real due), and skips rooms that have moved on since."""
    query = (
        rooms.update()
        .where(rooms.c.code == bindparam("room"), rooms.c.due == bindparam("stored"))
        .where(bindparam("last") == _LAST_SEQ)
        .values(due=bindparam("real"))
    )
    names = ("room", "last", "stored", "real")
    connection.execute(query, [dict(zip(names, room, strict=True)) for room in early])
