import re
from urllib.parse import quote

import pytest
from playwright.async_api import expect
from socketio.exceptions import ConnectionError as Refused

from tertulia.server.http.invitation_code import HEADER
from tests.browser.driving import PHONE, REFUSED, assert_accessible, button, open_room
from tests.conftest import running_servers
from tests.harness.client import Client

CODE = "Peña & 100%"


@pytest.fixture(scope="module")
async def club(tmp_path_factory):
    async with running_servers() as start:
        yield await start(tmp_path_factory.mktemp("club"), invitation_code=CODE)


async def knock(server, code):
    headers = {HEADER: quote(code)}
    _, answer = await Client(server.url).http("POST", "/api/guests", headers, json={"name": "Ana"})
    return answer


async def test_the_code_is_read_as_people_type_it(club):
    for typed in (CODE, " PEÑA&100% ", "pen\u0303a & 100%"):
        assert (await knock(club, typed))["token"]
    assert (await knock(club, "Peña"))["code"] == "wrong_invitation"
    assert (await knock(club, " "))["code"] == "invitation_required"


async def test_a_stranger_reaches_no_route_but_the_door(club, pytestconfig):
    member = Client(club.url, (await knock(club, CODE))["token"])
    sala = (await (await member.connect()).do("create", game="scrabble", public=True))["sala"]
    await member.close()
    routes = set()
    for file in (pytestconfig.rootpath / "server/http").glob("*_routes.py"):
        prefix = re.search(r'prefix="(.*?)"', file.read_text())[1]
        found = re.findall(r'@router\.(\w+)\("(.*?)"', file.read_text())
        routes |= {(method.upper(), prefix + path) for method, path in found}
    assert ("GET", "/api/rooms/{sala}/review") in routes

    stranger, reached = Client(club.url, "not-a-token"), set()
    for method, route in routes:
        path = re.sub(r"\{\w+\}", "scrabble", route.replace("{sala}", sala))
        if (await stranger.http(method, path))[1].get("code") != "invitation_required":
            reached.add((method, route))
    assert reached == {("GET", "/api/me"), ("GET", "/api/games"), ("POST", "/api/logins")}
    assert await stranger.get("/healthz")
    with pytest.raises(Refused):
        await stranger.connect()
    await stranger.close()


async def test_guessing_is_limited(start_server):
    server = await start_server(invitation_code=CODE, rate_limits="on")
    codes = [(await knock(server, f"guess {n}"))["code"] for n in range(65)]
    assert codes[:60] == ["wrong_invitation"] * 60
    assert (await knock(server, CODE))["code"] == codes[-1] == "rate_limited"


async def test_the_page_asks_for_the_code_and_links_carry_it(club, new_page):
    ana = await new_page(on=club, allow=REFUSED, viewport=PHONE)
    await ana.get_by_label("Your name").fill("Ana")
    await ana.get_by_label("Invitation code").fill("sesame")
    await button(ana, "Continue").click()
    await expect(ana.get_by_text("That is not the invitation code.")).to_be_visible()
    await assert_accessible(ana)
    await ana.get_by_label("Invitation code").fill(CODE)
    await button(ana, "Continue").click()
    await expect(ana.get_by_role("region", name="Pica y Fija")).to_be_visible()
    await open_room(ana, "pica-y-fija")
    link = ana.get_by_label("Link to this table")
    await expect(link).to_have_value(re.compile("#invitation="))

    path = (await link.input_value()).removeprefix(club.url)
    beto = await new_page(on=club, path=path, locale="es")
    await expect(beto.get_by_label("Código de invitación")).to_have_value(CODE)
    await beto.get_by_label("Tu nombre").fill("Beto")
    await beto.keyboard.press("Enter")
    await beto.locator(".gathering .button.primary").click()
    await expect(ana.get_by_role("heading", name="Choose your secret")).to_be_visible()
