"""Registering, logging in and out, and a player's own data."""

import asyncio
import json

import pytest
import socketio

from tests.harness import lobby, pica, stored
from tests.harness.client import Client, eventually
from tests.harness.lobby import PASSWORD


async def logged_out(client):
    await client.expect("loggedOut")
    await eventually(lambda: not client.socket.connected)
    assert (await client.get("/api/me"))["player"] is None


async def test_a_guest_registers_and_sits_in_the_same_seat_elsewhere(pair, nodes, connect):
    ana, beto = pair
    guest_id, sala = ana.id, await pica.start(ana, beto)
    await lobby.register(ana)
    assert (ana.id, ana.player["account"]) == (guest_id, True)

    login = await lobby.log_in(nodes[1], f" {ana.player['name'].upper()} ")
    assert (login.player, login.token != ana.token) == (ana.player, True)
    phone = await connect(nodes[1], as_=login)
    assert (await phone.do("join", sala=sala))["jugadorId"] == 0
    assert (await phone.expect("salaLista"))["state"]["secret"] == pica.SECRETS[0]
    await pica.guess(phone, sala)


async def test_logging_out_ends_that_login_alone(nodes, connect):
    laptop = await lobby.register(await connect(nodes[0], "Ana"))
    login = await lobby.log_in(nodes[0], laptop.player["name"])
    tabs = [await connect(node, as_=login) for node in nodes]
    assert (await login.http("DELETE", "/api/me/login"))[0] == 200
    for tab in tabs:
        await logged_out(tab)
    with pytest.raises(socketio.exceptions.ConnectionError):
        await connect(nodes[1], as_=login)
    await laptop.do("create", game="darts")


async def test_a_new_password_logs_out_the_other_devices(nodes, connect):
    laptop = await lobby.register(await connect(nodes[0], "Ana"))
    name = laptop.player["name"]
    phone = await connect(nodes[1], as_=await lobby.log_in(nodes[1], name))

    async def change(old, new):
        body = {"password": old, "newPassword": new}
        return (await laptop.http("PUT", "/api/me/password", json=body))[1].get("code")

    assert await change("not the one", "contraseña") == "wrong_password"
    assert await change(PASSWORD, "short") == "bad_password"
    assert await change(PASSWORD, "contraseña") is None
    await logged_out(phone)
    await laptop.do("create", game="darts")
    assert (await lobby.try_login(nodes[1], name))[1]["code"] == "wrong_login"
    await lobby.log_in(nodes[1], name, "contrasen\u0303a")


async def test_only_one_of_two_lookalike_names_is_registered(pair):
    name = lobby.unique("Ana")
    answers = await asyncio.gather(
        *(
            guest.http("POST", "/api/accounts", json={"name": typed, "password": PASSWORD})
            for guest, typed in zip(pair, (name, f"Ａ{name[1:]}"), strict=True)
        )
    )
    assert sorted(status for status, _ in answers) == [200, 409]
    accounts = [(await guest.get("/api/me"))["player"]["account"] for guest in pair]
    assert sorted(accounts) == [False, True]


async def test_a_guest_with_an_accounts_name_is_still_a_guest(server, connect):
    ana = await lobby.register(await connect(server, "Ana"))
    imitator = await connect(server, ana.player["name"])
    sala = await pica.seat(ana, imitator)
    assert [p["account"] for p in (await ana.snapshot(sala))["players"]] == [True, False]
    assert (await ana.http("PATCH", "/api/me", json={"name": "Beto"}))[0] == 403
    again = {"name": lobby.unique("Beto"), "password": PASSWORD}
    assert (await ana.http("POST", "/api/accounts", json=again))[0] == 403


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"name": "x" * 25, "password": PASSWORD}, "bad_name"),
        ({"name": "?", "password": PASSWORD}, "bad_account_name"),
        ({"name": "Nobody", "password": "x" * 201}, "bad_password"),
        ({"name": "Nobody"}, "bad_request"),
    ],
)
async def test_a_bad_registration_says_why(server, connect, body, code):
    guest = await connect(server)
    assert (await guest.http("POST", "/api/accounts", json=body))[1]["code"] == code


