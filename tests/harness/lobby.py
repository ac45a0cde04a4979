"""Short ways to accounts, challenges and rated games."""

import secrets

from tests.harness.client import Client

PASSWORD = "correct horse"


def unique(name):
    """Tests share servers, and an account's name is taken for good."""
    return f"{name}{secrets.token_hex(3)}"


async def register(guest, name=None):
    body = {"name": name or unique(guest.player["name"]), "password": PASSWORD}
    status, answer = await guest.http("POST", "/api/accounts", json=body)
    assert status == 200, answer
    guest.player = answer["player"]
    return guest


async def try_login(server, name, password=PASSWORD, **request):
    body = {"name": name, "password": password}
    return await Client(server.url).http("POST", "/api/logins", json=body, **request)


async def log_in(server, name, password=PASSWORD):
    """A client with a login of its own, for `connect(server, as_=…)`."""
    status, answer = await try_login(server, name, password)
    assert status == 200, answer
    return Client(server.url, answer["token"], answer["player"])


async def challenge(sender, receiver, **fields):
    fields = {"to": receiver.id, "game": "pica-y-fija", **fields}
    return (await sender.do("challenge", **fields))["challenge"]


async def meet(sender, receiver, **fields):
    """The room of an accepted challenge, once both are in it."""
    made = await challenge(sender, receiver, **fields)
    sala = (await receiver.do("answer", challenge=made, accept=True))["sala"]
    for player in (sender, receiver):
        await player.expect("salaLista", sala=sala)
    return sala


async def beat(winner, loser, **fields):
    sala = await meet(winner, loser, **fields)
    await loser.do("resign", sala=sala)
    await winner.expect("finished", sala=sala)
    return sala


async def profile(viewer, player, game="pica-y-fija"):
    return (await viewer.get(f"/api/players/{player.id}"))["games"][game]


async def rating(viewer, player, game="pica-y-fija"):
    ratings = (await viewer.get(f"/api/players/{player.id}"))["player"]["ratings"]
    return ratings[game]["rating"] if game in ratings else None


async def history(viewer, player, query=""):
    page = await viewer.get(f"/api/players/{player.id}/games?{query}")
    return [room["sala"] for room in page["rooms"]]
