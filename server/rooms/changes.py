"""What the journal can be asked to do to a room."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from tertulia.games.interface import Json
from tertulia.server.answers import Answer
from tertulia.server.players.player import Player
from tertulia.server.rooms import decisions
from tertulia.server.rooms.entries import Entry
from tertulia.server.rooms.room import Room
from tertulia.server.rooms.state import RoomState

Decide = Callable[[RoomState, int], Entry | None]


class Change(Struct):
    room: Room
    answer: Answer[Any]

    def decide(self, state: RoomState, now: int) -> Entry | None:
        """The entry to add, if any. This runs again if another node got there first."""
        raise NotImplementedError

    def before_telling(self) -> None:
        """Runs once the entry is saved, just before the room hears of it."""

    def conclude(self) -> object:
        """Runs last, once the room is as it was asked to be. `answer` is given the result."""
        return self.room.state


class Decided(Change):
    by: Decide

    def decide(self, state: RoomState, now: int) -> Entry | None:
        return self.by(state, now)


class Move(Change):
    key: tuple[str, str]
    """The player and their command's id. It is played unless that was accepted before."""
    sent: Any
    seen: int | None

    def decide(self, state: RoomState, now: int) -> Entry | None:
        if self.key in self.room.accepted:
            return None
        player, command = self.key
        seat = decisions.acting_seat(state, player)
        return decisions.move(state, now, seat, self.sent, command, self.seen)

    def conclude(self) -> Json:
        return {"seq": self.room.accepted[self.key]}


class Join(Change):
    player: Player
    follow: Callable[[], None]
    """For a new seat, whose first snapshot is then the one that everyone is sent."""
    enter: Callable[[], None]
    """For a seat that was theirs already."""
    is_new: bool = False

    def decide(self, state: RoomState, now: int) -> Entry | None:
        return decisions.sit(state, self.player.id)

    def before_telling(self) -> None:
        self.room.people[self.player.id] = self.player
        self.is_new = True
        self.follow()

    def conclude(self) -> Json:
        if not self.is_new:
            self.enter()
        return {"jugadorId": self.room.state.setup.seats_of[self.player.id][0]}
