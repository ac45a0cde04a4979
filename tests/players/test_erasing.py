"""Erasing the names typed for seats, while their rooms go on changing."""

import asyncio
from contextlib import closing
from threading import Event

import orjson
import pytest

from tertulia.server.node import Node
from tertulia.server.rooms import opening
from tertulia.server.rooms.decisions import offer_rematch, sit
from tertulia.server.settings import Settings
from tertulia.server.store import personal
from tertulia.server.store.database import Database
from tests.harness import stored
from tests.harness.client import eventually

LABEL = "Abuela"


@pytest.fixture
async def node(tmp_path, database):
    node = Node(Settings(data=tmp_path, database=database))
    await node.start()
    yield node
    await node.stop()


async def labelled_room(node, kind):
    """Ana types a name for the first seat, and Beto takes the second."""
    (ana, _), (beto, _) = [await node.directory.add_guest(name) for name in ("Ana", "Beto")]
    terms = opening.read_terms(node.games, opening.Proposal(game="darts"), 2)
    wishes = [opening.SeatWish(kind=kind, name=LABEL), opening.SeatWish(kind="open")]
    seats = opening.read_seats(terms.game, wishes, ana.id)
    room = await node.journal.open(opening.opened(terms, seats, ana.id, first=1), [ana])
    await node.journal.change(room, lambda state, _: sit(state, beto.id))
    return ana, beto, room


def all_stored(database):
    return str(stored.execute(database, "SELECT body FROM entries UNION SELECT card FROM rooms"))


async def test_a_room_that_its_creator_does_not_sit_in(node, database):
    ana, beto, _ = await labelled_room(node, "bot")
    await node.lobby.erase(beto)
    assert LABEL in all_stored(database)
    await node.lobby.erase(ana)
    assert LABEL not in all_stored(database)


async def test_a_node_that_has_not_heard_yet_saves_no_name_again(node, database):
    ana, beto, room = await labelled_room(node, "me")
    await node.database.write(personal.erase, ana.id, [room.code])
    await node.rooms.resign(room, beto)
    assert LABEL not in all_stored(database)
    # As if both offers had passed the check for deleted players a moment earlier.
    for player in (ana, beto):
        await node.journal.change(room, lambda state, _, p=player: offer_rematch(state, p.id, True))
    assert room.state.next_room
    assert LABEL not in all_stored(database)


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
async def test_a_result_that_is_being_saved_is_not_overwritten(node, database):
    ana, beto, room = await labelled_room(node, "me")
    saving, may_commit = Event(), Event()
    node.journal.finishing.append(lambda _: lambda _: (saving.set(), may_commit.wait(5)))
    with closing(Database(database)) as other_node:

        def erasure_waits():
            query = "SELECT 1 FROM pg_locks WHERE NOT granted"
            return other_node.read_now(lambda link: link.exec_driver_sql(query).all())

        resigning = asyncio.create_task(node.rooms.resign(room, beto))
        await eventually(saving.is_set)
        erasing = asyncio.create_task(other_node.write(personal.erase, ana.id, [room.code]))
        await eventually(erasure_waits)
        may_commit.set()
        await asyncio.gather(resigning, erasing)
    [(card,)] = stored.execute(database, "SELECT card FROM rooms")
    assert orjson.loads(card)["outcome"]["winners"] == [0]
    assert LABEL not in all_stored(database)
