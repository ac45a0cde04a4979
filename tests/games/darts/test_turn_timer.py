"""Undoing gains no time: a turn that comes back goes on with what it had left."""

import pickle

from hypothesis import given
from hypothesis import strategies as st

from tertulia.server.rooms import decisions
from tertulia.server.rooms.state import before_opening, evolve
from tests.games.darts.oche import GAME

ALLOWED_MS = 30_000


class TimedRoom:
    def __init__(self, *players):
        opened = {
            "kind": "opened",
            "options": {"mode": "x01", "legs": 9},
            "turn_seconds": ALLOWED_MS // 1000,
            "seats": [{"player": player} if player else {"bot": 45} for player in players],
            "first": 0,
            "created_at": 0,
            "facts": [],
        }
        self.now = 0
        self.room = evolve(before_opening("ABCDEF", GAME, opened), opened, self.now)

    def send(self, wait_ms, player, type, **fields):
        """Gives the time that is left afterwards."""
        self.now += wait_ms
        seat = decisions.acting_seat(self.room, player) if player else self.room.bot_to_move
        entry = decisions.move(self.room, self.now, seat, {"type": type, **fields}, None)
        self.room = evolve(self.room, entry, self.now)
        return self.room.deadline - self.now

    def time_out(self):
        self.now = self.room.deadline
        self.room = evolve(self.room, decisions.time_out(self.room, self.now), self.now)


def test_both_turns_go_on_with_the_time_that_they_had_left():
    match = TimedRoom("ana", "ben")
    assert match.send(12_000, "ana", "visit", total=60) == 30_000
    assert match.send(5_000, "ana", "undo") == 18_000
    assert match.send(1_000, "ana", "visit", total=80) == 25_000
    assert match.send(20_000, "ben", "visit", total=26) == 30_000


def test_a_late_slip_gets_time_to_be_put_right_once():
    match = TimedRoom("ana", "ben")
    match.send(29_000, "ana", "visit", total=60)
    assert match.send(0, "ana", "undo") == 10_000
    match.send(9_000, "ana", "visit", total=80)
    assert match.send(0, "ana", "undo") == 1_000


def test_a_timeout_that_is_undone_starts_afresh():
    match = TimedRoom("ana", "ben")
    match.time_out()
    match.send(1_000, "ana", "askUndo")
    assert match.send(1_000, "ben", "answerUndo", accept=True) == 30_000


def test_a_bot_cannot_be_run_out_of_time():
    match = TimedRoom("ana", None)
    for _ in range(3):
        assert match.send(0, "ana", "endTurn") == 30_000
        match.send(2_400, None, "endTurn")
        match.send(0, "ana", "undo", own=True)


@given(st.lists(st.tuples(st.integers(0, 20_000), st.booleans()), min_size=10, max_size=40))
def test_two_seats_on_one_device_cannot_keep_a_third_waiting(steps):
    match = TimedRoom("ana", "ana", "ben")
    for wait_ms, back in steps:
        (seat,) = match.room.turn.seats
        wait_ms = 0 if seat == 2 else min(wait_ms, match.room.deadline - match.now)
        match.send(wait_ms, "ana", "undo" if seat == 2 or (seat and back) else "endTurn")
    assert match.now <= 2 * (ALLOWED_MS + 10_000)


def test_every_turn_of_a_long_match_keeps_its_time_and_the_record_stays_flat():
    match, waits = TimedRoom("ana", "ana"), range(1, 1200)
    for wait_ms in waits:
        match.send(wait_ms, "ana", "endTurn")
    for wait_ms in reversed(waits):
        assert match.send(0, "ana", "undo") == ALLOWED_MS - wait_ms
    assert pickle.loads(pickle.dumps(match.room.interrupted)) == match.room.interrupted
