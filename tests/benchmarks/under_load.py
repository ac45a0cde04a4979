"""The 200 rooms of against_peers, on PostgreSQL, beside bots, or while a crowd connects.

python -m tests.benchmarks.under_load databases|bots|crowd
"""

import asyncio
import itertools
import os
import sys
from collections import Counter
from statistics import median
from time import monotonic

import aiohttp
import uvloop

from tests.benchmarks.against_peers import ROOMS, STEADY_RATE, WARM_UP_SECONDS
from tests.benchmarks.rig import LOAD_CORE, allow_many_connections, install_peers, rig
from tests.faults.line import Guest
from tests.harness.postgres import Postgres, find_programs

SECONDS = 8
CROWD = 5000
BOT_ROUNDS = 3
BOT_SECONDS = 24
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


async def keep_bots_playing(host, url, results, game, level, options=None):
    ended = asyncio.Event()

    def hear(name, _body):
        results[game] += name == "result"
        if name == "finished":
            ended.set()

    line, seats = await host.connect(url, hear), [{"kind": "bot", "level": level}] * 2
    while True:
        await line.do("create", game=game, options=options, seats=seats)
        await ended.wait()
        ended.clear()


async def without_and_with_bots(session):
    with rig("tertulia") as table:

        async def p99():
            return (await asyncio.to_thread(table.play, BOT_SECONDS, STEADY_RATE))["p99"]

        table.order(seat=ROOMS)
        table.play(WARM_UP_SECONDS)
        alone, url, results = await p99(), table.urls[0], Counter()
        host = await Guest(session).sign_up(url)
        tables = itertools.islice(itertools.cycle(BOT_TABLES), BOT_GAMES)
        playing = [asyncio.create_task(keep_bots_playing(host, url, results, **t)) for t in tables]
        while len(+results) < len(BOT_TABLES):
            await asyncio.sleep(0.5)
        results.clear()
        beside = await p99()
        for game in playing:
            game.cancel()
        table.servers[0].terminate()  # So that it ends its workers.
        table.servers[0].wait()
    print(
        f"p99 alone {alone:.1f} ms, beside {BOT_GAMES} bot games "
        f"({results.total() / BOT_SECONDS:.0f} bot moves/s) {beside:.1f} ms"
    )
    return beside / alone


async def bots():
    async with aiohttp.ClientSession() as session:
        ratios = sorted([await without_and_with_bots(session) for _ in range(BOT_ROUNDS)])
    print(f"Ratio: median {median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


async def crowd():
    """The rooms' players are in a process of their own, so the crowd's client delays none."""
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        with rig("tertulia") as table:
            url = table.urls[0]
            guests = [await Guest(session).sign_up(url) for _ in range(CROWD)]
            table.order(seat=ROOMS // 10)
            table.play(WARM_UP_SECONDS)
            rooms = asyncio.create_task(asyncio.to_thread(table.play, SECONDS, STEADY_RATE // 10))
            began = monotonic()
            await asyncio.gather(*(guest.connect(url) for guest in guests))
            seconds, played = monotonic() - began, await rooms
    print(
        f"{CROWD:,} connected in {seconds:.1f} s. In those {SECONDS} s, "
        f"other rooms' p99 was {played['p99']:.0f} ms"
    )


if __name__ == "__main__":
    install_peers()
    allow_many_connections()
    if sys.argv[1:] == ["databases"]:
        databases()
    else:
        os.sched_setaffinity(0, {LOAD_CORE})
        uvloop.run({"bots": bots, "crowd": crowd}[sys.argv[1]]())
