"""Which connections follow which rooms, and telling each of them what it may know."""

from collections.abc import Collection

from tertulia.games.interface import Refusal
from tertulia.server.cluster.presence import Visit
from tertulia.server.limits import ROOMS_PER_CONNECTION
from tertulia.server.node import Node
from tertulia.server.realtime.connection import Connection
from tertulia.server.realtime.transport import event_frame, event_frames
from tertulia.server.rooms import views
from tertulia.server.rooms.entries import SEATING, Entry
from tertulia.server.rooms.room import Room

FINISHED_ROOMS_PER_CONNECTION = 4
"""Enough to hear of a rematch. Older ones are left, so that they can leave memory."""


class _Followers:
    __slots__ = ("connections", "told_attendance")

    def __init__(self) -> None:
        self.connections: dict[Connection, None] = {}
        self.told_attendance: object = None


class Audience:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._by_room: dict[str, _Followers] = {}
        node.cache.on_entry.append(self._tell_entry)
        node.presence.on_change.append(self._tell_presence)

    def connections_in(self, code: str) -> Collection[Connection]:
        followers = self._by_room.get(code)
        return followers.connections if followers else ()

    def make_space(self, connection: Connection, code: str | None = None) -> None:
        """Call this before a command that will `enter` changes anything."""
        rooms = connection.rooms
        if len(rooms) >= FINISHED_ROOMS_PER_CONNECTION and code not in rooms:
            finished = [room for room in rooms.values() if room.state.outcome]
            for room in finished[: 1 - FINISHED_ROOMS_PER_CONNECTION]:
                self.leave(connection, room.code)
            if len(rooms) >= ROOMS_PER_CONNECTION and self._node.limits.enabled:
                message = f"A connection follows at most {ROOMS_PER_CONNECTION} rooms."
                raise Refusal("too_many_rooms", message, max=ROOMS_PER_CONNECTION)

    def follow(self, connection: Connection, room: Room) -> None:
        """Starts the room's events, without a snapshot."""
        if connection.open and room.code not in connection.rooms:
            connection.rooms[room.code] = room
            room.followers += 1
            if room.code not in self._by_room:
                self._by_room[room.code] = _Followers()
            self._by_room[room.code].connections[connection] = None
            self._node.presence.arrive(room.code, connection.player.id)

    def enter(self, connection: Connection, room: Room) -> None:
        self.follow(connection, room)
        mine = room.state.setup.seats_of.get(connection.player.id, ())
        now, attendance = self._node.cluster.clock.now(), self._node.rooms.attendance(room)
        connection.socket.push(event_frames(views.on_entering(room, mine, now, attendance)))
        if followers := self._by_room.get(room.code):
            alone = len(followers.connections) == 1
            if alone or followers.told_attendance != _outline(attendance):
                followers.told_attendance = _outline(attendance) if alone else None

    def leave(self, connection: Connection, code: str) -> None:
        if room := connection.rooms.pop(code, None):
            room.followers -= 1
            connections = self._by_room[code].connections
            del connections[connection]
            if not connections:
                del self._by_room[code]
            self._node.presence.depart(code, connection.player.id)

    def _tell_entry(self, room: Room, entry: Entry) -> None:
        followers = self._by_room.get(room.code)
        if followers is None:
            return
        state, now = room.state, self._node.cluster.clock.now()
        attendance = None
        if entry["kind"] in SEATING:
            attendance = self._node.rooms.attendance(room)
            followers.told_attendance = _outline(attendance)
        seats_of = state.setup.seats_of
        common = [] if attendance else event_frames(views.common_results(state, entry))
        frames_by_viewer: dict[views.Seats, list[bytes]] = {}
        for connection in followers.connections:
            mine = seats_of.get(connection.player.id, ())
            frames = frames_by_viewer.get(mine)
            if frames is None:
                if attendance:
                    events = views.on_entering(room, mine, now, attendance)
                elif common:
                    events = views.after_results(state, entry, mine, now, any_results=True)
                else:
                    events = views.on_change(state, entry, mine, now)
                frames = frames_by_viewer[mine] = common + event_frames(events)
            connection.socket.push(frames)

    def _tell_presence(self, changed: Collection[Visit]) -> None:
        for code in {place for place, _ in changed}:
            room, followers = self._node.cache.rooms.get(code), self._by_room.get(code)
            if room is None:
                continue
            attendance = self._node.rooms.attendance(room)
            if followers and followers.told_attendance != _outline(attendance):
                followers.told_attendance = _outline(attendance)
                body = {"awayMs": attendance.away_ms, "spectators": attendance.spectators}
                frame = event_frame("presence", {"sala": code, **body})
                for connection in followers.connections:
                    connection.socket.push([frame])


def _outline(attendance: views.Attendance) -> object:
    """Attendance without the durations, which clients count for themselves."""
    return [ms is None for ms in attendance.away_ms], attendance.spectators
