"""Presence, lists of games, and what a private room keeps to itself."""

import json

from tests.harness import lobby, pica
from tests.harness.client import eventually


async def shown(viewer, player, **fields):
    """Waits until the latest `people` event, searched for `player`, shows these fields."""
    await viewer.do("people", search=player.player["name"])

    def line():
        lines = viewer.received("people")[-1]["players"]
        return next((each for each in lines if fields.items() <= each.items()), None)

    return await eventually(line)


async def watchable(viewer):
    codes, page = [], 0
    while True:
        await viewer.do("live", page=page)
        latest = viewer.received("live")[-1]
        codes += [room["sala"] for room in latest["rooms"]]
        if not latest["more"]:
            return codes
        page += 1


async def test_presence_follows_a_player_live(members, nodes, connect):
    ana, beto = members
    await shown(beto, ana, id=ana.id, account=True, status="online")
    await ana.do("away")
    await shown(beto, ana, status="away")
    phone = await connect(nodes[1], as_=ana)
    await shown(beto, ana, status="online")
    sala = await lobby.meet(phone, beto, game="darts", public=True)
    await shown(beto, ana, status="playing", room={"sala": sala, "game": "darts"})
    assert sala in await watchable(beto)
    for device in (ana, phone):
        await device.close()
    await beto.expect("people", players=[])

    async def found_offline():
        (found,) = (await beto.get(f"/api/players?search={ana.player['name'].upper()}"))["players"]
        return (found["id"], found["status"]) == (ana.id, "offline")

    await eventually(found_offline)


async def test_an_unlisted_connection_watches_without_counting_as_online(server, connect):
    ana, beto = await connect(server, "Ana"), await connect(server, lobby.unique("Beto"))
    sala = await pica.start(ana, beto)
    screen = await connect(server, as_=beto, auth={"listed": False})
    await screen.do("watch", sala=sala)
    await beto.do("away")
    await shown(ana, beto, status="away")
    await beto.close()
    await ana.expect("people", players=[])
    await ana.do("resign", sala=sala)
    await screen.expect("finished", sala=sala)


async def test_people_come_in_pages_and_a_search_is_plain_text(server, connect):
    family = lobby.unique("Núñez")
    crowd = [await connect(server, f"{n:02} {family}") for n in range(17)]
    member = await lobby.register(await connect(server), f"Z {family}")
    pages = []
    for page in (0, 1):
        await member.do("people", search=family.replace("úñ", "UN"), page=page)
        pages.append(member.received("people")[-1])
    assert [(len(page["players"]), page["more"]) for page in pages] == [(15, True), (3, False)]
    assert [p["id"] for page in pages for p in page["players"]] == [c.id for c in (member, *crowd)]
    assert (await member.get("/api/players?search=%25%00_"))["players"] == []
    assert await member.refused("people", page=-1) == "bad_request"


async def test_a_private_room_is_known_to_its_players_alone(members, nodes, connect):
    ana, beto = members
    caro = await connect(nodes[0], "Caro")
    ended = await lobby.beat(ana, beto, rated=True)
    running = await lobby.meet(ana, beto)
    public = await lobby.beat(beto, ana, rated=True, public=True)
    await shown(caro, ana, status="playing", room=None)
    await watchable(caro)
    await caro.do("lobby")
    paths = ["me/games", "me/data", "lobby", "leaderboards/pica-y-fija"]
    paths += [f"players?search={ana.player['name']}", f"players/{ana.id}"]
    paths += [f"players/{ana.id}/games", f"players/{ana.id}/games?against={beto.id}"]
    seen = json.dumps([caro.events, [await caro.get(f"/api/{path}") for path in paths]])
    assert (public in seen, ended in seen, running in seen) == (True, False, False)
    profile = await lobby.profile(caro, ana)
    assert (profile["record"], len(profile["chart"])) == ({"wins": 0, "losses": 1, "draws": 0}, 1)
    assert await lobby.history(beto, ana) == await lobby.history(ana, ana) == [public, ended]


async def test_my_games_put_my_turn_first(pair):
    ana, beto = pair
    waiting = (await ana.do("create", game="darts"))["sala"]
    theirs = await pica.seat(beto, ana, game="darts")
    untimed = await pica.seat(ana, beto, game="darts")
    pressing = await pica.start(ana, beto)
    mine = await ana.get("/api/me/games")
    assert [room["sala"] for room in mine["rooms"]] == [pressing, untimed, theirs, waiting]
    assert (mine["yourTurn"], [room["yourTurn"] for room in mine["rooms"]].count(True)) == (2, 2)


async def test_a_player_elsewhere_is_called_to_their_turn(server, connect):
    ana, beto = await connect(server, "Ana"), await connect(server, "Beto")
    sala = await pica.start(ana, beto)
    await beto.do("unwatch", sala=sala)
    seq = await pica.guess(ana, sala)
    assert await beto.expect("yourTurn") == {"sala": sala, "seq": seq, "game": "pica-y-fija"}
    await pica.guess(beto, sala)
    assert not ana.received("yourTurn")


async def test_history_is_paged_and_filtered(pair, nodes, connect):
    ana, beto = pair
    caro = await connect(nodes[0], "Caro")
    played = [await lobby.beat(ana, caro, game="darts")]
    for _ in range(22):
        played.append(await pica.seat(ana, beto))
        await ana.do("resign", sala=played[-1])
    await ana.do("leave", sala=(await ana.do("create", game="darts"))["sala"])
    first = await ana.get(f"/api/players/{ana.id}/games")
    rest = await lobby.history(ana, ana, f"before={first['next']}")
    assert [room["sala"] for room in first["rooms"]] + rest == played[::-1]
    for query in ("game=darts", f"against={caro.id}"):
        assert await lobby.history(ana, ana, query) == played[:1]
    for query in ("before=soon", "game=chess", "against=%00"):
        assert (await ana.http("GET", f"/api/players/{ana.id}/games?{query}"))[0] in (400, 404)
