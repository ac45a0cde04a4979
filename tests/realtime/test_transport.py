"""Ways in which Socket.IO's libraries go wrong when left to their defaults."""

import asyncio
import json
import socket
from urllib.parse import urlsplit

import pytest
from socketio.exceptions import ConnectionError as CannotConnect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tertulia.server.limits import MAX_COMMAND_BYTES, MAX_MESSAGE_BYTES
from tertulia.server.realtime.transport import Server
from tests.harness import pica
from tests.harness.client import Client
from tests.harness.raw import RawSocket

POLL = "/socket.io/?EIO=4&transport=polling"


async def open_poll(client):
    return f"{POLL}&sid={json.loads((await client.get(POLL))[1:])['sid']}"


@pytest.mark.parametrize("name", ["connect", "disconnect", "message", "*", "", "_run"])
async def test_an_event_with_a_reserved_name_runs_no_handler(server, connect, name):
    ana = await connect(server)
    async with RawSocket(ana) as raw:
        assert (await raw.call(name, {"token": "x"}))["code"] == "unknown_command"
        assert (await raw.call("create", {"game": "pica-y-fija"}))["ok"]


async def test_events_reach_only_the_rooms_connections(server, connect):
    ana, beto, bystander = [await connect(server) for _ in range(3)]
    sala = await pica.start(ana, beto)
    for player in (ana, beto):
        await player.do("unwatch", sala=sala)
    heard = len(beto.events)
    await pica.guess(ana, sala, "4567")
    for client in (beto, bystander):
        await client.do("pasarTurnoPorTiempo")
    assert len(beto.events) == heard
    assert sala not in str(bystander.events)


@pytest.mark.parametrize(
    "text",
    [
        '["join"]',
        '["join",1,2]',
        '["join",[]]',
        '["join","ABCDEF"]',
        '["join",{"sala":7}]',
        '["join",{"sala":"ABCDEF","extra":1}]',
        '["join",{"sala":"\\ud800"}]',
        '["join",{"sala":NaN}]',
        '["join",{',
        "[]",
        "[7]",
        "{}",
        "",
        "[" * 5000 + "]" * 5000,
    ],
    ids=lambda text: text[:30],
)
async def test_a_malformed_command_is_answered(server, connect, text):
    async with RawSocket(await connect(server)) as raw:
        assert (await raw.call_text(text))["code"] == "bad_request"


@pytest.mark.parametrize("auth", ["", "{}", '{"token":7}', '{"token":"wrong"}', "[1]", '"x"'])
async def test_a_stranger_is_refused_and_cannot_send_commands(server, auth):
    async with RawSocket(Client(server.url), join=False) as raw:
        await raw.wire.send(f"40{auth}")
        assert json.loads((await raw.until("44"))[2:])["data"]["code"] == "unauthorized"
        await raw.wire.send('421["create",{"game":"pica-y-fija"}]')
        await raw.wire.send("40")
        await raw.until("44")
        assert not any(frame.startswith(("42", "43")) for frame in raw.frames)


async def test_a_client_that_leaves_touches_only_its_own_entries():
    class NeverScanned(dict):
        def copy(self):
            raise AssertionError("Every room was scanned")

        items = values = __iter__ = copy

    clients = Server(lambda _: None, lambda _: None).manager
    clients.rooms["/"] = NeverScanned()
    sids = [await clients.pre_connect(f"transport{number}", "/") for number in range(3)]
    await clients.connect(sids[0], "/")
    for sid in sids:
        clients.pre_disconnect(sid, "/")
        await clients.disconnect(sid, "/")
    assert not clients.rooms
    assert not any([*clients.pending_connect.values(), *clients.pending_disconnect.values()])


@pytest.mark.parametrize("transport", ["websocket", "polling"])
async def test_one_clients_commands_keep_their_order(server, connect, transport):
    ana = await connect(server, transports=[transport])
    beto = await connect(server)
    sala = await pica.seat(ana, beto)
    await beto.move(sala, type="secret", digits="4567")
    moves = [{"type": "secret", "digits": "0123"}, {"type": "guess", "digits": "4567"}]
    for number, move in enumerate(moves):
        await ana.socket.emit("move", {"sala": sala, "id": str(number), "move": move})
    assert await ana.refused("resign", sala=sala) == "game_over"
    assert (await ana.expect("finished"))["winners"] == [0]


async def test_a_client_that_never_reads_is_dropped(server, connect):
    ana, beto = await connect(server), await connect(server)
    sala = await pica.start(ana, beto, tiempoTurno=None)
    for player in (ana, beto) * 150:
        await pica.guess(player, sala)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", urlsplit(server.url).port))
    async with RawSocket(await connect(server), sock=narrow) as deaf:
        await deaf.call("watch", {"sala": sala})
        await ana.expect("presence", spectators=1)
        deaf.wire.transport.pause_reading()
        for _ in range(450):
            await deaf.wire.send(f'42["watch",{{"sala":"{sala}"}}]')
        # Answering pings blindly leaves the unread bytes as the only ground for dropping it.
        gone = asyncio.create_task(ana.expect("presence", spectators=0))
        while not gone.done():
            try:
                await deaf.wire.send("3")
            except ConnectionClosed:
                break
            await asyncio.sleep(0.5)
        await gone
    await pica.guess(ana, sala)


