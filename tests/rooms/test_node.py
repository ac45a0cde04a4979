"""Rooms inside one node: which stay in memory, and how they get their codes."""

import pytest

from tertulia.server.node import Node
from tertulia.server.rooms import cache, journal, opening
from tertulia.server.settings import Settings
from tests.harness.client import eventually


@pytest.fixture
async def node(tmp_path, database, monkeypatch):
    monkeypatch.setattr(cache, "IDLE_SECONDS", 0.1)
    monkeypatch.setattr(cache, "FINISHED_IDLE_SECONDS", 0.1)
    node = Node(Settings(data=tmp_path, database=database))
    await node.start()
    yield node
    await node.stop()


async def test_an_idle_room_leaves_memory_and_comes_back_the_same(node):
    ana, _ = await node.directory.add_guest("Ana")
    terms = opening.read_terms(node.games, opening.Proposal(game="pica-y-fija"), 2)
    idle, followed = [
        await node.journal.open(opening.opened(terms, [{"player": ana.id}, {}], ana.id), [ana])
        for _ in range(2)
    ]
    followed.followers += 1
    await eventually(lambda: idle.code not in node.cache.rooms)
    assert list(node.cache.rooms) == [followed.code]
    again = await node.cache.get(idle.code)
    assert (again.state, again.people) == (idle.state, idle.people)


async def test_a_new_room_never_takes_the_code_of_another(node, monkeypatch):
    ana, _ = await node.directory.add_guest("Ana")
    terms = opening.read_terms(node.games, opening.Proposal(game="pica-y-fija"), 2)
    monkeypatch.setattr(journal, "new_code", iter(["AAAAAA", "AAAAAA", "BBBBBB"]).__next__)
    opened = opening.opened(terms, [{"player": ana.id}, {}], ana.id)
    rooms = [await node.journal.open({**opened, "created_at": at}, [ana]) for at in (1, 2)]
    assert [room.code for room in rooms] == ["AAAAAA", "BBBBBB"]


async def test_a_node_without_rate_limits_ignores_the_guesses_that_others_count(tmp_path):
    node = Node(Settings(data=tmp_path, database=None, rate_limits=False))
    await node.start()
    try:
        ana, _ = await node.directory.add_guest("Ana")
        terms = opening.read_terms(node.games, opening.Proposal(game="pica-y-fija"), 2)
        room = await node.journal.open(opening.opened(terms, [{"player": ana.id}, {}], ana.id), [])
        node.cluster.publish("wrong-code", ["192.0.2.1", 100])
        assert await node.rooms.find(room.code, None, "192.0.2.1") is room
    finally:
        await node.stop()