async def test_odd_text_at_login_is_just_wrong(nodes):
    for name, password in (("a\0b", "\0"), ("%' OR 1=1", ""), ("Ana", "\ud800" * 9)):
        status, answer = await lobby.try_login(nodes[0], name, password)
        assert (status, answer["code"]) in ((401, "wrong_login"), (400, "bad_request"))


async def test_guessing_is_limited_without_locking_the_owner_out(start_server, connect):
    server = await start_server(rate_limits="on")
    name = (await lobby.register(await connect(server, "Ana"))).player["name"]
    guesses = [lobby.try_login(server, name, f"guess {n}") for n in range(14)]
    statuses = sorted(status for status, _ in await asyncio.gather(*guesses))
    assert statuses == [401] * 10 + [429] * 4
    assert (await lobby.try_login(server, name))[0] == 429
    through_proxy = {"X-Forwarded-For": "127.0.0.2"}
    assert (await lobby.try_login(server, name, headers=through_proxy))[0] == 200


async def test_guesses_on_one_node_count_on_the_others(start_server, postgres, connect):
    settings = {"database": postgres.new_database(), "rate_limits": "on"}
    first, second = await asyncio.gather(start_server(**settings), start_server(**settings))
    ana, beto = await connect(first, "Ana"), await connect(second, "Beto")
    sala = await pica.start(ana, beto)

    async def nodes_have_met():
        return (await ana.snapshot(sala))["awayMs"] == [None, None]

    await eventually(nodes_have_met)
    for _ in range(10):
        assert (await lobby.try_login(first, "Ana"))[0] == 401
    # Signals keep their order, so the guesses have arrived once this has.
    await ana.do("say", sala=sala, text="¿Me oyes?")
    await beto.expect("chat")
    assert (await lobby.try_login(second, "Ana"))[0] == 429
    assert (await lobby.try_login(second, "Beto"))[0] == 401


async def test_moves_are_answered_while_passwords_are_hashed(server, connect):
    ana, beto = await lobby.register(await connect(server, "Ana")), await connect(server, "Beto")
    sala = await pica.start(ana, beto)
    logins = [asyncio.create_task(lobby.log_in(server, ana.player["name"])) for _ in range(30)]
    await asyncio.wait(logins, return_when=asyncio.FIRST_COMPLETED)
    await pica.guess(ana, sala)
    assert not all(login.done() for login in logins)
    await asyncio.gather(*logins)


async def test_a_banned_account_can_neither_log_in_nor_connect(server, connect):
    ana, beto = await lobby.register(await connect(server, "Ana")), await connect(server, "Beto")
    stored.execute(server.database, "UPDATE players SET banned = true WHERE id = :id", id=ana.id)
    assert (await lobby.try_login(server, ana.player["name"]))[1]["code"] == "banned"
    with pytest.raises(socketio.exceptions.ConnectionError):
        await connect(server, as_=ana)
    assert await beto.refused("challenge", to=ana.id, game="darts") == "not_found"


async def test_a_download_holds_ones_own_data_and_no_secret(pair):
    ana, beto = [await lobby.register(guest) for guest in pair]
    sala = await lobby.beat(ana, beto, rated=True)
    await ana.do("say", sala=sala, text="¡Gané!")
    await beto.do("say", sala=sala, text="Not hers")
    await beto.http("PUT", f"/api/me/blocks/{ana.id}")
    waiting = (await ana.do("create", game="darts"))["sala"]
    data = await ana.get("/api/me/data")
    assert data["player"][0]["name"] == ana.player["name"]
    games = {game["room"]: (game["result"], bool(game["finished_at"])) for game in data["games"]}
    assert games == {sala: ("win", True), waiting: (None, False)}
    assert [message["text"] for message in data["messages"]] == ["¡Gané!"]
    assert (len(data["rating_changes"]), data["blocks"]) == (1, [])
    assert not any(word in json.dumps(data) for word in ("argon2", "hash", ana.token))