async def test_silent_transports_are_closed(server, connect):
    ana, beto = await connect(server), await connect(server)
    sala = await pica.start(ana, beto)
    await beto.close()
    poll = await open_poll(ana)
    async with (
        RawSocket(ana, join=False) as never_joins,
        RawSocket(ana) as left_the_namespace,
        RawSocket(beto) as dead_phone,
    ):
        await left_the_namespace.wire.send("41")
        await dead_phone.call("join", {"sala": sala})
        assert dead_phone.handshake["pingInterval"] + dead_phone.handshake["pingTimeout"] <= 20_000
        sockets = (never_joins, left_the_namespace, dead_phone)
        assert await asyncio.gather(*(raw.closed() for raw in sockets)) == [True] * 3
    assert (await ana.http("GET", poll))[0] == 400
    assert (await ana.snapshot(sala))["awayMs"][1] is not None
    await pica.guess(ana, sala)


async def test_large_messages_are_refused(server, connect):
    ana = await connect(server)
    async with RawSocket(ana) as raw:
        assert (await raw.call("join", {"sala": "x" * MAX_COMMAND_BYTES}))["code"] == "too_large"
        await raw.wire.send(f'42["{"x" * MAX_MESSAGE_BYTES}"]')
        assert await raw.closed()
        assert raw.wire.close_code == 1009
    poll = await open_poll(ana)
    assert (await ana.http("POST", poll, data="4" * (MAX_MESSAGE_BYTES + 1)))[0] == 400


@pytest.mark.parametrize("garbage", ["", "x", "9", "4", "4x", "40{", "40/other,", "43", b"\xff"])
async def test_garbage_harms_only_its_sender(server, connect, garbage):
    ana = await connect(server)
    async with RawSocket(ana) as raw:
        await raw.wire.send(garbage)
    assert (await ana.http("POST", await open_poll(ana), data=garbage))[0] in (200, 400)
    await ana.do("pasarTurnoPorTiempo")
    assert "Traceback" not in server.log


@pytest.mark.parametrize(
    ("headers", "welcome"),
    [
        ({"Origin": "http://{host}"}, True),
        ({"Origin": "https://{host}"}, True),
        ({"Origin": "https://games.example", "X-Forwarded-Host": "games.example"}, True),
        ({"Origin": "https://other.example"}, False),
        ({"Origin": "http://127.0.0.1:1"}, False),
        ({"Origin": "null"}, False),
        ({"Sec-Fetch-Site": "cross-site"}, False),
    ],
)
async def test_another_sites_page_cannot_act_as_a_player(server, connect, headers, welcome):
    ana = await connect(server)
    headers = {name: v.format(host=urlsplit(server.url).netloc) for name, v in headers.items()}
    expected = 200 if welcome else 403
    assert (await ana.http("GET", POLL, headers))[0] == expected
    assert (await ana.http("PATCH", "/api/me", headers, json={"name": "Eva"}))[0] == expected
    try:
        async with RawSocket(ana, additional_headers=headers):
            assert welcome
    except InvalidStatus:
        assert not welcome


async def test_the_cookie_alone_identifies_a_connection(server, connect):
    ana = await connect(server)
    browser = await Client(server.url).connect(headers={"Cookie": f"tertulia={ana.token}"})
    await browser.do("create", game="pica-y-fija")
    assert (await browser.expect("waiting"))["players"][0]["id"] == ana.id
    await browser.close()
    with pytest.raises(CannotConnect):
        await browser.connect()
    await browser.close()


async def test_one_base_path_serves_the_page_its_files_and_the_socket(start_server, connect):
    server = await start_server(base_path="games/")
    assert server.url.endswith("/games")
    ana, beto = await connect(server, transports=["polling"]), await connect(server)
    page = await ana.get(f"/r/{await pica.start(ana, beto)}")
    assert '<base href="/games/"' in page
    version = (await ana.expect("hello"))["version"]
    assert f"static/{version}/main.js" in page
    assert "import" in await ana.get(f"/static/{version}/main.js")


async def test_an_idle_poll_does_not_hold_up_a_clean_stop(start_server, connect):
    server = await start_server()
    ana = await connect(server)
    waiting = asyncio.create_task(ana.http("GET", await open_poll(ana)))
    await asyncio.sleep(0.3)
    assert await server.stop() == 0
    assert await waiting == (200, "1")
    assert "graceful" not in server.log


async def test_stopping_with_commands_still_queued_logs_no_error(start_server, connect):
    server = await start_server()
    async with RawSocket(await connect(server)) as raw:
        sala = (await raw.call("create", {"game": "darts", "seats": [{"kind": "me"}]}))["sala"]
        for number in range(450):
            move = {"sala": sala, "id": str(number), "move": {"type": "dart", "bed": "MISS"}}
            await raw.wire.send(f"42{number + 10}{json.dumps(['move', move])}")
        assert await server.stop() == 0
    assert "Stopped" in server.log.splitlines()[-1]
