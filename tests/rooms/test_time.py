"""Timers, absences and expiry."""

import asyncio

from tests.harness import pica, stored
from tests.harness.client import eventually


async def test_a_timeout_passes_the_turn_without_a_result(pair):
    ana, beto = pair
    sala = await pica.start(ana, beto, tiempoTurno=2)
    assert (await beto.expect("state", timedOut=[0]))["toMove"] == [1]
    assert 0 < (await beto.expect("turn", yourTurn=True))["remainingMs"] <= 2000
    await pica.guess(beto, sala)
    await pica.guess(ana, sala)
    assert [(r["jugadorId"], r["turno"]) for r in ana.received("result")] == [(1, 1), (0, 1)]
    await ana.do("resign", sala=sala)


async def test_timers_fire_once_each_with_nobody_connected(pair, nodes):
    ana, beto = pair
    sala = await pica.seat(ana, beto, tiempoTurno=1)
    await asyncio.gather(ana.close(), beto.close())

    def log_if_over():
        log = stored.entries(nodes[0].database, sala)
        return log if len(log) >= 8 else None

    log = await eventually(log_if_over)
    assert [entry["seats"] for entry in log[2:]] == [[0, 1], [0], [1], [0], [1], [0]]
    ended = await ana.snapshot(sala)
    assert ended["outcome"] == {"winners": [1], "reason": "timeouts"}
    assert all(len(set(secret)) == 4 for secret in ended["state"]["secrets"])


async def test_asking_to_pass_the_turn_does_nothing_before_the_deadline(pair):
    ana, beto = pair
    sala = await pica.start(ana, beto)
    before = await ana.snapshot(sala)
    for player in pair:
        assert await player.socket.call("pasarTurnoPorTiempo") == {"ok": True}
    assert (await ana.snapshot(sala))["seq"] == before["seq"]


async def test_a_move_forgives_earlier_timeouts(start_server, connect):
    server = await start_server()
    ana, beto = await connect(server), await connect(server)
    sala = await pica.start(ana, beto)
    for ana_moves in (False, False, True, False, False):
        if ana_moves:
            await pica.guess(ana, sala)
        else:
            stored.skip_time(server.database, 61)
            await beto.expect("state", timedOut=[0])
        await pica.guess(beto, sala)
    stored.skip_time(server.database, 61)
    assert (await beto.expect("finished"))["reason"] == "timeouts"


async def test_a_game_can_be_claimed_after_two_minutes_away(start_server, connect, database):
    server = await start_server(database=database)
    ana, beto = await connect(server), await connect(server)
    timed, untimed, slow = [await pica.start(ana, beto, tiempoTurno=t) for t in (900, None, 86400)]

    async def go_away_for(seconds):
        await beto.close()
        while (await ana.expect("presence", sala=timed))["awayMs"][1] is None:
            pass
        stored.skip_time(database, seconds)

        async def noticed():
            return (await ana.snapshot(timed))["awayMs"][1] >= seconds * 1000

        await eventually(noticed)

    await go_away_for(100)
    assert await ana.refused("claim", sala=timed) == "cannot_claim"
    await (await beto.connect()).do("join", sala=timed)
    await ana.expect("presence", sala=timed, awayMs=[None, None])
    await go_away_for(30)
    assert await ana.refused("claim", sala=timed) == "cannot_claim"
    stored.skip_time(database, 90)

    async def claimed():
        return (await ana.call("claim", sala=timed))["ok"]

    await eventually(claimed)
    assert (await ana.expect("finished", winners=[0]))["reason"] == "abandoned"
    for sala in (untimed, slow):
        assert await ana.refused("claim", sala=sala) == "cannot_claim"


async def test_abandoned_rooms_expire(start_server, connect, database):
    server = await start_server(database=database)
    ana, beto = await connect(server), await connect(server)
    public = (await ana.do("create", game="pica-y-fija", public=True))["sala"]
    private = (await ana.do("create", game="pica-y-fija"))["sala"]
    untimed = await pica.start(ana, beto, tiempoTurno=None)
    for hours, sala in ((1, public), (72, private), (30 * 24, untimed)):
        assert (await ana.snapshot(sala))["status"] != "finished"
        stored.skip_time(database, hours * 3600)
        await ana.expect("closed", sala=sala, reason="expired")


async def test_a_restart_keeps_the_seat_the_history_and_the_clock(start_server, connect, database):
    server = await start_server(database=database)
    ana, beto = await connect(server), await connect(server)
    sala = await pica.start(ana, beto, tiempoTurno=4)
    seq = await pica.guess(ana, sala)
    await server.kill()
    await asyncio.sleep(4)
    await server.start()
    await (await beto.connect()).do("join", sala=sala)
    resumed = await beto.expect("salaLista", status="playing", seq=seq)
    assert (resumed["jugador"], resumed["toMove"], len(resumed["history"])) == (2, [1], 1)
    assert 0 < resumed["remainingMs"] <= 4000
    await beto.expect("state", timedOut=[1])