async def test_deleting_an_account_resigns_and_leaves_no_name(pair, nodes, connect):
    ana, beto = [await lobby.register(guest) for guest in pair]
    name = ana.player["name"]
    running = await lobby.meet(ana, beto, rated=True)
    waiting = (await ana.do("create", game="darts"))["sala"]
    pending = await lobby.challenge(ana, beto)
    await ana.do("say", sala=running, text="adiós")

    assert (await ana.http("DELETE", "/api/me"))[1]["code"] == "wrong_password"
    assert (await ana.http("DELETE", "/api/me", json={"password": PASSWORD}))[0] == 200
    await logged_out(ana)
    assert (await beto.expect("finished", sala=running))["winners"] == [1]
    await beto.expect("challengeEnded", challenge=pending)
    assert await lobby.rating(beto, beto) > 1500
    assert (await beto.snapshot(waiting))["outcome"]["reason"] == "cancelled"

    async def anonymous():
        return name not in json.dumps(await beto.snapshot(running))

    await eventually(anonymous)
    assert name not in json.dumps(await beto.get(f"/api/players/{beto.id}/games"))
    assert (await beto.get(f"/api/rooms/{running}/chat"))["messages"] == []
    assert (await beto.http("GET", f"/api/players/{ana.id}"))[0] == 404
    assert (await lobby.try_login(nodes[1], name))[0] == 401
    await lobby.register(await connect(nodes[0]), name)


async def test_deletion_erases_the_names_typed_for_seats(pair, nodes, connect):
    (ana, beto), cleo, label = pair, await connect(nodes[1]), lobby.unique("Abuela")
    seats = [{"kind": "me"}, {"kind": "me", "name": label}, {"kind": "open"}, {"kind": "open"}]
    sala, _unplayed = [(await ana.do("create", game="darts", seats=seats))["sala"] for _ in "12"]
    for player in (beto, cleo):
        await player.do("join", sala=sala)
    own_label = [{"kind": "me", "name": "Tío"}, {"kind": "open"}]
    betos = (await beto.do("create", game="darts", seats=own_label))["sala"]
    await ana.do("join", sala=betos)

    async def anonymous():
        return label not in json.dumps(await beto.snapshot(sala))

    assert not await anonymous()
    assert (await ana.http("DELETE", "/api/me"))[0] == 200
    await eventually(anonymous)
    # The game goes on without her, and its end saves the room's card again.
    await cleo.do("resign", sala=sala)
    kept = "SELECT body FROM entries UNION ALL SELECT card FROM rooms"
    assert label not in str(stored.execute(nodes[0].database, kept))
    assert stored.entries(nodes[0].database, betos)[0]["seats"][0]["label"] == "Tío"


async def test_a_kept_review_forgets_a_deleted_name(server, connect):
    ana, beto = await connect(server, "Ana"), await connect(server, "Beto")
    review = f"/api/rooms/{await lobby.beat(ana, beto)}/review"
    assert (await beto.get(review))["seats"][0]["name"] == "Ana"
    await ana.http("DELETE", "/api/me")
    assert (await beto.get(review))["seats"][0]["name"] == "?"


async def test_nobody_gets_a_rematch_against_a_deleted_player(server, connect):
    ana, beto = await connect(server, "Ana"), await connect(server, "Beto")
    sala = await lobby.beat(ana, beto)
    await ana.do("rematch", sala=sala)
    await ana.http("DELETE", "/api/me")
    assert await beto.refused("rematch", sala=sala) == "player_gone"
    await beto.do("rematch", sala=sala, want=False)
    assert (await beto.snapshot(sala))["rematch"] == {"offers": [], "next": None}


async def test_a_stranger_reads_and_changes_nothing(server, connect):
    ana = await connect(server, "Ana")
    sala = (await ana.do("create", game="darts"))["sala"]
    reads = ["me/data", "me/games", "me/blocks", "players", "leaderboards/darts"]
    reads += [f"players/{ana.id}", f"players/{ana.id}/games", f"rooms/{sala}/chat"]
    changes = [("DELETE", "me"), ("DELETE", "me/login"), ("PUT", f"me/blocks/{ana.id}")]
    for method, path in [("GET", path) for path in reads] + changes:
        assert (await Client(server.url).http(method, f"/api/{path}"))[0] == 401, path
