import asyncio

import orjson
import pytest

from tertulia.games.interface import Refusal
from tertulia.server.hosting.moderation import moderating
from tertulia.server.hosting.retention import DAY_MS
from tertulia.server.settings import Settings
from tests.harness import lobby, pica
from tests.harness.client import eventually
from tests.harness.stored import entries, execute
from tests.hosting.commands import one_line, succeeds


def host_of(server):
    return moderating(Settings(data=server.folder, database=server.database))


async def log_in(*login):
    return (await lobby.try_login(*login))[1]


async def test_closing_a_room_tells_its_players_on_every_node(nodes, pair):
    ana, beto = pair
    sala = await pica.start(ana, beto)

    async def tertulia(*arguments):
        return await succeeds(nodes[0].folder, *arguments, database=nodes[0].database)

    assert f"{sala}  pica-y-fija  playing  private  Ana, Beto\n" in await tertulia("rooms")
    assert await tertulia("close-room", sala.lower()) == f"Closed room {sala}.\n"
    for player in pair:
        await player.expect("closed", sala=sala, reason="host")
    assert not (await ana.try_move(sala, type="guess", digits="9876"))["ok"]
    with host_of(nodes[0]) as moderation:
        assert sala not in [room["sala"] for room in moderation.rooms()]
        for code, why in ((sala, "already ended"), ("ZZZZZZ", "no room"), ("?", "no room")):
            with pytest.raises(Refusal, match=why):
                moderation.close_room(code)


async def test_closing_a_busy_room_loses_no_accepted_move(nodes, pair):
    sala, accepted = await pica.start(*pair), 0

    def close():
        with host_of(nodes[0]) as moderation:
            moderation.close_room(sala)

    closing = asyncio.create_task(asyncio.to_thread(close))
    while (await pair[accepted % 2].try_move(sala, type="guess", digits="9876"))["ok"]:
        accepted += 1
        await asyncio.sleep(0.01)
    await closing
    kinds = [entry["kind"] for entry in entries(nodes[0].database, sala)]
    assert kinds[4:] == ["moved"] * accepted + ["closed"]


async def test_a_closed_room_leaves_the_lobby(nodes, pair):
    ana, beto = pair
    sala = (await ana.do("create", game="pica-y-fija", public=True))["sala"]

    async def listed(expected):
        rooms = (await beto.get("/api/lobby"))["rooms"]
        return any(room["sala"] == sala for room in rooms) == expected

    await eventually(lambda: listed(True))
    with host_of(nodes[0]) as moderation:
        moderation.close_room(sala)
    await eventually(lambda: listed(False))


async def test_a_ban_disconnects_and_can_be_lifted(nodes, connect):
    server, troll = nodes[0], await connect(nodes[1], "Troll")
    await lobby.register(troll, "Trölo")
    assert troll.id in await succeeds(server.folder, "ban", " TRÖLO", database=server.database)
    await eventually(lambda: not troll.socket.connected)
    assert (await troll.get("/api/me"))["player"] is None
    assert (await log_in(server, "Trölo"))["code"] == "banned"
    listed = await succeeds(server.folder, "players", "trölo", "--json", database=server.database)
    assert orjson.loads(listed)["banned"]

    with host_of(server) as moderation:
        moderation.set_banned(troll.id, False)
    await (await troll.connect()).do("create", game="pica-y-fija")


async def test_a_shared_name_bans_nobody(server, connect):
    twins = [await connect(server, "Gemela") for _ in range(2)]
    impostor = await connect(server, twins[0].id)
    assert "2 players are called" in await one_line(server.folder, "ban", "gemela")
    with host_of(server) as moderation:
        moderation.set_banned(twins[0].id, True)
        with pytest.raises(Refusal, match="No account"):
            moderation.reset_password(twins[1].id)
    known = [(await client.get("/api/me"))["player"] is not None for client in (*twins, impostor)]
    assert known == [False, True, True]


async def test_resetting_a_password_ends_every_login(nodes, connect):
    server, owner = nodes[0], await connect(nodes[1])
    await lobby.register(owner, "Olvidadiza")
    said = await succeeds(server.folder, "reset-password", "olvidadiza", database=server.database)
    await eventually(lambda: not owner.socket.connected)
    assert (await owner.get("/api/me"))["player"] is None
    assert (await log_in(server, "Olvidadiza"))["code"] == "wrong_login"
    assert (await log_in(server, "Olvidadiza", said.split()[-1]))["player"]["id"] == owner.id


async def test_a_command_on_a_mistyped_database_makes_none(tmp_path):
    assert "no Tertulia database" in await one_line(tmp_path, "ban", "Ana")
    assert not [*tmp_path.iterdir()]


async def test_only_games_that_ended_long_ago_are_deleted(start_server, connect, database):
    server = await start_server(database=database)
    ana, beto = await connect(server, "Ana"), await connect(server, "Beto")
    old, recent, running = [await pica.start(ana, beto, tiempoTurno=None) for _ in range(3)]
    for sala, days in ((old, 31), (recent, 29)):
        await ana.do("say", sala=sala, text="¡Suerte!")
        await ana.do("resign", sala=sala)
        for table, column in (("rooms", "code"), ("past_seats", "room")):
            age = f"UPDATE {table} SET finished_at = finished_at - :ms WHERE {column} = :sala"
            execute(database, age, ms=days * DAY_MS, sala=sala)

    # The first node still holds all three in memory, for its players.
    other = await start_server(database=database, keep_days=30)
    await eventually(lambda: "Deleted old games" in other.log)
    for table, column in (("entries", "room"), ("rooms", "code")):
        assert {*execute(database, f"SELECT {column} FROM {table}")} == {(recent,), (running,)}
    for table, room in (("messages", recent), ("past_seats", recent), ("current_seats", running)):
        assert execute(database, f"SELECT DISTINCT room FROM {table}") == [(room,)]

    async def forgotten():
        return (await ana.http("GET", f"/api/rooms/{old}"))[0] == 404

    await eventually(forgotten)
    await pica.guess(ana, running)
