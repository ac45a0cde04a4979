"""However a change ends, it is answered once and the room takes the next."""

import asyncio
import gc
from contextlib import suppress

import pytest

from tertulia.games.interface import Refusal
from tertulia.server.answers import Awaited
from tertulia.server.node import Node
from tertulia.server.refusals import Unavailable
from tertulia.server.rooms import decisions, opening
from tertulia.server.rooms.changes import Move
from tertulia.server.settings import Settings
from tertulia.server.store import log

MISS = {"type": "dart", "bed": "MISS"}


@pytest.fixture
async def node(tmp_path, database):
    node = Node(Settings(data=tmp_path, database=database))
    await node.start()
    yield node
    await node.stop()


@pytest.fixture
async def room(node):
    ana, _ = await node.directory.add_guest("Ana")
    terms = opening.read_terms(node.games, opening.Proposal(game="darts"), 1)
    return await node.journal.open(opening.opened(terms, [{"player": ana.id}], ana.id), [ana])


def play(node, room, command, sent=MISS):
    answer = Awaited()
    node.journal.submit(Move(room, answer, (room.state.setup.players[0], command), sent, None))
    return answer


def miss(state, now):
    return decisions.move(state, now, 0, MISS, None)


def fail(*_):
    raise LookupError


async def test_changes_asked_at_once_are_made_in_order_and_a_repeat_only_once(node, room):
    answers = await asyncio.gather(*(play(node, room, command) for command in "abacb"))
    assert [answer["seq"] for answer in answers] == [2, 3, 2, 4, 3]
    assert await node.database.read(log.last_seqs, [room.code]) == {room.code: 4}


@pytest.mark.parametrize("step", ["deciding", "saving", "telling"])
async def test_a_failure_reaches_its_own_caller_alone(node, room, step):
    def unstorable(state, now):
        return {**miss(state, now), "id": object()}

    def fail_once(*_):
        node.journal.on_commit.remove(fail_once)
        fail()

    if step == "telling":
        node.journal.on_commit.append(fail_once)
    decide = {"deciding": fail, "saving": unstorable}.get(step, miss)
    failed, following = node.journal.change(room, decide), play(node, room, "next")
    with pytest.raises(TypeError if step == "saving" else LookupError):
        await failed
    assert await following == {"seq": 3 if step == "telling" else 2}
    assert not room.lock.held


async def test_a_refusal_frees_the_room(node, room):
    refused, following = play(node, room, "a", {"type": "undo"}), play(node, room, "b")
    with pytest.raises(Refusal):
        await refused
    assert await following == {"seq": 2}


async def test_refusals_leave_nothing_for_the_collector(node, room):
    gc.collect()
    gc.disable()
    try:
        for number in range(100):
            with suppress(Refusal):
                await node.rooms.leave(room, room.people[room.state.setup.players[0]])
            with suppress(Refusal):
                await play(node, room, str(number), {"type": "undo"})
        assert room.state.seq == 1
        assert sum(isinstance(each, Refusal) for each in gc.get_objects()) < 10
    finally:
        gc.enable()


async def test_a_saved_change_is_told_though_its_caller_has_gone(node, room):
    told = []
    node.cache.on_entry.append(lambda room, _: told.append(room.state.seq))
    node.journal.change(room, miss).cancel()
    assert await play(node, room, "next") == {"seq": 3}
    assert told == [2, 3]


async def test_a_change_that_always_loses_its_race_gives_up(node, room, monkeypatch):
    await play(node, room, "a")
    taken = log.Append(log.EntryRow(room.state.setup.opened_at, room.code, 2, 0, b"{}"))
    append = log.append
    monkeypatch.setattr(log, "append", lambda connection, _: append(connection, [taken]))
    with pytest.raises(Unavailable):
        await play(node, room, "b")
    monkeypatch.undo()
    assert await play(node, room, "b") == {"seq": 3}
