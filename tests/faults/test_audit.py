"""The audit itself: each kind of damage to a real run's log or ledger must be found."""

import copy

import pytest

from tests.faults.audit import compare, read_logs
from tests.faults.crowd import DOZING, PICA, playing
from tests.faults.installation import installation


@pytest.fixture(scope="module")
async def sound_run():
    async with installation() as site:
        async with playing(site, 2, [PICA, DOZING], turn_seconds=60) as crowd:
            pass
        return read_logs(site.database), crowd.ledger


def longest(logs, kind):
    return max(logs.values(), key=lambda log: sum(entry["kind"] == kind for *_, entry in log))


def lose_moves(logs, _ledger):
    del longest(logs, "moved")[4:]


def repeat(kind):
    def damage(logs, _ledger):
        log = longest(logs, kind)
        last = max(index for index, (*_, entry) in enumerate(log[:4]) if entry["kind"] == kind)
        seq, at, entry = log[last]
        log[last + 1 :] = [(seq + 1, at, entry)]

    return damage


def tell_a_lie(_logs, ledger):
    next(body for name, body in ledger.streams[0].events if name == "result")["picas"] += 1


def skip_a_change(_logs, ledger):
    events = ledger.streams[0].events
    events[:] = [event for event in events if event[1]["seq"] != 3]


def blame_the_outage(_logs, ledger):
    ledger.attended.update(dict.fromkeys(ledger.attended, True))


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lose_moves, "acknowledged move lost"),
        (lose_moves, "shown but not saved"),
        (repeat("moved"), "move doubled"),
        (repeat("timed_out"), "timeout fired early or twice"),
        (tell_a_lie, "clients told different things"),
        (skip_a_change, "event skipped or out of order"),
        (blame_the_outage, "timed out by an outage"),
    ],
)
def test_the_audit_finds(sound_run, damage, fault):
    logs, ledger = copy.deepcopy(sound_run)
    streams = ledger.streams
    streams.sort(key=lambda stream: -sum(name == "result" for name, _ in stream.events))
    damage(logs, ledger)
    assert fault in compare(logs, ledger)[1]
