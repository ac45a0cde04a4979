"""Which entry a command adds to a room's log, or why it is refused. Pure but for `RANDOM`."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from random import SystemRandom
from typing import Any

from tertulia.games.interface import AnyGame, IllegalMove, Json, Refusal, Table
from tertulia.server.rooms.entries import (
    Closed,
    Entry,
    Facts,
    Left,
    Moved,
    Rematch,
    Seated,
    TimedOut,
)
from tertulia.server.rooms.state import HOUR_MS, RoomState, Setup

RANDOM = SystemRandom()
TIMEOUTS_THAT_LOSE = 3
CLAIM_AFTER_MS = 120_000
SLOW_CLOCK_MS = 3 * HOUR_MS
MAX_ENTRIES = 20_000


class _Draft:
    """The facts of an entry that takes several steps, and the state after them."""

    def __init__(self, room: RoomState, now: int) -> None:
        self.game, self.play = room.setup.game, room.play
        self.facts: list[Json] = []
        self.add(self.game.spend(self.play, max(now - room.at, 0)))

    def add(self, facts: Facts) -> None:
        for fact in facts:
            self.facts.append(fact)
            self.play = self.game.evolve(self.play, fact)

    def forfeit(self, seats: Iterable[int], reason: str) -> list[int]:
        """Returns the seats that left: not those that were out, or that the game's end spared."""
        left = []
        for seat in seats:
            if not self.game.outcome(self.play):
                with suppress(IllegalMove):
                    self.add(self.game.forfeit(self.play, seat, reason, RANDOM))
                    left.append(seat)
        return left


def own_seats(room: RoomState, player: str) -> tuple[int, ...]:
    if seats := room.setup.seats_of.get(player):
        return seats
    raise Refusal("not_seated", "You have no seat in this room.")


def acting_seat(room: RoomState, player: str) -> int:
    """On a shared device, whichever of the player's seats is to move."""
    seats = own_seats(room, player)
    if len(seats) > 1:
        return next((seat for seat in room.turn.seats if seat in seats), seats[0])
    return seats[0]


def require_playing(room: RoomState) -> None:
    if room.status == "waiting":
        raise Refusal("not_started", "The game has not started.")
    if room.status == "finished":
        raise Refusal("game_over", "The game is over.")


def require_finished(room: RoomState) -> None:
    _require_not_closed(room)
    if room.status != "finished":
        raise Refusal("not_finished", "The game has not ended.")


def _require_not_closed(room: RoomState) -> None:
    if room.closed:
        raise Refusal("room_closed", "This room is closed.")


def _require_space(room: RoomState) -> None:
    if room.seq >= MAX_ENTRIES:
        raise Refusal("too_large", f"A room holds at most {MAX_ENTRIES} changes.")


def opening_facts(setup: Setup) -> Facts:
    return setup.game.opening(setup.game.initial(setup.options, setup.table), RANDOM)


def sit(room: RoomState, player: str) -> Seated | None:
    if player in room.setup.seats_of:
        return None
    _require_not_closed(room)
    if room.setup.full:
        raise Refusal("room_full", "Every seat is taken, but you can watch.")
    _require_space(room)
    entry: Seated = {"kind": "seated", "seat": room.setup.seats.index({}), "player": player}
    seated = room.setup.with_seat(entry["seat"], {"player": player})
    if seated.full:
        entry["facts"] = opening_facts(seated)
    return entry


def stand_up(room: RoomState, player: str) -> Entry:
    created = player == room.setup.opened["creator"]
    seats = () if created else own_seats(room, player)
    _require_not_closed(room)
    if room.status != "waiting":
        raise Refusal("already_started", "The game has started. You can resign instead.")
    return close("cancelled") if created else {"kind": "vacated", "seat": seats[0]}


def close(reason: str) -> Closed:
    return {"kind": "closed", "reason": reason}


