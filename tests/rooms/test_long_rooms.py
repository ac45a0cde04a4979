"""A long log makes no command unboundedly costly."""

import pytest

from tertulia.games.interface import Refusal
from tertulia.server.answers import Awaited
from tertulia.server.node import Node
from tertulia.server.rooms import decisions, opening, service, views
from tertulia.server.rooms.changes import Move
from tertulia.server.settings import Settings
from tertulia.server.thinking.bots import sight_of
from tests.harness.client import eventually

MISS, UNDO = {"type": "dart", "bed": "MISS"}, {"type": "undo"}


@pytest.fixture
async def node(tmp_path):
    node = Node(Settings(data=tmp_path, database=None, rate_limits=True))
    await node.start()
    yield node
    await node.stop()


async def darts_room(node, *others):
    ana, _ = await node.directory.add_guest("Ana")
    seats = [{"player": ana.id}, *others]
    terms = opening.read_terms(node.games, opening.Proposal(game="darts"), len(seats))
    return ana, await node.journal.open(opening.opened(terms, seats, ana.id, first=0), [ana])


async def play(node, room, player, moves):
    for move in moves:
        played = Awaited()
        node.journal.submit(Move(room, played, (player.id, str(room.state.seq)), move, None))
        await played


async def test_a_bot_is_shown_only_the_latest_results(node):
    ana, room = await darts_room(node)
    await play(node, room, ana, [MISS, MISS, UNDO, MISS, MISS, MISS, UNDO, UNDO, MISS])
    whole = views.history(room, (0,))
    assert [result["seq"] for result in whole] == [2, 5, 10]
    assert sight_of(room, 0, 2).history == whole[-2:]


async def test_showing_a_long_room_counts_as_many_requests(node, monkeypatch):
    ana, room = await darts_room(node)
    for _ in range(2000):
        await node.rooms.find_fresh(room.code, ana, "192.0.2.1")
    monkeypatch.setattr(service, "CHANGES_PER_USE", 1)
    await play(node, room, ana, [MISS] * 39)
    with pytest.raises(Refusal, match="Too many requests"):
        for _ in range(100):
            await node.rooms.find_fresh(room.code, ana, "192.0.2.1")


async def test_a_full_log_takes_no_move_seat_or_offer(node, monkeypatch):
    monkeypatch.setattr(decisions, "MAX_ENTRIES", 1)
    ana, solo = await darts_room(node)
    _, waiting = await darts_room(node, {})
    with pytest.raises(Refusal, match="at most"):
        await play(node, solo, ana, [MISS])
    with pytest.raises(Refusal, match="at most"):
        await node.journal.change(waiting, lambda state, _: decisions.sit(state, "another"))
    await node.rooms.resign(solo, ana)
    with pytest.raises(Refusal, match="at most"):
        await node.rooms.rematch(solo, ana, "", True)


async def test_a_full_log_that_waits_for_a_bot_is_closed(node, monkeypatch):
    monkeypatch.setattr(decisions, "MAX_ENTRIES", 2)
    ana, room = await darts_room(node, {"bot": 45})
    await play(node, room, ana, [{"type": "endTurn"}])
    await eventually(lambda: room.state.closed)
