"""The lobby's traffic with few and many online, and its lists over a long history.

python -m tests.benchmarks.lobby traffic [SECONDS]
python -m tests.benchmarks.lobby history [sqlite|postgres]
"""

import asyncio
import itertools
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from random import Random
from statistics import quantiles

import aiohttp
import orjson
import psutil

from tertulia.server.players.directory import hash_token
from tertulia.server.rooms.codes import ALPHABET
from tertulia.server.store import schema
from tertulia.server.store.database import Database
from tests.harness import stored
from tests.harness.postgres import Postgres, find_programs
from tests.harness.process import ServerProcess

GAMES = {
    "pica-y-fija": {"guesses": 6, "solved": True},
    "scrabble": {
        "score": 380,
        "seats": 2,
        "complete": True,
        "plays": 12,
        "playPoints": 380,
        "bestPlay": 74,
        "bingos": 1,
    },
}
ACCOUNTS = 5000
FINISHED = 100_000
REQUESTS = 60
MEAN_SECONDS = {"idle": 45, "waiting": 15, "playing": 90}
LISTS = ("lobby", "people", "live", "crowd")


def player_id(number):
    return f"{number:016x}"


def account_rows(count):
    rows = {"players": [], "accounts": [], "logins": [], "ratings": []}
    rng = Random(count)
    for number in range(count):
        id, name = player_id(number), f"Player {number}"
        rows["players"].append({"id": id, "name": name, "account": True, "created_at": 0})
        rows["accounts"].append({"player": id, "name_key": f"player{number}", "password_hash": ""})
        rows["logins"].append({"token_hash": hash_token(id), "player": id, "created_at": 0})
        for game in GAMES:
            rating = {"mean": rng.gauss(1500, 200), "deviation": 80, "games": 20}
            rows["ratings"].append({"player": id, "game": game, **rating})
    return rows


def finished_rows():
    """Rated games, half of them public. Player 0 is in every tenth."""
    rows = {"rooms": [], "past_seats": [], "rating_changes": []}
    rng = Random(1)
    codes = dict.fromkeys("".join(rng.choices(ALPHABET, k=6)) for _ in range(2 * FINISHED))
    for number, code in enumerate(itertools.islice(codes, FINISHED)):
        game = rng.choice([*GAMES])
        first, second = rng.sample(range(1, ACCOUNTS), 2)
        ids = [player_id(first if number % 10 else 0), player_id(second)]
        public, ended = rng.random() < 0.5, {"game": game, "finished_at": 10**12 + number}
        card = {
            "sala": code,
            "game": game,
            "options": {},
            "tiempoTurno": 60,
            "rated": True,
            "public": public,
            "creator": ids[0],
            "seats": [{"player": id} for id in ids],
            "outcome": {"winners": [0], "reason": "resigned"},
        }
        room = {"code": code, "opened_at": number, "status": "finished", "card": orjson.dumps(card)}
        rows["rooms"].append({**room, **ended})
        for id, result in zip(ids, ("win", "loss"), strict=True):
            seat = {"player": id, "room": code, "result": result, "public": public}
            rows["past_seats"].append({**seat, **ended, "statistics": orjson.dumps(GAMES[game])})
            change = {"number": number, "before": 1500, "after": 1510}
            rows["rating_changes"].append({"player": id, "room": code, "game": game, **change})
    return rows


@asynccontextmanager
async def serving(rows, location=None):
    with tempfile.TemporaryDirectory() as folder:
        server = ServerProcess(folder, **({"database": location} if location else {}))
        with closing(Database(server.database)) as database:
            for name, some in rows.items():
                insert = schema.metadata.tables[name].insert()
                for start in range(0, len(some), 2000):
                    batch = some[start : start + 2000]
                    database.write_now(lambda link, i=insert, b=batch: link.execute(i, b))
        if location:  # PostgreSQL does this by itself within a minute.
            stored.execute(location, "ANALYZE")
        try:
            await server.start()
            async with aiohttp.ClientSession(
                server.url, connector=aiohttp.TCPConnector(limit=0)
            ) as session:
                yield server, session
        finally:
            await server.kill()


def cpu_seconds(server, postgres=None):
    processes = [server.usage]
    if postgres:
        pid = (postgres.folder / "data" / "postmaster.pid").read_text().split()[0]
        processes += psutil.Process(int(pid)).children()
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:2])
    return total


