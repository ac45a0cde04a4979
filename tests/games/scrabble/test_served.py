"""Scrabble through a real server and the real command line."""

import json
from random import Random

import pytest

from tertulia.games.scrabble.board import EMPTY
from tertulia.games.scrabble.facts import placed_tiles
from tertulia.games.scrabble.inputs import Options
from tertulia.games.scrabble.state import initial
from tertulia.games.scrabble.tiles import codes_of
from tests.games.scrabble.kit import find_play
from tests.games.scrabble.test_gcg import SAMPLE
from tests.harness.process import run_command
from tests.harness.stored import skip_time


async def seat(players, **settings):
    seats = [{"kind": "me"}] + [{"kind": "open"}] * (len(players) - 1)
    made = await players[0].do("create", game="scrabble", first=0, seats=seats, **settings)
    for player in players[1:]:
        await player.do("join", sala=made["sala"])
    return made["sala"]


def a_valid_play(view, language, rng):
    squares = [square for row in view["board"] for square in row]
    board = codes_of(square["letter"] if square else EMPTY for square in squares)
    state = initial(Options(language=language), 1, 0)._replace(board=board)
    for _ in range(20):
        if placement := find_play(state, codes_of(view["rack"]), rng):
            return {"type": "play", "tiles": placed_tiles(placement)}
    return {"type": "pass"}


async def two_tiles(player, sala):
    rack = (await player.snapshot(sala))["state"]["rack"]
    letters = [tile for tile in rack if tile != "?"][:2]
    return [{"row": 7, "col": 7 + i, "letter": letter} for i, letter in enumerate(letters)]


@pytest.mark.parametrize(("language", "challenge", "seats"), [("en", "void", 2), ("es", "five", 4)])
async def test_a_whole_game_and_its_record(server, connect, language, challenge, seats):
    players = [await connect(server, name) for name in ("Ana María", "Beto", "Cy", "Di")[:seats]]
    watcher, rng = await connect(server), Random(0)
    sala = await seat(players, options={"language": language, "challenge": challenge})
    await watcher.do("watch", sala=sala)
    await players[0].move(
        sala, type="exchange", tiles=(await players[0].snapshot(sala))["state"]["rack"]
    )
    assert "tiles" in await players[0].expect("result", type="exchange")
    for other in (players[1], watcher):
        assert "tiles" not in await other.expect("result", type="exchange", count=7)
    assert (await watcher.http("GET", f"/api/rooms/{sala}/record"))[1]["code"] == "not_finished"

    while (room := await watcher.snapshot(sala))["status"] == "playing":
        player = players[room["toMove"][0]]
        view = (await player.snapshot(sala))["state"]
        if view["goingOut"] or (view["canChallenge"] and rng.random() < 0.2):
            await player.move(sala, type="challenge")
        else:
            await player.move(sala, **a_valid_play(view, language, rng))

    await watcher.expect("finished", reason=room["outcome"]["reason"])
    for event, body in watcher.events:
        if (state := body.get("state")) and body["seq"] < room["seq"]:
            assert state["rack"] is None and "racks" not in state, event
    text = await watcher.get(f"/api/rooms/{sala}/record")
    status, record = await watcher.http("POST", "/api/games/scrabble/record", data=text.encode())
    assert (status, record["totals"], record["mismatches"]) == (200, room["state"]["scores"], [])
    assert (record["players"][0], record["language"]) == ("Ana María", language)
    assert [move["tiles"] for move in record["moves"] if move["type"] == "play"] == [
        result["tiles"] for result in room["history"] if result["type"] == "play"
    ]


