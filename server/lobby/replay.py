"""A finished game told again, in the very events that its viewer would have had live."""

from collections.abc import Sequence

import orjson

from tertulia.games.interface import Json
from tertulia.server.rooms import views
from tertulia.server.rooms.entries import SEATING
from tertulia.server.rooms.room import Room
from tertulia.server.rooms.state import before_opening, evolve

PAGE = 100


def replay(
    finished: Room, log: Sequence[tuple[int, int, bytes]], mine: views.Seats, page: int
) -> Json:
    """The snapshot at which a page begins, and the events of each step after it."""
    setup = finished.state.setup
    room = Room(before_opening(setup.code, setup.game, setup.opened))
    room.people = dict(finished.people)
    entries = [(orjson.loads(body), at) for _, at, body in log]
    entries = [(entry, at) for entry, at in entries if entry["kind"] != "rematch"]
    seating = sum(entry["kind"] in SEATING for entry, _ in entries)
    first = seating + page * PAGE
    for entry, at in entries[:first]:
        room.record(entry, evolve(room.state, entry, at))
    nobody_away = views.Attendance([None] * len(setup.seats), 0)
    snapshot = views.snapshot(room, mine, room.state.at, nobody_away)
    steps, state = [], room.state
    for entry, at in entries[first : first + PAGE]:
        state = evolve(state, entry, at)
        steps.append(views.on_change(state, entry, mine, at))
    return {"snapshot": snapshot, "steps": steps, "total": len(entries) - seating, "size": PAGE}
