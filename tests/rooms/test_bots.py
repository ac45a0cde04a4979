"""Bots' seats, and the worker processes that think for them."""

import asyncio

import psutil

from tests.harness import pica
from tests.harness.client import eventually

ME_AND_BOT = [{"kind": "me"}, {"kind": "bot", "level": "easy"}]


async def against_a_bot(player):
    fields = {"game": "pica-y-fija", "seats": ME_AND_BOT, "first": 0, "options": {"length": 6}}
    sala = (await player.do("create", **fields))["sala"]
    await player.move(sala, type="secret", digits="012345")
    await player.expect("turn", sala=sala, yourTurn=True)
    return sala


def workers(server):
    return [child for child in server.usage.children() if "spawn_main" in str(child.cmdline())]


async def test_a_bot_answers_and_takes_a_rematch(pair):
    ana, _ = pair
    sala = await against_a_bot(ana)
    await pica.guess(ana, sala, "987654")
    assert (await ana.expect("result", jugadorId=1))["turno"] == 1
    assert (await ana.do("advise", sala=sala))["answer"]
    assert (await ana.http("GET", f"/api/rooms/{sala}/review"))[1]["code"] == "not_finished"
    await ana.do("resign", sala=sala)
    assert await ana.get(f"/api/rooms/{sala}/review")
    sequel = (await ana.do("rematch", sala=sala))["next"]
    assert (await ana.snapshot(sequel))["players"][1]["bot"] == "easy"


async def test_there_are_no_hints_against_a_person(pair):
    sala = await pica.start(*pair)
    assert await pair[0].refused("advise", sala=sala) == "no_hints"


async def test_a_bot_outlives_its_worker_and_its_server(start_server, connect):
    server = await start_server()
    ana = await connect(server)
    sala = await against_a_bot(ana)
    (worker,) = workers(server)
    worker.kill()
    await pica.guess(ana, sala, "987654")
    await ana.expect("result", jugadorId=1, turno=1)

    (worker,) = workers(server)
    worker.suspend()
    await pica.guess(ana, sala, "987653")
    await server.kill()
    worker.resume()
    await eventually(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
    await server.start()
    await (await ana.connect()).do("join", sala=sala)
    await ana.expect("result", jugadorId=1, turno=2)


async def test_a_flood_of_reviews_is_refused_and_delays_no_bot(start_server, connect):
    server = await start_server()
    ana, beto = await connect(server), await connect(server)
    finished = [await pica.start(ana, beto) for _ in range(20)]
    for sala in finished:
        await ana.do("resign", sala=sala)
    await ana.get(f"/api/rooms/{finished.pop()}/review")
    (reviewer,) = workers(server)
    reviewer.suspend()
    asking = [asyncio.create_task(ana.http("GET", f"/api/rooms/{s}/review")) for s in finished]
    try:
        assert (await next(asyncio.as_completed(asking)))[1]["code"] == "busy"
        await pica.guess(ana, await against_a_bot(ana), "987654")
        await ana.expect("result", jugadorId=1)
    finally:
        reviewer.resume()
    assert sorted(status for status, _ in await asyncio.gather(*asking)) == [200] * 16 + [503] * 3