def move(
    room: RoomState, now: int, seat: int, sent: Any, command: str | None, seen: int | None = None
) -> Moved:
    require_playing(room)
    stale = seen is not None and room.turn_seq > seen
    if stale and seat in room.turn.seats:
        raise _stale()
    _require_space(room)
    game, play = room.setup.game, room.play
    spent = game.spend(play, now - room.at if now > room.at else 0)
    for fact in spent:
        play = game.evolve(play, fact)
    facts = game.decide(play, seat, game.moves.validator.validate_python(sent), RANDOM)
    if stale:
        # An undo or a challenge would land on a later move than its sender meant.
        raise _stale()
    return {"kind": "moved", "seat": seat, "id": command, "facts": [*spent, *facts]}


def _stale() -> Refusal:
    return Refusal("stale", "The game moved on before your move arrived.")


def resign(room: RoomState, now: int, player: str) -> Left:
    acting = acting_seat(room, player)
    require_playing(room)
    draft = _Draft(room, now)
    for seat in (acting, *own_seats(room, player)):
        if left := draft.forfeit([seat], "resigned"):
            return {"kind": "left", "left": left, "facts": draft.facts}
    raise Refusal("not_seated", "You have already left this game.")


def is_fast(game: AnyGame, options: Any, table: Table, turn_seconds: int | None) -> bool:
    """Whether a game is played at one sitting. In a slow one, being away is normal."""
    if turn_seconds is not None and turn_seconds * 1000 < HOUR_MS:
        return True
    # As if there were a turn timer, to leave out limits that only stand in for one.
    own_clock = game.time_limit(game.initial(options, table), True)
    return own_clock is not None and own_clock < SLOW_CLOCK_MS


def claimable(room: RoomState) -> bool:
    setup = room.setup
    return room.status == "playing" and is_fast(
        setup.game, setup.options, setup.table, setup.turn_seconds
    )


def claim(room: RoomState, now: int, player: str, long_gone: Collection[int]) -> Left:
    mine = own_seats(room, player)
    require_playing(room)
    draft = _Draft(room, now)
    if claimable(room) and (left := draft.forfeit(sorted({*long_gone} - {*mine}), "abandoned")):
        return {"kind": "left", "left": left, "facts": draft.facts}
    raise Refusal("cannot_claim", "Only someone gone for two minutes in a timed game forfeits.")


def time_out(room: RoomState, now: int) -> TimedOut | Closed:
    draft = _Draft(room, now)
    losing = {seat for seat in room.turn.seats if room.timeouts[seat] + 1 >= TIMEOUTS_THAT_LOSE}
    left: list[int] = []
    for seat in room.turn.seats:
        turn = draft.game.turn(draft.play)
        if seat != room.turn.seats[0] and (turn.key != room.turn.key or seat not in turn.seats):
            continue  # What happened to another seat has ended this one's turn.
        if seat in losing and not room.turn.optional:
            left += draft.forfeit([seat], "timeouts")
        if seat not in left and not draft.game.outcome(draft.play):
            draft.add(draft.game.timeout(draft.play, seat, RANDOM))
    outcome = draft.game.outcome(draft.play)
    if left and outcome and outcome.winners and losing.issuperset(outcome.winners):
        return close("expired")  # Nobody wins by being the last of several to be dropped.
    return {"kind": "timed_out", "seats": list(room.turn.seats), "left": left, "facts": draft.facts}


def offer_rematch(room: RoomState, player: str, want: bool) -> Rematch | None:
    mine = {*own_seats(room, player)}
    require_finished(room)
    before = {*room.offers}
    # Someone who has made no offer and says no declines everyone's.
    offers = before | mine if want else before - mine if before & mine else set()
    if room.next_room or offers == before:
        return None
    _require_space(room)
    return {"kind": "rematch", "offers": sorted(offers), "next": None}


def all_agree(room: RoomState, offers: Collection[int]) -> bool:
    return len(offers) + len(room.setup.table.bots) == len(room.setup.seats)
