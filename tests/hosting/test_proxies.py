import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser import pica
from tests.browser.driving import OUTAGE, open_room
from tests.conftest import running_servers
from tests.harness.pica import SECRETS
from tests.harness.proxies import DEPLOY, caddy, nginx, running_proxy

# Chromium lets a page, but not its service worker, overlook an unknown certificate.
TRUSTING = {"ignore_https_errors": True, "service_workers": "block"}
NO_WEBSOCKET = """WebSocket = class extends WebSocket {
    constructor(url) { super(url.replace("socket.io", "blocked")); }
}"""
each_proxy = pytest.mark.parametrize("program", [caddy, nginx])


@pytest.fixture(scope="module")
async def by_base(tmp_path_factory):
    async with running_servers() as start:
        yield {
            base: await start(tmp_path_factory.mktemp("proxied"), base_path=base, rate_limits="on")
            for base in ("", "/club/games")
        }


@each_proxy
@pytest.mark.parametrize("base", ["", "/club/games"])
async def test_a_game_in_browsers_over_https(program, base, by_base, new_page, tmp_path):
    async with running_proxy(program, tmp_path / "proxy", [by_base[base]], base) as proxy:
        ana = await new_page("Ana", on=proxy, path="", allow=OUTAGE, **TRUSTING)
        beto = await new_page("Beto", on=proxy, script=NO_WEBSOCKET, allow=OUTAGE, **TRUSTING)
        sala = await open_room(ana, "darts")
        await expect(ana.get_by_alt_text("QR code of the link")).to_be_visible()
        await expect(ana.get_by_label("Link to this table")).to_have_value(f"{proxy.url}/r/{sala}")
        (cookie,) = await ana.context.cookies()
        assert (cookie["secure"], cookie["path"]) == (True, base or "/")

        await pica.start(ana, beto)
        async with ana.expect_websocket() as opened:
            await ana.reload()
        await pica.play(ana, "9876")
        await pica.enter(beto, SECRETS[0])
        await expect(ana.get_by_role("dialog", name="You lost")).to_be_visible()
        assert not (await opened.value).is_closed()
        foreign = {"Origin": "https://elsewhere.example"}
        assert await proxy.status("POST", "/api/guests", headers=foreign) == 403
        for page in (ana, beto):
            await page.close()


@each_proxy
async def test_limits_count_the_client_and_not_the_proxy(program, by_base, tmp_path):
    noisy = "127.0.0.2" if program is caddy else "127.0.0.3"
    async with running_proxy(program, tmp_path / "proxy", [by_base[""]]) as proxy:

        async def guess(source, claimed):
            headers = {"X-Forwarded-For": claimed}
            return await proxy.status("GET", "/api/rooms/ZZZZZZ", source, headers=headers)

        statuses = [await guess(noisy, f"192.0.2.{n}") for n in range(70)]
        assert (statuses[0], 429 in statuses) == (404, True)
        assert await guess("127.0.0.4", noisy) == 404


@pytest.mark.parametrize("file", ["../compose.yaml", "cluster.yaml"])
def test_compose_trusts_its_own_proxy_alone(file):
    text = (DEPLOY / file).read_text()
    (trusted,) = re.findall(r"TERTULIA_TRUSTED_PROXIES: \D*([\d./,]+)", text)
    assert re.findall(r"ipv4_address: (\S+)", text) == [trusted]


@each_proxy
async def test_browsers_play_on_as_each_node_goes(
    program, postgres, start_server, new_page, tmp_path
):
    database = postgres.new_database()
    nodes = await asyncio.gather(*(start_server(database=database) for _ in range(2)))
    async with running_proxy(program, tmp_path / "proxy", nodes) as proxy:
        allow = (*OUTAGE, "the server responded with a status of")
        pages = [await new_page(name, on=proxy, allow=allow, **TRUSTING) for name in ("Ana", "Bea")]
        await pica.start(*pages, tiempoTurno=None)
        await nodes[0].kill()
        await pica.play(pages[0], "9876")
        await nodes[0].start()
        await nodes[1].stop()
        await pica.play(pages[1], "9875")
        for page in pages:
            await expect(pica.rows(page)).to_have_count(2)
            await page.close()
