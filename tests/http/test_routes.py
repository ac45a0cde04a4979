import asyncio

import aiohttp
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tertulia.games.interface import Refusal
from tertulia.server.limits import MAX_BODY_BYTES, MAX_HEAD_BYTES
from tertulia.server.players.names import read_name
from tests.harness import pica
from tests.harness.client import Client


async def test_a_guest_gets_a_private_cookie_and_only_a_hash_is_stored(server):
    async with aiohttp.request("POST", f"{server.url}/api/guests", json={"name": "Ana"}) as answer:
        token, cookie = (await answer.json())["token"], answer.cookies["tertulia"]
    assert (cookie.value, cookie["httponly"], cookie["samesite"]) == (token, True, "lax")
    for file in server.folder.glob("*.*"):
        assert token.encode() not in file.read_bytes()
    _, me = await Client(server.url).http("GET", "/api/me", {"Cookie": f"tertulia={token}"})
    assert me["player"]["name"] == "Ana"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ana \n María ", "Ana María"),
        ("Jose\u0301", "José"),
        ("<b>小明</b>", "<b>小明</b>"),
        ("A\u202eB\x00", "AB"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
async def test_a_name_is_tidied_and_stays_text(server, typed, name):
    assert (await Client(server.url).become_guest(typed)).player["name"] == name


@given(st.text(max_size=30))
def test_reading_a_name_twice_changes_nothing(typed):
    try:
        name = read_name(typed)
    except Refusal as refusal:
        assert refusal.code == "bad_name"
    else:
        assert read_name(name) == name == name.strip()


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ('{"name": " "}', 400, "bad_name"),
        ('{"name": "\\u200d\\u3164"}', 400, "bad_name"),
        (f'{{"name": "{"x" * 25}"}}', 400, "bad_name"),
        ('{"name": 7}', 400, "bad_request"),
        ('{"\\ud800": 7}', 400, "bad_request"),
        ("{", 400, "bad_request"),
        ("[" * 100_000, 400, "bad_request"),
        (" " * (MAX_BODY_BYTES + 1), 413, "too_large"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_a_bad_body_is_refused_in_the_protocols_shape(server, body, status, code):
    json = {"Content-Type": "application/json"}
    answered, answer = await Client(server.url).http("POST", "/api/guests", json, data=body)
    assert (answered, answer["ok"], answer["code"]) == (status, False, code)


async def test_a_new_name_reaches_rooms_on_every_node(pair):
    ana, beto = pair
    sala = await pica.start(ana, beto)
    await ana.http("PATCH", "/api/me", json={"name": "Anita"})
    while (await beto.snapshot(sala))["players"][0]["name"] != "Anita":
        pass
    assert (await ana.get("/api/me"))["player"]["name"] == "Anita"


async def test_a_room_is_shown_as_the_caller_may_see_it(pair):
    ana, beto = pair
    sala = await pica.start(ana, beto)
    callers = (ana, beto, Client(ana.url), Client(ana.url, "wrong"))
    secrets = [(await caller.snapshot(sala.lower()))["state"]["secret"] for caller in callers]
    assert secrets == [*pica.SECRETS, None, None]
    invitation = await ana.get(f"/api/rooms/{sala}/invitation")
    assert invitation["link"] == f"{ana.url}/r/{sala}"
    assert invitation["qr"].startswith("data:image/svg+xml")


@pytest.mark.parametrize(
    "path",
    ["/api/nothing", "/api/rooms/AAAAAA", "/static/x/..%2Fpyproject.toml", "/static/x/__init__.py"],
)
async def test_what_is_not_there_is_not_found(server, path):
    status, answer = await Client(server.url).http("GET", path)
    assert (status, answer["code"]) == (404, "not_found")


async def test_the_page_has_a_strict_content_security_policy(server):
    async with aiohttp.request("GET", server.url) as answer:
        policy = answer.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


async def test_headers_that_never_end_are_refused(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.settings["port"])
    writer.write(b"GET /healthz HTTP/1.1\r\nX-Long: ".ljust(MAX_HEAD_BYTES + 1, b"a"))
    assert b" 400 " in await asyncio.wait_for(reader.readline(), 30)
    writer.close()
