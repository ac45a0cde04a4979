"""Keeps a sample of today's stored format: `.venv/bin/python -m tests.store.make_sample NAME`.

Run it for each release. A sample is a backup, beside what the server answered as it was made.
Once its release is out, a sample never changes.
"""

import asyncio
import gzip
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import orjson

from tests.games.scrabble.test_served import a_valid_play
from tests.harness import pica
from tests.harness.client import Client
from tests.harness.process import ServerProcess
from tests.harness.stored import skip_time
from tests.hosting.commands import succeeds

SAMPLES = Path(__file__).with_name("samples")
PASSWORD = "sample password"
OF_THE_MOMENT = {"remainingMs", "elapsedMs", "awayMs", "spectators"}


async def challenge(first, second, **terms):
    """A rated room, and its players by seat."""
    sent = await first.do("challenge", to=second.id, rated=True, tiempoTurno=None, **terms)
    sala = (await second.do("answer", challenge=sent["challenge"], accept=True))["sala"]
    return sala, (first, second)


async def play_pica_y_fija(server, ana, beto, guest):
    timed_out = await pica.start(ana, guest, tiempoTurno=600)
    skip_time(server.database, 601)
    await ana.expect("state", sala=timed_out, timedOut=[0])
    await pica.guess(guest, timed_out, pica.SECRETS[0])

    rated, players = await challenge(ana, beto, game="pica-y-fija")
    await pica.pick_secrets(ana, beto, rated)
    starter = (await ana.snapshot(rated))["toMove"][0]
    await pica.guess(players[starter], rated)
    await ana.do("say", sala=rated, text="¡Qué nervios! 🎯")
    await pica.guess(players[1 - starter], rated, pica.SECRETS[starter])
    await ana.do("rematch", sala=rated)
    rematch = (await beto.do("rematch", sala=rated))["next"]
    await ana.move(rematch, type="secret", digits="2468")

    running = await pica.start(ana, guest, tiempoTurno=None)
    await pica.guess(ana, running, "4675")
    return [timed_out, rated, rematch, running], (guest, running, "guess", {"digits": "0123"})


async def play_scrabble(ana, beto, guest):
    rng = Random(0)

    async def play(sala, players, language, turns):
        for _ in range(turns):
            if (room := await ana.snapshot(sala))["outcome"]:
                return
            player = players[room["toMove"][0]]
            view = (await player.snapshot(sala))["state"]
            if view["goingOut"] or (view["canChallenge"] and len(room["history"]) == 2):
                await player.move(sala, type="challenge")
            else:
                await player.move(sala, **a_valid_play(view, language, rng))

    rated, players = await challenge(ana, beto, game="scrabble", options={"challenge": "five"})
    await play(rated, players, "en", 500)
    running = await pica.seat(ana, guest, game="scrabble", options={"language": "es"})
    rack = (await ana.snapshot(running))["state"]["rack"]
    await ana.move(running, type="exchange", tiles=rack[:3])
    await play(running, (ana, guest), "es", 5)
    return [rated, running], (ana, running, "pass", {})


async def play_darts(ana, guest):
    shared = [{"kind": "me", "name": "Ana"}, {"kind": "me", "name": "Abuela"}]
    made = await ana.do("create", game="darts", options={"mode": "x01"}, seats=shared, first=0)
    for total in (180, 26, 180, 45):
        await ana.move(made["sala"], type="visit", total=total)
    for bed in ("T20", "T19", "D12"):
        await ana.move(made["sala"], type="dart", bed=bed)

    seats = [{"kind": "me"}, {"kind": "bot", "level": 60}]
    bot = (await guest.do("create", game="darts", seats=seats, first=1))["sala"]
    await guest.expect("turn", sala=bot, yourTurn=True)
    await guest.do("resign", sala=bot)

    running = await pica.seat(ana, guest, game="darts", options={"mode": "cricket"}, public=True)
    for move in ({"bed": "T20"}, {"bed": "S5"}, {"type": "undo"}, {"bed": "D25"}):
        await ana.move(running, **{"type": "dart", **move})
    return [made["sala"], bot, running], (ana, running, "dart", {"bed": "T19"})


def lasting(answer):
    if isinstance(answer, dict):
        return {key: lasting(value) for key, value in answer.items() if key not in OF_THE_MOMENT}
    return [*map(lasting, answer)] if isinstance(answer, list) else answer


async def fill(server, ana, beto, guest):
    for player in (ana, beto):
        account = {"name": player.player["name"], "password": PASSWORD}
        assert (await player.http("POST", "/api/accounts", json=account))[0] == 200
    played = [
        await play_pica_y_fija(server, ana, beto, guest),
        await play_scrabble(ana, beto, guest),
        await play_darts(ana, guest),
    ]
    waiting, closed = [(await beto.do("create", game="scrabble"))["sala"] for _ in range(2)]
    await beto.do("leave", sala=closed)
    await beto.http("PUT", f"/api/me/blocks/{guest.id}")
    for player in (ana, beto, guest):
        await player.close()

    rooms = [waiting, closed, *(sala for rooms, _ in played for sala in rooms)]
    asked = [(p, f"/api/rooms/{sala}") for sala in rooms for p in (ana, guest, Client(server.url))]
    asked += [(beto, f"/api/rooms/{sala}/{part}") for sala in rooms for part in ("chat", "ratings")]
    asked += [(beto, f"/api/players/{ana.id}"), (ana, f"/api/players/{ana.id}/games")]
    asked += [(beto, "/api/me/blocks"), (beto, "/api/leaderboards/scrabble")]
    return {
        "login": {"name": "Ana María", "password": PASSWORD},
        "answers": [(p.token, path, lasting(await p.get(path))) for p, path in asked],
        "next_moves": [(p.token, sala, {"type": t, **f}) for _, (p, sala, t, f) in played],
    }


async def main(name):
    with TemporaryDirectory() as folder:
        server = await ServerProcess(folder).start()
        players = [Client(server.url) for _ in range(3)]
        try:
            for player, called in zip(players, ("Ana María", "Beto", "陽子"), strict=True):
                await (await player.become_guest(called)).connect()
            expected = await fill(server, *players)
            await succeeds(folder, "backup", SAMPLES / f"{name}.zip")
        finally:
            await asyncio.gather(*(player.close() for player in players))
            await server.stop()
    (SAMPLES / f"{name}.json.gz").write_bytes(gzip.compress(orjson.dumps(expected), mtime=0))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
