import asyncio

import pytest

from tests.harness import lobby, stored


async def rooms_of(player):
    return [room["sala"] for room in (await player.get("/api/me/games"))["rooms"]]


async def test_an_accepted_challenge_seats_every_device_once(pair, nodes, connect):
    ana, beto = pair
    ana_phone, beto_phone = await connect(nodes[1], as_=ana), await connect(nodes[0], as_=beto)
    made = await lobby.challenge(ana, beto, options={"length": 5}, tiempoTurno=90)
    for device in (beto, beto_phone):
        told = await device.expect("challenged", challenge=made)
        assert (told["from"], told["game"], told["players"][0]) == (
            ana.id,
            "pica-y-fija",
            ana.player,
        )
    await ana_phone.expect("challenging", challenge=made)

    sala = (await beto.do("answer", challenge=made, accept=True))["sala"]
    devices = {ana: 1, ana_phone: 1, beto: 2, beto_phone: 2}
    for device, seat in devices.items():
        ready = await device.expect("salaLista", sala=sala)
        assert (ready["jugador"], ready["options"]["length"]) == (seat, 5)
        assert (ready["tiempoTurno"], ready["public"], ready["rated"]) == (90, False, False)
        await device.expect("challengeEnded", challenge=made, reason="accepted")
    await ana.move(sala, type="secret", digits="01234")
    for device, seat in devices.items():
        await device.expect("state", sala=sala)
        assert len(device.received("salaLista")) == 1
        assert len(device.received("challenged")) == seat - 1


async def test_declining_and_withdrawing_end_it(pair):
    ana, beto = pair
    declined, withdrawn = await lobby.challenge(ana, beto), await lobby.challenge(ana, beto)
    await beto.expect("challenged", challenge=withdrawn)
    assert await beto.do("answer", challenge=declined, accept=False) == {"ok": True}
    await ana.do("withdraw", challenge=withdrawn)
    for made, reason in ((declined, "declined"), (withdrawn, "withdrawn")):
        for player in pair:
            await player.expect("challengeEnded", challenge=made, reason=reason)
        assert await beto.refused("answer", challenge=made, accept=True) == "challenge_gone"
    assert await rooms_of(ana) == []


async def test_accepting_twice_at_once_makes_one_room(pair, nodes, connect):
    ana, beto = pair
    devices = [beto, await connect(nodes[0], as_=beto), await connect(nodes[1], as_=beto)]
    made_rooms = []
    for _ in range(8):
        made = await lobby.challenge(ana, beto, game="darts")
        answers = await asyncio.gather(
            *(device.call("answer", challenge=made, accept=True) for device in devices)
        )
        assert sorted(a.get("code", "") for a in answers) == ["", *["challenge_gone"] * 2]
        made_rooms += [answer["sala"] for answer in answers if answer["ok"]]
    assert sorted(await rooms_of(ana)) == sorted(made_rooms)


async def test_accepting_as_it_is_withdrawn_has_one_winner(pair):
    ana, beto = pair

    async def withdraw(made, delay):
        await asyncio.sleep(delay)
        return await ana.call("withdraw", challenge=made)

    made_rooms = []
    for attempt in range(12):
        made = await lobby.challenge(ana, beto, game="darts")
        accepted, withdrawn = await asyncio.gather(
            beto.call("answer", challenge=made, accept=True), withdraw(made, attempt / 2000)
        )
        assert accepted["ok"] != withdrawn["ok"]
        made_rooms += [accepted["sala"]] if accepted["ok"] else []
    assert sorted(await rooms_of(beto)) == sorted(made_rooms)


async def test_a_challenge_is_nobody_elses_business(pair, nodes, connect):
    ana, beto = pair
    caro = await connect(nodes[1], "Caro")
    made = await lobby.challenge(ana, beto)
    for player, command, fields in [
        (caro, "answer", {"accept": True}),
        (caro, "answer", {"accept": False}),
        (caro, "withdraw", {}),
        (ana, "answer", {"accept": True}),
        (beto, "withdraw", {}),
    ]:
        assert await player.refused(command, challenge=made, **fields) == "challenge_gone"
    await beto.do("answer", challenge=made, accept=True)
    await ana.expect("salaLista")
    await caro.do("away")
    assert [name for name, _ in caro.events] == ["hello"]


