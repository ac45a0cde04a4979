import asyncio

from tests.harness import lobby, pica, stored

CHANGES = "SELECT player, number, before, after FROM rating_changes ORDER BY player, number"


async def test_a_rated_game_and_its_rematch_move_both_ratings(members):
    ana, beto = members
    await lobby.beat(ana, beto)
    assert await lobby.rating(ana, ana) is None

    sala = await lobby.beat(ana, beto, rated=True)
    # Two newcomers: 250² + 8² over √(2·(250² + 8²) + 2·123²), times the surprise of ½.
    won, lost = (await beto.get(f"/api/rooms/{sala}/ratings"))["changes"]
    assert (won, lost) == ({"before": 1500, "after": 1579}, {"before": 1500, "after": 1421})
    assert await lobby.rating(ana, ana, "darts") is None

    await ana.do("rematch", sala=sala)
    rematch = (await beto.do("rematch", sala=sala))["next"]
    await ana.do("resign", sala=rematch)
    chart = (await lobby.profile(ana, beto))["chart"]
    assert [(point["sala"], point["before"]) for point in chart] == [(sala, 1500), (rematch, 1421)]
    assert chart[-1]["after"] == await lobby.rating(ana, beto) > 1500
    latest = (await beto.get(f"/api/players/{beto.id}/games"))["rooms"][0]
    assert (latest["result"], latest["rating"]["after"]) == ("win", chart[-1]["after"])
    assert (await lobby.profile(ana, beto))["versus"] == {"wins": 2, "losses": 1, "draws": 0}


async def test_games_that_end_together_each_count_once(members):
    ana, beto = members
    rooms = [await lobby.meet(ana, beto, rated=True) for _ in range(6)]
    await asyncio.gather(*(p.call("resign", sala=sala) for sala in rooms for p in members))
    for player in members:
        chart = (await lobby.profile(player, player))["chart"]
        assert sorted(point["sala"] for point in chart) == sorted(rooms)
        assert [p["before"] for p in chart] == [1500] + [p["after"] for p in chart[:-1]]


async def test_a_crash_as_games_end_rates_each_exactly_once(start_server, database, connect):
    server = await start_server(database=database)
    ana, beto = [await lobby.register(await connect(server, name)) for name in ("Ana", "Beto")]
    rooms = [await lobby.meet(ana, beto, rated=True, tiempoTurno=None) for _ in range(20)]
    for sala in rooms:
        await beto.socket.emit("resign", {"sala": sala})
    await beto.expect("finished", sala=rooms[2])
    await server.kill()
    ended = stored.execute(database, "SELECT code FROM rooms WHERE status = 'finished'")
    assert len(stored.execute(database, CHANGES)) == 2 * len(ended) >= 6

    await server.start()
    await beto.connect()
    for sala in rooms:
        await beto.call("resign", sala=sala)
    numbers = [number for _, number, *_ in stored.execute(database, CHANGES)]
    assert numbers == [*range(1, 21)] * 2
    board = await beto.get("/api/leaderboards/pica-y-fija")
    assert [(p["rank"], p["player"], p["games"], p["provisional"]) for p in board["players"]] == [
        (1, ana.player, 20, False),
        (2, beto.player, 20, False),
    ]
    assert (await beto.get("/api/leaderboards/pica-y-fija?page=1"))["players"] == []


async def test_a_draw_between_equals_changes_nothing(members):
    ana, beto = members
    sala = await lobby.meet(ana, beto, rated=True, options={"lastChance": True})
    await pica.pick_secrets(ana, beto, sala)
    first = (await ana.expect("turn"))["jugadorId"]
    for seat in (first, 1 - first):
        await pica.guess(members[seat], sala, pica.SECRETS[1 - seat])
    profile = await lobby.profile(ana, beto)
    assert profile["record"] == profile["versus"] == {"wins": 0, "losses": 0, "draws": 1}
    assert (profile["chart"][0]["after"], profile["career"]["fewestGuesses"]) == (1500, 1)
