"""Each feature through the interface that people use, small and large.

python -m tests.benchmarks.features
"""

import asyncio
import time
from contextlib import AsyncExitStack
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.darts_entry import LEG
from tests.games.scrabble.test_served import a_valid_play
from tests.harness import pica
from tests.harness.client import Client
from tests.harness.process import ServerProcess
from tests.harness.raw import RawSocket

REPEATS = 40


async def milliseconds(work):
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


async def report(label, make_work, repeats=REPEATS):
    times = [await milliseconds(make_work()) for _ in range(repeats)]
    print(f"{label:52} {median(times):8.2f} ms")


async def darts(server, ana):
    table = {"game": "darts", "options": {"mode": "x01", "legs": 19}, "seats": [{"kind": "me"}] * 2}
    for leg in (1, 35):
        sala = (await ana.do("create", first=0, **table))["sala"]
        for bed in LEG * (leg - 1):
            await ana.move(sala, type="dart", bed=bed)
        beds = iter(LEG)
        await report(
            f"A dart in leg {leg}",
            lambda s=sala, b=beds: ana.move(s, type="dart", bed=next(b)),
            len(LEG) - 1,
        )
        await report(f"Rejoining in leg {leg}", lambda s=sala: ana.do("join", sala=s))
        await ana.do("resign", sala=sala)
        await server.restart()
        await ana.connect()
        await report("  the same, read from disk", lambda s=sala: ana.do("join", sala=s), 1)
        await ana.get(f"/api/rooms/{await short_game(ana, table)}/review")
        await report("  its review", lambda s=sala: ana.get(f"/api/rooms/{s}/review"), 1)


async def short_game(player, table):
    """A finished game, whose review starts the worker before anything is timed."""
    sala = (await player.do("create", **table))["sala"]
    await player.do("resign", sala=sala)
    return sala


async def scrabble(ana, beto):
    rng = Random(1)
    for language in ("en", "es"):
        options = {"language": language}
        previews, plays = [], []
        for _ in range(2):
            sala = (await ana.do("create", game="scrabble", options=options))["sala"]
            await beto.do("join", sala=sala)
            while to_move := (await ana.snapshot(sala))["toMove"]:
                player = (ana, beto)[to_move[0]]
                move = a_valid_play((await player.snapshot(sala))["state"], language, rng)
                if "tiles" in move:
                    question = {"type": "preview", "tiles": move["tiles"]}
                    previews.append(
                        await milliseconds(player.do("ask", sala=sala, question=question))
                    )
                plays.append(await milliseconds(player.move(sala, **move)))
            reviewed = await milliseconds(ana.get(f"/api/rooms/{sala}/review"))
        last = len(plays) // 10
        for label, taken in (
            ("preview", median(previews)),
            ("first plays", median(plays[:last])),
            ("last plays", median(plays[-last:])),
            ("review of a whole game", reviewed),
        ):
            print(f"{f'Scrabble ({language}), {label}':52} {taken:8.2f} ms")


async def spectators(server, ana, beto):
    for count in (5, 500):
        sala = await pica.start(ana, beto, tiempoTurno=None)
        async with AsyncExitStack() as stack:
            fans = []
            for _ in range(count):
                fan = await Client(server.url).become_guest("Fan")
                fans.append(await stack.enter_async_context(RawSocket(fan)))
                await fans[-1].call("watch", {"sala": sala})

            async def guess_for_all(player, sala=sala, fans=fans):
                await pica.guess(player, sala)
                for fan in fans:
                    await fan.until('42["result"')

            players = iter((ana, beto) * REPEATS)
            before = sum(server.usage.cpu_times()[:2])
            await report(
                f"A guess reaches {count} spectators", lambda p=players: guess_for_all(next(p))
            )
            cpu = 1000 * (sum(server.usage.cpu_times()[:2]) - before) / REPEATS
            print(f"{'  server CPU':52} {cpu:8.2f} ms")


async def main():
    with TemporaryDirectory() as folder:
        server = await ServerProcess(folder).start()
        ana, beto = [await Client(server.url).become_guest(name) for name in ("Ana", "Beto")]
        try:
            await darts(server, await ana.connect())
            await scrabble(ana, await beto.connect())
            await spectators(server, ana, beto)
        finally:
            await asyncio.gather(ana.close(), beto.close())
            await server.stop()


if __name__ == "__main__":
    asyncio.run(main())