async def test_a_bad_challenge_says_why(pair):
    ana, beto = pair
    for fields, code in [
        ({"to": ana.id}, "yourself"),
        ({"to": "0" * 16}, "not_found"),
        ({"to": "\0"}, "not_found"),
        ({"game": "chess"}, "unknown_game"),
        ({"options": {"length": 9}}, "bad_options"),
        ({"rated": True}, "needs_account"),
    ]:
        body = {"to": beto.id, "game": "pica-y-fija", **fields}
        assert await ana.refused("challenge", body) == code
    assert await beto.refused("answer", challenge="\0", accept=True) == "challenge_gone"


@pytest.mark.parametrize("blocker", [0, 1])
async def test_a_block_ends_and_stops_challenges(pair, blocker):
    ana, beto = pair
    made = await lobby.challenge(ana, beto)
    await beto.expect("challenged")
    block = f"/api/me/blocks/{pair[1 - blocker].id}"
    assert (await pair[blocker].http("PUT", block))[0] == 200
    await beto.expect("challengeEnded", challenge=made, reason="cancelled")
    assert await ana.refused("challenge", to=beto.id, game="darts") == "blocked"
    await pair[blocker].http("DELETE", block)
    await lobby.meet(ana, beto)


async def test_a_challenge_waits_through_a_crash_and_then_expires(start_server, database, connect):
    server = await start_server(database=database)
    ana, guest = await connect(server, "Ana"), await connect(server, "Caro")
    beto = await lobby.register(await connect(server, "Beto"))
    await beto.close()
    quick, slow, ignored = [
        await lobby.challenge(ana, beto, tiempoTurno=seconds) for seconds in (60, 86400, 86400)
    ]
    short_clock, long_clock = [
        await lobby.challenge(ana, beto, game="scrabble", options={"clockSeconds": seconds})
        for seconds in (600, 86400)
    ]
    to_guest = await lobby.challenge(ana, guest)
    await server.kill()
    stored.skip_time(database, 3600)
    await server.start()

    for client in (beto, guest):
        await client.connect()
    for made in (quick, slow, ignored):
        assert (await beto.expect("challenged", challenge=made))["remainingMs"] > 70 * 3_600_000
    assert await guest.refused("answer", challenge=to_guest, accept=True) == "challenge_gone"
    await beto.do("answer", challenge=slow, accept=True)
    sala = (await beto.do("answer", challenge=long_clock, accept=True))["sala"]
    assert not (await beto.snapshot(sala))["claimable"]
    for fast in (quick, short_clock):
        assert await beto.refused("answer", challenge=fast, accept=True) == "challenger_offline"
    await ana.connect()
    await beto.do("answer", challenge=quick, accept=True)

    await ana.expect("challenging", challenge=ignored)
    stored.skip_time(database, 72 * 3600)
    for player in (ana, beto):
        await player.expect("challengeEnded", challenge=ignored, reason="expired")
    assert await beto.refused("answer", challenge=ignored, accept=True) == "challenge_gone"


async def test_challenges_and_chat_have_limits(start_server, connect):
    server = await start_server(rate_limits="on")
    ana, beto = await connect(server, "Ana"), await connect(server, "Beto")
    sala = await lobby.meet(ana, beto)
    for _ in range(10):
        await lobby.challenge(ana, beto)
    assert await ana.refused("challenge", to=beto.id, game="darts") == "too_many_challenges"
    answers = await asyncio.gather(*(ana.call("say", sala=sala, text="hi") for _ in range(25)))
    assert all(answer["ok"] for answer in answers[:10])
    assert "rate_limited" in {answer.get("code") for answer in answers}
