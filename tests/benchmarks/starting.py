"""How long the server and each command take to start.

python -m tests.benchmarks.starting [PATH_OF_TERTULIA]

Give the command of an installation without the test tools: python-engineio imports aiohttp if it
is there, which users do not pay for.
"""

import asyncio
import itertools
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tertulia.server.rooms.codes import ALPHABET
from tests.harness import pica
from tests.harness.client import Client
from tests.harness.process import COMMAND, ServerProcess, environment

STORED_GAMES = 100_000
REPEATS = 3
EMPTY_BOARD = "/".join(["." * 15] * 15)
RECORD = "#player1 a Ana\n#player2 b Beto\n>a: ACEHLTY 8H CAT +10 10\n"


async def store_games(server):
    """Plays one game of sixteen moves, and copies its rows under other codes."""
    ana, beto = [await (await Client(server.url).become_guest(n)).connect() for n in "AB"]
    sala = await pica.start(ana, beto)
    for player in [ana, beto] * 6 + [ana]:
        await pica.guess(player, sala)
    await pica.guess(beto, sala, pica.SECRETS[0])
    await asyncio.gather(ana.close(), beto.close())
    await server.stop()
    codes = itertools.islice(itertools.product(ALPHABET, repeat=6), STORED_GAMES)
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute("CREATE TEMP TABLE copies (new)")
        database.executemany("INSERT INTO copies VALUES (?)", [["".join(c)] for c in codes])
        for table, key in (("entries", "room"), ("rooms", "code"), ("past_seats", "room")):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join("new" if column == key else column for column in columns)
            database.execute(f"CREATE TEMP TABLE one_{table} AS SELECT * FROM {table}")
            database.execute(
                f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN one_{table}"
            )


async def time_to_healthy(server):
    times = []
    for _ in range(REPEATS):
        await server.stop()
        began = time.perf_counter()
        await Client((await server.start()).url).get("/healthz")
        times.append(time.perf_counter() - began)
    return median(times)


async def time_to_first_bot_moves(command, folder):
    """As after installing: no worker is running, and nothing is compiled."""
    cold = ["env", f"NUMBA_CACHE_DIR={folder / 'compiled'}", command]
    server = await ServerProcess(folder, command=cold).start()
    ana = await (await Client(server.url).become_guest("Ana")).connect()
    try:
        for game in ("pica-y-fija", "darts", "scrabble"):
            began, seats = time.perf_counter(), [{"kind": "bot"}, {"kind": "me"}]
            sala = (await ana.do("create", game=game, seats=seats, first=0))["sala"]
            await ana.expect("state" if game == "pica-y-fija" else "result", sala=sala)
            print(f"New room to the first bot move of {game}: {time.perf_counter() - began:.1f} s")
    finally:
        await ana.close()
        await server.stop()


def time_commands(command, folder):
    (folder / "game.gcg").write_text(RECORD)
    for arguments in (
        "--version",
        "rooms",
        "review game.gcg --scores-only",
        "review game.gcg",
        "solve --top 1",
        "selfplay pica-y-fija --bots hard,hard --games 1",
        "selfplay darts --bots 60,60 --games 1",
        "selfplay scrabble --bots hard,hard --games 1",
    ):
        times = []
        for _ in range(REPEATS):
            began = time.perf_counter()
            subprocess.run(
                [command, *arguments.split()],
                input=f"{EMPTY_BOARD}\tRETAINS\n".encode(),
                env=environment(folder),
                cwd=folder,
                stdout=subprocess.DEVNULL,
                check=True,
            )
            times.append(time.perf_counter() - began)
        print(f"tertulia {arguments:50} {median(times):5.2f} s (first run {times[0]:.2f} s)")


async def main(command=COMMAND):
    with TemporaryDirectory() as folder:
        server = await ServerProcess(folder, command=[command]).start()
        try:
            print(f"Start to healthy, no games: {await time_to_healthy(server):.2f} s")
            await store_games(server)
            size = Path(server.database).stat().st_size / STORED_GAMES
            seconds = await time_to_healthy(server)
            print(f"Start to healthy, {STORED_GAMES:,} games of {size:,.0f} bytes: {seconds:.2f} s")
        finally:
            await server.stop()
        await time_to_first_bot_moves(command, Path(folder) / "bots")
        time_commands(command, Path(folder))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
