"""A room from its creation to a rematch, on each database."""

import asyncio

import pytest

from tests.harness import pica, stored


async def test_a_game_is_told_in_the_protocols_events(pair):
    ana, beto = pair
    sala = await pica.seat(ana, beto)
    for seat, player in enumerate(pair):
        ready = await player.expect("salaLista")
        assert (ready["jugador"], ready["tiempoTurno"], ready["toMove"]) == (seat + 1, 60, [0, 1])
        assert [p["name"] for p in ready["players"]] == ["Ana", "Beto"]
    await pica.pick_secrets(ana, beto, sala)
    assert (await ana.expect("turn"))["yourTurn"]
    assert not (await beto.expect("turn"))["yourTurn"]

    seq = await pica.guess(ana, sala, "4576")
    expected = {"sala": sala, "seq": seq, "jugadorId": 0, "turno": 1, "type": "guess"}
    assert await beto.expect("result") == {**expected, "intento": "4576", "picas": 2, "fijas": 2}
    await pica.guess(beto, sala, "0123")
    for player in pair:
        end = await player.expect("finished")
        assert (end["winners"], end["state"]["secrets"]) == ([1], list(pica.SECRETS))
        told = [name for name, _ in player.events if name not in ("hello", "waiting", "presence")]
        assert told == [
            "salaLista",
            "state",
            "state",
            "turn",
            "result",
            "turn",
            "result",
            "finished",
        ]
    assert (await ana.try_move(sala, type="guess", digits="4567"))["code"] == "game_over"


async def test_a_code_ignores_case_and_spaces(pair):
    ana, beto = pair
    sala = (await ana.do("create", game="pica-y-fija"))["sala"]
    assert (await beto.do("join", sala=f" {sala[:3].lower()} {sala[3:]}\n"))["jugadorId"] == 1


async def test_another_device_resumes_the_seat_with_its_history(pair, nodes, connect):
    ana, beto = pair
    sala = await pica.start(ana, beto)
    await pica.guess(ana, sala)
    tab = await connect(nodes[1], as_=ana)
    assert (await tab.do("join", sala=sala))["jugadorId"] == 0
    resumed = await tab.expect("salaLista")
    assert resumed["history"] == [await ana.expect("result")]
    assert resumed["state"]["secret"] == pica.SECRETS[0]
    assert 0 < (await tab.expect("turn", yourTurn=False))["remainingMs"] <= 60_000
    await pica.guess(beto, sala)
    assert await tab.expect("result") == await ana.expect("result")


async def test_a_spectator_follows_and_cannot_act(pair, nodes, connect):
    sala = await pica.start(*pair)
    fan = await connect(nodes[0])
    assert await fan.refused("join", sala=sala) == "room_full"
    await fan.do("watch", sala=sala)
    seen = await fan.expect("salaLista")
    assert (seen["jugador"], seen["state"]["secret"]) == (None, None)
    assert (await fan.try_move(sala, type="guess", digits="0123"))["code"] == "not_seated"
    for command in ("resign", "claim", "rematch", "leave", "advise"):
        assert await fan.refused(command, sala=sala) == "not_seated"
    await pair[1].expect("presence", spectators=1)
    await pica.guess(pair[0], sala)
    await fan.expect("result", intento="9876")


async def test_a_repeated_id_gets_the_first_answer_and_plays_once(pair, nodes, connect):
    ana, beto = pair
    sala = await pica.start(ana, beto)
    tab = await connect(nodes[1], as_=ana)
    move = {"sala": sala, "id": "once", "move": {"type": "guess", "digits": "9876"}}
    answers = await asyncio.gather(*(client.do("move", **move) for client in (ana, tab, ana, tab)))
    assert len({answer["seq"] for answer in answers}) == 1
    await beto.do("resign", sala=sala)
    assert await tab.do("move", **{**move, "move": {}, "seen": 0}) == answers[0]
    assert len((await ana.snapshot(sala))["history"]) == 1


