"""For every game, and one whose seats move at once: events alone keep a client up to date."""

from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from pydantic import TypeAdapter

from tertulia.games.interface import Game, IllegalMove, Input, NotYourTurn, Outcome, Turn
from tertulia.games.registry import GAMES
from tertulia.server.rooms import decisions, opening, views
from tertulia.server.rooms.room import Room
from tertulia.server.rooms.state import before_opening, evolve
from tests.harness.random_logs import STEP_MS, kit_of, unfinished_log

FOLLOWED = ("state", "toMove", "left", "history")


class Round(NamedTuple):
    seats: tuple
    waiting: tuple
    number: int = 0


class Chorus(Game):
    """Everyone sings once a round. Anyone's timeout ends it, and each third round is a setup."""

    name, options, moves, seat_counts = "chorus", Input, TypeAdapter(dict), range(3, 6)

    def initial(self, options, table):
        return Round(table.owners, table.owners)

    def decide(self, state, seat, move, rng):
        if seat not in state.waiting:
            raise NotYourTurn
        return [{"type": "sang", "seat": seat}]

    def timeout(self, state, seat, rng):
        return [{"type": "silence", "seat": seat}]

    def forfeit(self, state, seat, reason, rng):
        if seat not in state.seats:
            raise IllegalMove("already_left", "You have left.")
        return [{"type": "left", "seat": seat}]

    def evolve(self, state, fact):
        seats = tuple(s for s in state.seats if (fact["type"], fact["seat"]) != ("left", s))
        waiting = tuple(s for s in state.waiting if s != fact["seat"])
        if waiting and fact["type"] != "silence":
            return Round(seats, waiting, state.number)
        return Round(seats, seats, state.number + 1)

    def turn(self, state):
        return Turn(state.waiting, state.number, setup=state.number % 3 == 2)

    def outcome(self, state):
        return None if state.seats[1:] else Outcome(state.seats, "resigned")

    def view(self, state, viewer):
        return {"round": state.number}

    def result(self, fact, viewer):
        return {"jugadorId": fact["seat"], "turno": 1, "type": fact["type"]}


CHORUS_KIT = SimpleNamespace(setup=lambda rng: ({}, rng.randint(3, 5)), move=lambda *_: {})


def hear(client, name, event):
    """What docs/protocol.md tells a client to do."""
    if name == "salaLista":
        client.update(event)
    elif name == "turn":
        client["toMove"] = event.get("toMove", (event["jugadorId"],))
        assert event["yourTurn"] == bool({*client["toMove"]} & {*client["mine"]})
    elif name == "result":
        client["state"] = event.pop("state", client["state"])
        client["history"].append(event)
    else:
        client.update(state=event["state"], toMove=event["toMove"])
        client["left"] += tuple(event.get("left", ()))
        del client["history"][len(client["history"]) - event.get("undone", 0) :]


@pytest.mark.parametrize("kind", [*GAMES, Chorus], ids=lambda kind: kind.name)
def test_events_add_up_to_the_snapshot(kind, tmp_path):
    game = kind(tmp_path)
    for rng in map(Random, range(25)):
        log, setup = unfinished_log(game, CHORUS_KIT if kind is Chorus else kit_of(game), rng)
        room, client = Room(before_opening("ABCDEF", game, log[0])), {}
        mine = (rng.randrange(len(setup.seats)),)
        attendance = views.Attendance([None] * len(setup.seats), 0)
        for number, entry in enumerate(log):
            now = number * STEP_MS
            room.record(entry, evolve(room.state, entry, now))
            if number:
                events = views.on_change(room.state, entry, mine, now)
            else:
                events = views.on_entering(room, mine, now, attendance)
            for event in events:
                hear(client, *event)
            snapshot = views.snapshot(room, mine, now, attendance)
            assert [client[field] for field in FOLLOWED] == [snapshot[field] for field in FOLLOWED]


@pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.name)
def test_results_built_once_are_what_each_viewer_would_get(kind, tmp_path):
    game, shared = kind(tmp_path), 0
    for rng in map(Random, range(10)):
        log, setup = unfinished_log(game, kit_of(game), rng)
        state = evolve(before_opening("ABCDEF", game, log[0]), log[0], 0)
        for entry in log[1:]:
            state = evolve(state, entry, 0)
            if common := views.common_results(state, entry):
                shared += 1
                for mine in [(), *((seat,) for seat in range(len(setup.seats)))]:
                    rest = views.after_results(state, entry, mine, 0, any_results=True)
                    assert common + rest == views.on_change(state, entry, mine, 0)
    assert bool(shared) == game.results_are_public


def test_a_timeout_that_ends_a_shared_turn_does_not_reach_into_the_next(tmp_path):
    logs = [unfinished_log(Chorus(tmp_path), CHORUS_KIT, Random(seed))[0] for seed in range(25)]
    shared = [entry for log in logs for entry in log if len(entry.get("seats", ())) > 1]
    kinds = [[fact["type"] for fact in entry["facts"]] for entry in shared if "left" in entry]
    assert max(each.count("silence") for each in kinds) == 1


@pytest.mark.parametrize(("singers", "winners"), [((), ()), ((0,), (0,)), ((2,), (2,))])
def test_only_someone_who_played_wins_when_the_rest_time_out_together(tmp_path, singers, winners):
    game = Chorus(tmp_path)
    seats = [{"player": f"p{seat}"} for seat in range(3)]
    opened = {**opening.opened(opening.Terms(game, {}, 60), seats, "p0"), "facts": []}
    room = evolve(before_opening("ABCDEF", game, opened), opened, 0)
    for _ in range(decisions.TIMEOUTS_THAT_LOSE):
        assert room.outcome is None
        for seat in singers:
            room = evolve(room, decisions.move(room, 0, seat, {}, None), 0)
        room = evolve(room, decisions.time_out(room, 0), 0)
    assert (room.outcome.winners, room.closed) == (winners, not winners)
