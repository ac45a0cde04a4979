"""Compares what clients were told with the stored log."""

from collections import Counter, defaultdict
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import orjson
from sqlalchemy import text

from tertulia.games.registry import load_games
from tertulia.server.rooms import views
from tertulia.server.rooms.entries import SEATING
from tertulia.server.rooms.room import Room
from tertulia.server.rooms.state import before_opening, evolve
from tertulia.server.store.database import Database

_SNAPSHOTS = ("waiting", "salaLista")
ROOM_EVENTS = (*_SNAPSHOTS, "turn", "result", "state", "finished", "closed")
_NOT_IN_THE_LOG = {"remainingMs", "elapsedMs", "awayMs", "spectators", "players"}
_PRIVATE = {"state", "yourTurn", "jugador", "mine", "history", "tiles", "drawn"}


class Stream(NamedTuple):
    """The (name, body) of each event that one connection received, in order."""

    player: str
    events: list


class Ledger(NamedTuple):
    attended: dict
    """For each room whose creation was acknowledged, whether its players move in time."""
    acknowledged: dict
    """The seq that was given to each (room, player, move's id)."""
    streams: list


def read_logs(database):
    logs = defaultdict(list)
    query = "SELECT room, seq, at, body FROM entries ORDER BY room, seq"
    with closing(Database(database)) as store:
        rows = store.read_now(lambda connection: connection.execute(text(query)).all())
    for room, seq, at, body in rows:
        logs[room].append((seq, at, orjson.loads(body)))
    return logs


def audit(database, ledger):
    return compare(read_logs(database), ledger)


def compare(logs, ledger):
    """How much was checked, and the cases of each kind of fault that was found."""
    games, counts, faults = load_games(Path("unused")), Counter(), defaultdict(list)
    heard, acknowledged = defaultdict(lambda: defaultdict(list)), defaultdict(dict)
    for number, stream in enumerate(ledger.streams):
        for name, body in stream.events:
            heard[body["sala"]][number, stream.player].append((name, body))
    for (sala, *move), seq in ledger.acknowledged.items():
        acknowledged[sala][tuple(move)] = seq
    for sala in {*logs, *heard, *ledger.attended, *acknowledged}:
        if sala not in logs:
            faults["room lost"].append(sala)
            continue
        log = logs[sala]
        steps = _replay(games, sala, log)
        for fault, detail in (
            *_check_log(log, steps, acknowledged[sala], ledger.attended.get(sala)),
            *_check_events(steps, heard[sala]),
        ):
            faults[fault].append((sala, detail))
        counts["moves acknowledged"] += len(acknowledged[sala])
        counts["events compared"] += sum(map(len, heard[sala].values()))
        counts["timeouts fired"] += sum(entry["kind"] == "timed_out" for *_, entry in log)
    return dict(counts), dict(faults)


def _replay(games, sala, log):
    """By seq: the entry, and the state and all the facts after it."""
    opened = log[0][2]
    room, steps = Room(before_opening(sala, games[opened["game"]], opened)), {}
    for seq, at, entry in log:
        room.record(entry, evolve(room.state, entry, at))
        steps[seq] = entry, room.state, dict(room.facts)
    return steps


def _check_log(log, steps, acknowledged, attended):
    saved, before = defaultdict(list), None
    for number, (seq, at, entry) in enumerate(log, 1):
        if seq != number:
            yield "gap in the log", seq
        if entry["kind"] == "moved" and entry["id"] is not None:
            saved[before.setup.seats[entry["seat"]]["player"], entry["id"]].append(seq)
        if entry["kind"] == "timed_out":
            if before.deadline is None or at < before.deadline:
                yield "timeout fired early or twice", seq
            if attended:
                yield "timed out by an outage", seq
        before = steps[seq][1]
    for move, seq in acknowledged.items():
        if seq not in saved[move]:
            yield "acknowledged move lost", (move, seq)
    for move, seqs in saved.items():
        if len(seqs) > 1:
            yield "move doubled", (move, seqs)


def _check_events(steps, heard):
    public = {}
    for (_, player), events in heard.items():
        last = None
        for seq, group in groupby(events, lambda event: event[1]["seq"]):
            told = [(name, _without(body, _NOT_IN_THE_LOG)) for name, body in group]
            if told[0][0] not in _SNAPSHOTS and last != seq - 1:
                yield "event skipped or out of order", (last, seq)
            last = seq
            if seq not in steps or not _agrees(told, *steps[seq], player):
                yield "shown but not saved", told
            for name, body in told:
                common = _without(body, _PRIVATE)
                if public.setdefault((seq, name), common) != common:
                    yield "clients told different things", (public[seq, name], common)


def _agrees(told, entry, state, facts, player):
    """The change may come first, and then a snapshot for each `join`. The end may be cut off."""
    room, mine = Room(state), state.setup.seats_of.get(player, ())
    room.facts = facts
    expected = []
    if told[0][0] not in _SNAPSHOTS and entry["kind"] not in SEATING:
        expected += views.on_change(state, entry, mine, 0)
    if snapshots := sum(name in _SNAPSHOTS for name, _ in told):
        expected += views.on_entering(room, mine, 0, views.Attendance([], 0)) * snapshots
    on_the_wire = orjson.loads(orjson.dumps(expected[: len(told)], option=orjson.OPT_NON_STR_KEYS))
    return told == [(name, _without(body, _NOT_IN_THE_LOG)) for name, body in on_the_wire]


def _without(body, fields):
    return {field: value for field, value in body.items() if field not in fields}
