"""What a room's log adds up to. Pure, like a game: it is handed each entry and its time."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal

import orjson
from msgspec import Struct
from msgspec.structs import replace

from tertulia.games.interface import AnyGame, Outcome, Table, Turn
from tertulia.server.rooms.entries import Entry, Opened, Seat, Tally
from tertulia.server.rooms.interruptions import (
    NO_INTERRUPTIONS,
    Interruptions,
    after_leaving,
    time_used,
)

HOUR_MS = 3_600_000
PUBLIC_WAIT_MS = HOUR_MS
PRIVATE_WAIT_MS = 72 * HOUR_MS
UNTIMED_IDLE_MS = 30 * 24 * HOUR_MS
BOT_RESCUE_MS = 2500
"""How long a bot's turn waits for the node that began it, before any node may play it."""

_NOBODY = Turn((), None)
_KINDS_OF_ROOM = 256
"""Rooms that are alike share their options and table, which then stay in the processor's cache."""
_shared_table = lru_cache(_KINDS_OF_ROOM)(Table)


class Setup(Struct, frozen=True, gc=False):
    """What stays the same from move to move."""

    code: str
    game: AnyGame
    options: Any
    opened: Opened
    seats: tuple[Seat, ...]
    seats_of: Mapping[str, tuple[int, ...]]
    players: tuple[str | None, ...]
    """By seat."""
    table: Table
    opened_at: int
    turn_seconds: int | None

    @classmethod
    def of(
        cls, code: str, game: AnyGame, options: Any, opened: Opened, seats: list[Seat]
    ) -> "Setup":
        seats_of: dict[str, tuple[int, ...]] = {}
        players, owners, bots = [], [], []
        for number, seat in enumerate(seats):
            if player := seat.get("player"):
                seats_of[player] = (*seats_of.get(player, ()), number)
            elif "bot" in seat:
                bots.append(number)
            players.append(player)
            owners.append(seats_of[player][0] if player else number)
        table = _shared_table(tuple(owners), opened["first"], frozenset(bots))
        seating = (tuple(seats), seats_of, tuple(players), table)
        return cls(
            code, game, options, opened, *seating, opened["created_at"], opened["turn_seconds"]
        )

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        seats = [*self.seats[:number], seat, *self.seats[number + 1 :]]
        return Setup.of(self.code, self.game, self.options, self.opened, seats)

    @property
    def full(self) -> bool:
        return all(self.seats)


class RoomState(Struct, frozen=True, gc=False):
    setup: Setup
    seq: int = 0
    at: int = 0
    """When the room, or once it has started the game, last changed."""
    status: Literal["waiting", "playing", "finished"] = "waiting"
    play: Any = None
    """The game's own state."""
    turn: Turn = _NOBODY
    turn_seq: int = 0
    turn_at: int = 0
    deadline: int | None = None
    timeouts: tuple[int, ...] = ()
    """For each seat, how many in a row."""
    interrupted: Interruptions = NO_INTERRUPTIONS
    outcome: Outcome | None = None
    closed: bool = False
    offers: tuple[int, ...] = ()
    next_room: str | None = None

    @property
    def bot_to_move(self) -> int | None:
        bots = self.setup.table.bots
        return next((seat for seat in self.turn.seats if seat in bots), None) if bots else None

    @property
    def expiry(self) -> int | None:
        """When the room is closed as abandoned. A timed game ends by its timeouts instead."""
        if self.status == "waiting":
            return self.at + (PUBLIC_WAIT_MS if self.setup.opened["public"] else PRIVATE_WAIT_MS)
        if self.status == "playing" and self.deadline is None:
            return self.at + UNTIMED_IDLE_MS
        return None

    @property
    def due(self) -> int | None:
        """When the room next needs the server, if nobody does anything."""
        due = self.deadline or self.expiry
        if self.setup.table.bots and due and self.bot_to_move is not None:
            return min(due, self.at + BOT_RESCUE_MS)
        return due

    @property
    def tally(self) -> Tally:
        before = self.setup.opened["tally"]
        if self.outcome is None or self.closed:
            return before
        winners = self.outcome.winners
        wins = [count + (seat in winners) for seat, count in enumerate(before["wins"])]
        return {"wins": wins, "draws": before["draws"] + (not winners)}


@lru_cache(_KINDS_OF_ROOM)
def _shared_options(game: AnyGame, stored: bytes) -> Any:
    return game.options.model_validate(orjson.loads(stored), strict=False)


def before_opening(code: str, game: AnyGame, opened: Opened) -> RoomState:
    options = _shared_options(game, orjson.dumps(opened["options"]))
    setup = Setup.of(code, game, options, opened, opened["seats"])
    return RoomState(setup, timeouts=(0,) * len(setup.seats))


def evolve(room: RoomState, entry: Entry, at: int) -> RoomState:
    seq, setup, play, timeouts = room.seq + 1, room.setup, room.play, room.timeouts
    game = setup.game
    if entry["kind"] == "moved":
        if timeouts[seat := entry["seat"]]:
            timeouts = (*timeouts[:seat], 0, *timeouts[seat + 1 :])
    elif entry["kind"] == "opened" or entry["kind"] == "seated":
        if entry["kind"] == "seated":
            setup = setup.with_seat(entry["seat"], {"player": entry["player"]})
        if not setup.full:
            return RoomState(setup, seq, at, timeouts=timeouts)
        play = game.initial(setup.options, setup.table)
    elif entry["kind"] == "timed_out":
        if not room.turn.optional:
            timeouts = tuple(n + (seat in entry["seats"]) for seat, n in enumerate(timeouts))
    elif entry["kind"] == "vacated":
        return replace(room, seq=seq, at=at, setup=setup.with_seat(entry["seat"], {}))
    elif entry["kind"] == "rematch":
        return replace(room, seq=seq, offers=tuple(entry["offers"]), next_room=entry["next"])
    elif entry["kind"] == "closed":
        ended = Outcome((), entry["reason"])
        return RoomState(setup, seq, at, "finished", play, outcome=ended, closed=True)

    for fact in entry["facts"]:
        play = game.evolve(play, fact)
    if outcome := game.outcome(play):
        return RoomState(setup, seq, at, "finished", play, outcome=outcome)
    turn, turn_seq, turn_at = game.turn(play), room.turn_seq, room.turn_at
    seconds, interrupted = setup.turn_seconds, room.interrupted
    if turn.key != room.turn.key or room.play is None or entry["kind"] == "timed_out":
        turn_seq, turn_at = seq, at
        if room.turn.number and seconds:
            # A bot does not stall, and only consent undoes a timeout: such turns start afresh.
            afresh = entry["kind"] == "timed_out" or room.bot_to_move is not None
            used = 0 if afresh else at - room.turn_at
            interrupted = after_leaving(interrupted, room.turn, used, seconds * 1000)
            turn_at -= time_used(interrupted, turn)
    deadline = turn_at + seconds * 1000 if seconds else None
    if (limit := game.time_limit(play, seconds is not None)) is not None:
        deadline = min(at + limit, deadline or at + limit)
    return RoomState(
        setup, seq, at, "playing", play, turn, turn_seq, turn_at, deadline, timeouts, interrupted
    )