async def test_a_move_meant_for_an_earlier_turn_is_stale(pair):
    ana, beto = pair
    sala = await pica.seat(ana, beto)
    seen = (await beto.expect("salaLista"))["seq"]
    for player, digits in zip(pair, pica.SECRETS, strict=True):
        await player.do(
            "move", sala=sala, id="s", seen=seen, move={"type": "secret", "digits": digits}
        )
    guess = {"type": "guess", "digits": "9876"}
    assert await ana.refused("move", sala=sala, id="g", seen=seen, move=guess) == "stale"
    assert await beto.refused("move", sala=sala, id="g", seen=seen, move=guess) == "not_your_turn"
    await ana.do("move", sala=sala, id="g", seen=seen + 2, move=guess)


async def test_only_one_of_many_gets_the_last_seat(pair, nodes, connect):
    sala = (await pair[0].do("create", game="pica-y-fija"))["sala"]
    rivals = [await connect(nodes[number % 2]) for number in range(6)]
    answers = await asyncio.gather(*(rival.call("join", sala=sala) for rival in rivals))
    assert sorted(answer.get("code", "") for answer in answers) == [""] + ["room_full"] * 5


async def test_a_rematch_alternates_the_starter_and_keeps_the_tally(pair):
    ana, beto = pair
    sala = await pica.start(ana, beto)
    assert await ana.refused("rematch", sala=sala) == "not_finished"
    await beto.do("resign", sala=sala)
    assert (await ana.expect("finished"))["reason"] == "resigned"
    assert (await ana.do("rematch", sala=sala))["next"] is None
    await beto.do("rematch", sala=sala, want=False)
    await ana.expect("rematch", offers=[])
    await asyncio.gather(*(player.do("rematch", sala=sala) for player in pair))
    sequel = (await ana.expect("rematch", offers=[0, 1]))["next"]
    assert (await beto.do("rematch", sala=sala))["next"] == sequel
    await ana.do("join", sala=sequel)
    assert (await ana.expect("salaLista", sala=sequel))["tally"] == {"wins": [1, 0], "draws": 0}
    await pica.pick_secrets(ana, beto, sequel)
    assert (await ana.expect("turn", sala=sequel))["jugadorId"] == 1


async def test_the_creator_can_close_a_room_before_it_starts(pair):
    ana, beto = pair
    sala = (await ana.do("create", game="pica-y-fija"))["sala"]
    await ana.do("leave", sala=sala)
    await ana.expect("closed", reason="cancelled")
    assert await beto.refused("join", sala=sala) == "room_closed"


async def test_a_guest_can_give_a_seat_back(pair, nodes):
    ana, beto = pair
    sala = (await ana.do("create", game="pica-y-fija", seats=[{"kind": "open"}] * 2))["sala"]
    await beto.do("join", sala=sala)
    await beto.do("leave", sala=sala)
    assert (await ana.snapshot(sala))["players"] == [None, None]
    assert not stored.execute(
        nodes[0].database, "SELECT 1 FROM current_seats WHERE room = :r", r=sala
    )


async def test_the_lobby_lists_public_rooms_while_they_are_open(pair):
    ana, beto = pair
    await beto.do("lobby")
    private = (await ana.do("create", game="pica-y-fija"))["sala"]
    public = (await ana.do("create", game="pica-y-fija", public=True))["sala"]

    async def next_list():
        return [room["sala"] for room in (await beto.expect("lobby"))["rooms"]]

    while public not in await next_list():
        pass
    await beto.do("join", sala=public)
    while public in await next_list():
        pass
    assert private not in str(beto.events)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"options": {"length": 7}}, "bad_options"),
        ({"options": {"colour": 1}}, "bad_options"),
        ({"tiempoTurno": 0}, "bad_request"),
        ({"tiempoTurno": 604_801}, "bad_request"),
        ({"tiempoTurno": True}, "bad_request"),
        ({"first": 2}, "bad_seats"),
        ({"seats": [{"kind": "me"}]}, "bad_seats"),
        ({"seats": [{"kind": "me"}] * 2}, "bad_seats"),
    ],
)
async def test_a_room_that_cannot_be_is_refused(server, connect, fields, code):
    ana = await connect(server)
    assert await ana.refused("create", {"game": "pica-y-fija", **fields}) == code
