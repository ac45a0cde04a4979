"""For every game: changing only what is hidden from a viewer changes nothing that they receive."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tertulia.games.interface import Refusal
from tertulia.games.registry import GAMES
from tertulia.server.realtime.transport import event_frame
from tertulia.server.refusals import as_answer
from tertulia.server.rooms import cards, decisions, views
from tertulia.server.rooms.entries import SEATING
from tertulia.server.rooms.room import Room, facts_of
from tertulia.server.rooms.state import before_opening, evolve
from tertulia.server.thinking.bots import sight_of
from tests.harness import pica
from tests.harness.random_logs import STEP_MS, kit_of, unfinished_log
from tests.harness.raw import RawSocket


def disguised(game, log, setup, viewer, rng):
    facts = [fact for entry in log for fact in facts_of(entry)]
    others = iter(kit_of(game).disguise(game, setup.options, setup.table, facts, viewer, rng))
    return [{**entry, "facts": [next(others) for _ in entry["facts"]]} for entry in log]


def everything_received(game, log, viewer):
    """Live events, snapshots, list rows, answers, refusals and a bot's sight, at each step."""
    kit, rng = kit_of(game), Random(0)
    room, mine = Room(before_opening("ABCDEF", game, log[0])), () if viewer is None else (viewer,)
    attendance = views.Attendance([None] * len(room.state.setup.seats), 0)
    told = []

    def answer(question, *arguments):
        try:
            told.append(("answer", question(*arguments)))
        except Refusal as refusal:
            told.append(("refusal", as_answer(refusal)))

    for number, entry in enumerate(log):
        before, now = room.state, number * STEP_MS
        room.record(entry, evolve(before, entry, now))
        if entry["kind"] not in SEATING:
            told += views.on_change(room.state, entry, mine, now)
        told += views.on_entering(room, mine, now, attendance)
        if row := cards.as_append(before, entry, room.state, now).room:
            told.append(("card", row.card.decode()))
        for question in kit.questions(views.game_view(room.state, mine), rng):
            answer(game.ask, room.state.play, viewer, question)
        if viewer is not None:
            told.append(("sight", sight_of(room, viewer)._asdict()))
    # Records and reviews hold everything, so they must wait for the end.
    answer(decisions.require_finished, room.state)
    return [event_frame(*event) for event in told]


@pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.name)
def test_hidden_things_change_no_byte(kind, tmp_path):
    game, differing = kind(tmp_path), []

    @settings(max_examples=25)
    @given(st.integers(0, 2**32))
    def check(seed):
        rng = Random(seed)
        log, setup = unfinished_log(game, kit_of(game), rng)
        for viewer in (None, rng.randrange(len(setup.seats))):
            twin = disguised(game, log, setup, viewer, rng)
            differing.append(twin != log)
            assert everything_received(game, twin, viewer) == everything_received(game, log, viewer)

    check()
    # A disguise that changes nothing would prove nothing.
    assert game.open_information or sum(differing) > len(differing) / 3


async def test_no_byte_on_the_wire_holds_a_secret_before_the_end(server, connect):
    ana, beto, fan = [await connect(server) for _ in range(3)]
    sala = await pica.seat(ana, beto, options={"length": 6})
    async with RawSocket(beto) as rival, RawSocket(fan) as spectator:
        for socket in (rival, spectator):
            await socket.call("watch", {"sala": sala})
        await ana.move(sala, type="secret", digits="902817")
        await beto.move(sala, type="secret", digits="123456")
        await pica.guess(ana, sala, "654321")
        await pica.guess(beto, sala, "902871")
        for socket, client in ((rival, beto), (spectator, fan)):
            for command in ("watch", "advise", "ask", "claim"):
                await socket.call(command, {"sala": sala})
            pages = [await client.http("GET", f"/api/rooms/{sala}{x}") for x in ("", "/review")]
            assert "902871" in str(socket.frames)
            assert "902817" not in str([socket.frames, pages, server.log])
        await ana.do("resign", sala=sala)
        await spectator.call("watch", {"sala": sala})
        assert "902817" in str(spectator.frames)
