"""The default limits: firm against one flood, and roomy for thirty people behind one address."""

import asyncio
from contextlib import AsyncExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tertulia.server import limits
from tests.conftest import running_servers
from tests.harness import pica
from tests.harness.client import Client
from tests.harness.raw import RawSocket


@pytest.fixture(scope="module")
async def guarded(tmp_path_factory):
    async with running_servers() as start:
        yield await start(tmp_path_factory.mktemp("guarded"), rate_limits="on")


def via(address):
    """Loopback is a trusted proxy, so this header gives each test an address of its own."""
    return {"X-Forwarded-For": address}


async def add_guests(server, count, address):
    client = Client(server.url)
    return [
        await client.http("POST", "/api/guests", via(address(n)), json={"name": "Guest"})
        for n in range(count)
    ]


async def test_thirty_people_behind_one_address_all_play(guarded, connect):
    async def play():
        ana, beto = await connect(guarded), await connect(guarded)
        for player in (ana, beto):
            assert await player.refused("join", sala="typo") == "not_found"
            await connect(guarded, as_=player)
        for _ in range(5):
            await pica.guess(ana, await pica.start(ana, beto), pica.SECRETS[1])
        return len(ana.received("finished"))

    assert await asyncio.gather(*(play() for _ in range(15))) == [5] * 15


async def test_new_guests_are_limited_by_address(guarded):
    answers = await add_guests(guarded, 125, lambda n: f"2001:db8::{n + 1:x}")
    assert {status for status, _ in answers[:120]} == {200}
    assert (answers[-1][0], answers[-1][1]["code"]) == (429, "rate_limited")
    assert (await add_guests(guarded, 1, lambda _: "2001:db8:1::1"))[0][0] == 200


async def test_only_a_trusted_proxy_may_name_the_address(start_server):
    server = await start_server(rate_limits="on", trusted_proxies="192.0.2.1")
    assert (await add_guests(server, 125, lambda n: f"198.51.100.{n}"))[-1][0] == 429


async def test_guessing_at_codes_shuts_out_all_but_ones_own_rooms(guarded, connect):
    ana, beto, guesser = [await connect(guarded, headers=via("192.0.2.7")) for _ in range(3)]
    sala = await pica.start(ana, beto)
    codes = [await guesser.refused("watch", sala="AAAAAA") for _ in range(65)]
    assert (codes[0], codes[59], codes[-1]) == ("not_found", "not_found", "rate_limited")
    assert await guesser.refused("watch", sala=sala) == "rate_limited"
    assert (await guesser.http("GET", f"/api/rooms/{sala}", via("192.0.2.7")))[0] == 429
    await ana.do("join", sala=sala)


async def test_a_player_has_a_bounded_number_of_unfinished_rooms(guarded, connect):
    ana = await connect(guarded, headers=via("192.0.2.8"))
    for _ in range(limits.UNFINISHED_ROOMS_PER_PLAYER):
        sala = (await ana.do("create", game="pica-y-fija"))["sala"]
    assert await ana.refused("create", game="pica-y-fija") == "too_many_rooms"
    await ana.do("leave", sala=sala)
    await ana.do("create", game="pica-y-fija")


async def test_a_flood_is_refused_and_then_cut_off(guarded, connect):
    ana, beto, flooder = [await connect(guarded, headers=via("192.0.2.9")) for _ in range(3)]
    sala = await pica.start(ana, beto)
    async with RawSocket(flooder) as raw:
        for number in range(1000):
            await raw.wire.send(f'42{number}["pasarTurnoPorTiempo"]')
        await raw.until("43999[")
        assert "rate_limited" in str(raw.frames)
        with pytest.raises(ConnectionClosed):
            for _ in range(20_000):
                await raw.wire.send('42["pasarTurnoPorTiempo"]')
            await raw.until("never")
    await pica.guess(ana, sala)


async def test_connections_are_limited_by_address_and_given_back(guarded):
    def transport():
        return RawSocket(Client(guarded.url), join=False, additional_headers=via("192.0.2.10"))

    async with AsyncExitStack() as sockets:
        for _ in range(limits.CONNECTIONS_PER_ADDRESS):
            last = await sockets.enter_async_context(transport())
        with pytest.raises(InvalidStatus):
            await sockets.enter_async_context(transport())
        await last.wire.send("1")
        assert await last.closed()
        await sockets.enter_async_context(transport())