class Wire:
    """A bare Socket.IO client, light enough to run thousands."""

    def __init__(self, session, number):
        self.received = Counter()
        self._session, self._token = session, player_id(number)
        self._answers, self._ids = {}, itertools.count()

    async def connect(self):
        self._socket = await self._session.ws_connect("/socket.io/?EIO=4&transport=websocket")
        await self._socket.receive()
        await self._socket.send_str(f'40{{"token":"{self._token}"}}')
        await self._socket.receive()
        self._reading = asyncio.create_task(self._read())

    async def close(self):
        await self._socket.close()

    async def do(self, command, **fields):
        id = str(next(self._ids))
        self._answers[id] = asyncio.get_running_loop().create_future()
        await self._socket.send_str(f"42{id}{orjson.dumps([command, fields]).decode()}")
        answer = await self._answers[id]
        if answer.get("code") == "unavailable":  # As the page does, on an overloaded machine.
            await asyncio.sleep(1)
            return await self.do(command, **fields)
        assert answer["ok"], answer
        return answer

    async def _read(self):
        async for message in self._socket:
            head, bracket, body = message.data.partition("[")
            if head == "2":
                await self._socket.send_str("3")
            elif head == "42":
                self.received[body.split('"')[1]] += len(message.data.encode())
            elif head.startswith("43"):
                self._answers.pop(head[2:]).set_result(orjson.loads(bracket + body)[0])


async def live_as_a_pair(host, guest, rng, settled):
    """Each pair idles, opens a public table, plays and reconnects, at the same mean pace."""
    stages = [*MEAN_SECONDS]
    skipped = stages[: stages.index(rng.choices(stages, MEAN_SECONDS.values())[0])]

    async def spend(stage):
        if stage in skipped:
            return skipped.remove(stage)
        settled.set()
        return await asyncio.sleep(rng.expovariate(1 / MEAN_SECONDS[stage]))

    await host.connect()
    await guest.connect()
    while True:
        await spend("idle")
        sala = (await host.do("create", game="darts", public=True))["sala"]
        await spend("waiting")
        await guest.do("join", sala=sala)
        await spend("playing")
        await guest.do("resign", sala=sala)
        await guest.close()
        await guest.connect()


async def traffic(online, seconds):
    async with serving(account_rows(online + 1)) as (server, session):
        lives, rng = [], Random(online)
        for batch in range(0, online, 100):
            settling = []
            for number in range(batch + 1, batch + 101, 2):
                settling.append(asyncio.Event())
                pair = Wire(session, number), Wire(session, number + 1)
                lives.append(asyncio.create_task(live_as_a_pair(*pair, rng, settling[-1])))
            await asyncio.wait_for(asyncio.gather(*(each.wait() for each in settling)), 120)
        reader = Wire(session, 0)
        await reader.connect()
        for name in LISTS:
            await reader.do(name)
        reader.received.clear()
        before = cpu_seconds(server)
        await asyncio.sleep(seconds)
        rates = {name: round(reader.received[name] / seconds) for name in LISTS}
        load = (cpu_seconds(server) - before) / seconds
        print(f"{online} online: {sum(rates.values())} B/s {rates}; server CPU {load:.0%}")
        assert not any(life.done() for life in lives), "A simulated player failed"
        for life in lives:
            life.cancel()


async def history(kind):
    busy, usual = player_id(0), player_id(7)
    paths = {
        "a request that does nothing": "me",
        "history, usual player": f"players/{usual}/games",
        "history, 10,000 games": f"players/{busy}/games",
        "the same, near its end": f"players/{busy}/games?before={10**12 + 1000}-222222",
        "the same, against one player": f"players/{busy}/games?against={usual}",
        "the same, of a game never played": f"players/{busy}/games?game=darts",
        "usual player against the busy one": f"players/{usual}/games?against={busy}",
        "leaderboard": "leaderboards/scrabble",
        "leaderboard, last page": f"leaderboards/scrabble?page={ACCOUNTS // 25 - 1}",
        "profile, usual player": f"players/{usual}",
        "profile, 10,000 games": f"players/{busy}",
        "search": "players?search=4321",
    }
    async with AsyncExitStack() as stack:
        location = postgres = None
        if kind == "postgres":
            postgres = Postgres(find_programs()).start()
            stack.callback(postgres.remove)
            location = postgres.new_database()
        rows = account_rows(ACCOUNTS) | finished_rows()
        server, session = await stack.enter_async_context(serving(rows, location))
        headers = {"Authorization": f"Bearer {usual}"}
        for label, path in paths.items():
            times, before = [], cpu_seconds(server, postgres)
            for _ in range(REQUESTS):
                began = time.perf_counter()
                async with session.get(f"/api/{path}", headers=headers) as response:
                    assert response.status == 200, await response.text()
                    await response.read()
                times.append(1000 * (time.perf_counter() - began))
            cpu = 1000 * (cpu_seconds(server, postgres) - before) / REQUESTS
            marks = quantiles(times, n=20)
            print(f"{label:34} median {marks[9]:6.1f}  p95 {marks[18]:6.1f}  CPU {cpu:5.1f} ms")


async def main(measure, option=None):
    if measure == "history":
        return await history(option)
    for online in (100, 5000):
        await traffic(online, int(option or 60))
    return None


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
