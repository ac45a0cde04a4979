"""The 200 rooms of against_peers, on PostgreSQL or beside games against bots.

python -m tests.benchmarks.under_load databases
python -m tests.benchmarks.under_load bots
"""

import asyncio
import itertools
import sys
from statistics import median

from tests.benchmarks.against_peers import ROOMS, STEADY_RATE, WARM_UP_SECONDS
from tests.benchmarks.rig import install_peers, rig
from tests.harness.client import Client
from tests.harness.postgres import Postgres, find_programs

SECONDS = 8
BOT_GAMES = 20
BOT_TABLES = [
    {"game": "scrabble", "level": "hard"},
    {"game": "darts", "level": 60, "options": {"mode": "x01", "legs": 3}},
    {"game": "pica-y-fija", "level": "hard", "options": {"length": 6}},
]


def databases():
    postgres = Postgres(find_programs()).start()
    try:
        for label, nodes in (("SQLite", 0), ("PostgreSQL, one node", 1), ("PostgreSQL, two", 2)):
            settings = {"nodes": nodes, "database": postgres.new_database()} if nodes else {}
            with rig("tertulia", **settings) as table:
                table.order(seat=ROOMS)
                table.play(WARM_UP_SECONDS)
                flat, steady = table.play(SECONDS), table.play(SECONDS, STEADY_RATE // 4)
            print(
                f"{label}: flat out {flat['moves'] / flat['seconds']:,.0f} moves/s, "
                f"{flat['cpu_us']:.0f} µs of node CPU each; at {STEADY_RATE // 4}/s, "
                f"median {steady['p50']:.1f} ms and p99 {steady['p99']:.1f} ms"
            )
    finally:
        postgres.remove()


async def keep_bots_playing(client, game, level, options=None):
    seats = [{"kind": "bot", "level": level}] * 2
    while True:
        sala = (await client.do("create", game=game, options=options, seats=seats))["sala"]
        while not any(end["sala"] == sala for end in client.received("finished")):
            await asyncio.sleep(1)


async def bots():
    with rig("tertulia") as table:

        async def p99():
            runs = [await asyncio.to_thread(table.play, SECONDS, STEADY_RATE) for _ in range(3)]
            return median(run["p99"] for run in runs)

        table.order(seat=ROOMS)
        table.play(WARM_UP_SECONDS)
        alone = await p99()
        client = await (await Client(table.urls[0]).become_guest("Host")).connect()
        tables = itertools.islice(itertools.cycle(BOT_TABLES), BOT_GAMES)
        playing = [asyncio.create_task(keep_bots_playing(client, **each)) for each in tables]
        while not any("score" in result for result in client.received("result")):
            await asyncio.sleep(0.5)
        before = len(client.received("result"))
        beside = await p99()
        rate = (len(client.received("result")) - before) / (3 * SECONDS)
        for game in playing:
            game.cancel()
        await client.close()
    print(
        f"p99 alone {alone:.1f} ms, beside {BOT_GAMES} bot games ({rate:.0f} bot moves/s) "
        f"{beside:.1f} ms: ratio {beside / alone:.2f}"
    )


if __name__ == "__main__":
    install_peers()
    if sys.argv[1:] == ["bots"]:
        asyncio.run(bots())
    else:
        databases()
