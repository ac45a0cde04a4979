"""One room in memory: a copy of its log, which the database may be ahead of."""

from collections.abc import Iterator
from time import monotonic
from typing import Any

from tertulia.games.interface import Json, Match
from tertulia.server.players.player import Player
from tertulia.server.rooms.entries import Entry, Facts
from tertulia.server.rooms.lock import Lock
from tertulia.server.rooms.state import RoomState


class Room:
    __slots__ = (
        "absent_since",
        "accepted",
        "code",
        "facts",
        "followers",
        "left",
        "lock",
        "people",
        "state",
        "used",
    )

    def __init__(self, state: RoomState) -> None:
        self.code = state.setup.code
        self.state = state
        self.lock = Lock()
        self.facts: dict[int, Facts] = {}
        """The game's facts, by the seq that added them."""
        self.accepted: dict[tuple[str | None, str], int] = {}
        """The seq of each move, by its player and command id."""
        self.left: tuple[int, ...] = ()
        """The seats that the game went on without."""
        self.people: dict[str, Player] = {}
        self.absent_since: dict[str, int] = {}
        self.followers = 0
        """This node's connections in the room, which keep it in memory."""
        self.used = monotonic()

    def record(self, entry: Entry, after: RoomState) -> None:
        self.state = after
        if facts := facts_of(entry):
            self.facts[after.seq] = facts
        if entry["kind"] == "moved" and entry["id"] is not None:
            self.accepted[after.setup.players[entry["seat"]], entry["id"]] = after.seq
        elif (entry["kind"] == "left" or entry["kind"] == "timed_out") and not after.outcome:
            self.left += tuple(entry["left"])

    def all_facts(self) -> Iterator[Json]:
        return (fact for facts in self.facts.values() for fact in facts)

    def match(self, names: tuple[str, ...]) -> Match[Any, Any]:
        setup = self.state.setup
        return Match(setup.options, setup.table, names, list(self.all_facts()))


def facts_of(entry: Json) -> Facts:
    facts: Facts = entry.get("facts", ())
    return facts