async def test_refusals_carry_their_details(server, connect):
    ana = await connect(server)
    sala = await seat([ana])
    first, second = await two_tiles(ana, sala)
    tiles = [first, {**second, "col": 9}]
    for answer in (
        await ana.try_move(sala, type="play", tiles=tiles),
        await ana.call("ask", sala=sala, question={"type": "preview", "tiles": tiles}),
    ):
        assert (answer["code"], answer["row"], answer["col"]) == ("gap", 7, 8)
    assert await ana.refused("ask", sala=sala, question={"type": "word"}) == "bad_request"
    status, body = await ana.http("POST", "/api/games/scrabble/record", data=b"\n>a: 1A AB +4")
    assert (status // 100, body["code"], body["line"]) == (4, "bad_record", 2)


async def test_a_reset_empties_the_history(server, connect):
    ana = await connect(server)
    sala = await seat([ana], options={"challenge": "single"})
    await ana.move(sala, type="exchange", tiles=(await ana.snapshot(sala))["state"]["rack"][:1])
    await ana.move(sala, type="play", tiles=await two_tiles(ana, sala))
    await ana.move(sala, type="reset")
    assert (await ana.expect("state", undone=2))["state"]["bag"] == 93
    assert (await ana.snapshot(sala))["history"] == []


async def test_the_turn_timer_and_the_game_clock(start_server, connect):
    server = await start_server()
    ana, beto = await connect(server), await connect(server)
    slow = await seat([ana, beto], tiempoTurno=3 * 86_400)
    timed = await seat([ana, beto], options={"clockSeconds": 60})
    await ana.move(timed, type="pass")
    clocks = (await beto.expect("result", sala=timed))["state"]["clocks"]
    assert clocks[0] <= clocks[1] == 60_000
    await server.stop()
    skip_time(server.database, 3 * 86_400 + 1)
    await server.start()
    await (await ana.connect()).do("join", sala=slow)
    await ana.expect("turn", sala=slow, jugadorId=1)
    assert (await ana.snapshot(slow))["state"]["moves"][0]["type"] == "timeout"
    await ana.do("join", sala=timed)
    await ana.call("pasarTurnoPorTiempo")
    assert (await ana.snapshot(timed))["outcome"] == {"winners": [0], "reason": "overtime"}


async def test_a_host_adds_and_removes_a_list(start_server, connect, tmp_path):
    server = await start_server()
    ana = await connect(server)
    options = {"language": "es", "wordList": "mi-lexico"}
    assert await ana.refused("create", game="scrabble", options=options) == "word_list_missing"
    file = tmp_path / "Mi Léxico.txt"
    file.write_text("Ñandú ave\r\nxyzzy\r\nkiwi\r\n", "utf-8")
    added = run_command(server.folder, "words", "add", file, "--language", "es")
    assert added.stdout.splitlines() == [
        "Added mi-lexico (es): 2 words.",
        "Lines with no word of 2 to 15 tiles: 1, such as 'kiwi'.",
    ]
    again = run_command(server.folder, "words", "add", file, "--language", "es")
    assert again.returncode == 1 and "--replace" in again.stderr
    listed = run_command(server.folder, "words", "list", "--json").stdout.splitlines()
    assert json.loads(listed[-1]) == {"language": "es", "name": "mi-lexico", "words": 2}
    about = (await ana.get("/api/games"))["scrabble"]["about"]
    assert about["languages"]["es"]["wordLists"] == ["standard", "mi-lexico"]

    sala = await seat([ana], options=options)
    for word, valid in (("xyzzy", True), ("casa", False)):
        asked = await ana.do("ask", sala=sala, question={"type": "word", "word": word})
        assert asked["answer"]["valid"] is valid

    removed = run_command(server.folder, "words", "remove", "mi-lexico", "--language", "es")
    assert removed.returncode == 0
    await server.restart()
    await (await ana.connect()).do("join", sala=sala)
    question = {"type": "word", "word": "xyzzy"}
    assert await ana.refused("ask", sala=sala, question=question) == "word_list_missing"
    await ana.do("resign", sala=sala)
    assert "#lexicon mi-lexico" in await ana.get(f"/api/rooms/{sala}/record")


def test_the_review_command(tmp_path):
    good, broken, missing = (tmp_path / name for name in ("good.gcg", "broken.gcg", "none.gcg"))
    good.write_text(SAMPLE.replace("+8 8", "+9 8"), "utf-8")
    broken.write_text(">a: 8H CAT")
    run = run_command(tmp_path, "review", broken, good, missing, "--scores-only", "--json")
    first, second, third = map(json.loads, run.stdout.splitlines())
    assert run.returncode == 1
    assert first["file"] == str(broken) and first["error"].startswith("Line 1: ")
    assert third == {
        "file": str(missing),
        "error": "Cannot read the file: No such file or directory.",
    }
    assert len(second.pop("mismatches")) == 1
    assert second == {"file": str(good), "plays": [8, 21, 17], "totals": [1, 19]}

    run = run_command(tmp_path, "review", good, "--scores-only", "--boards")
    lines = [" ".join(line.split()) for line in run.stdout.splitlines()]
    assert run.returncode == 0
    assert "Inés Peña ACT?EIO 8H CAt +9 8 worth 8 (line 3)" in lines
    assert lines.count("8 . . . . . . . C A t . . . . .") == 4
    assert "Totals: Inés Peña 1, Bo 19" in lines
