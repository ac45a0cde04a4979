"""Malformed input on every command and route that the server has, found by asking the server."""

import asyncio
import json
import tempfile
import warnings
from collections import Counter
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from urllib.parse import quote

from pydantic import TypeAdapter

from tertulia.games.interface import Input
from tertulia.server.app import build_app
from tertulia.server.node import Node
from tertulia.server.settings import Settings
from tests.faults.installation import installation
from tests.faults.malformed import ANY_JSON, AWKWARD, Maker, samples, spoilt, spoilt_records
from tests.games.scrabble.test_gcg import SAMPLE
from tests.harness.client import WAIT_SECONDS

PASSWORD = "correct horse battery"
_HEADERS = ("Authorization", "Cookie", "Host", "Origin", "X-Forwarded-For", "X-Forwarded-Proto")
_PATIENCE = 4 * WAIT_SECONDS
"""A first hint or review may have to compile its code."""
_names = (f"Name {number}" for number in count())


def surface():
    """The games, the socket commands by name, and the OpenAPI description of the routes."""
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        node = Node(Settings(data=Path(folder), database=None))
        with closing(node.database):
            door, gateway = build_app(node)
            return node.games, gateway.commands, door._web.openapi()


def _questions(game):
    game.coach()  # Imports the questions of its hints.
    package = type(game).__module__.rpartition(".")[0]
    models = [model for model in Input.__subclasses__() if model.__module__.startswith(package)]
    return [model.model_json_schema() for model in models if model.__name__.endswith("Question")]


class Fuzzer:
    def __init__(self, site, generated):
        self.site, self.rng = site, Random(0)
        self.junk = [*AWKWARD, *(samples(ANY_JSON, generated) if generated else ())]
        self.answers, self.failures = Counter(), []

    async def meet(self, accounts=False):
        """Two new players, since some requests log out or delete their sender."""
        self.guests = [await self.site.new_guest() for _ in range(2)]
        self.known = {"to": self.guests[1].id, "digits": "1234", "bed": "S1", "password": PASSWORD}
        self.known["name"] = next(_names)
        if accounts:
            body = json.dumps({"name": self.known["name"], "password": PASSWORD}).encode()
            assert await self.request("POST", "/api/accounts", body) == 200
        self.lines = [await guest.connect(self.site.nodes[0].url) for guest in self.guests]

    def part(self):
        for line in self.lines:
            line.hang_up()

    async def open_room(self, game, **fields):
        sala = (await self.lines[0].do("create", game=game, tiempoTurno=None, **fields))["sala"]
        await self.lines[1].do("watch" if fields else "join", sala=sala)
        self.known.update(sala=sala, game=game)

    def values(self, schema):
        maker = Maker(schema.get("$defs", {}), self.known, self.rng)
        return [maker.value(branch) for branch in maker.branches(schema)]

    async def command(self, name, body):
        """From both players, since only one of them may be to move or be asked."""
        text = json.dumps([name, body], ensure_ascii=False).encode(errors="backslashreplace")
        for line in self.lines:
            code = (await line.call_text(text.decode(), _PATIENCE)).get("code", "ok")
            self._note(code, code in ("internal", "unavailable"), text)
            if code in ("ok", "bad_request"):
                break
        return code

    async def request(self, method, target, body=b"", header=None):
        """By hand, since a library's client would refuse or mend most of these."""
        headers = {"Host": "localhost", "Authorization": f"Bearer {self.guests[0].token}"}
        headers |= {"Content-Type": "application/json", "Content-Length": len(body)}
        headers |= {"Connection": "close", **(header or {})}
        lines = [f"{method} {target} HTTP/1.1", *(f"{k}: {v}" for k, v in headers.items() if v)]
        message = "\r\n".join([*lines, "", ""]).encode(errors="surrogatepass") + body
        port = self.site.nodes[0].settings["port"]
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            writer.write(message)
            async with asyncio.timeout(_PATIENCE):
                status = int((await reader.read()).split(b" ", 2)[1])
        self._note(status, status >= 500, f"{method} {target[:150]} {header} {body[:150]}")
        return status

    def _note(self, answer, failed, sent):
        self.answers[answer] += 1
        if failed:
            self.failures.append((answer, sent[:300]))

    def figures(self, **counts):
        assert not self.failures, (len(self.failures), self.failures[:20])
        accepted = self.answers["ok"] + self.answers[200]
        return {**counts, "inputs": self.answers.total(), "of which accepted": accepted}


async def socket_commands(postgres, generated, hints):
    """`hints` adds rooms with a bot, where every game gives advice."""
    games, commands, _ = surface()
    questions = {name: _questions(game) for name, game in games.items()}
    async with installation(postgres) as site:
        fuzzer = Fuzzer(site, generated)
        for name, command in commands.items():
            await fuzzer.meet()
            await fuzzer.open_room("pica-y-fija")
            await fuzzer.lines[0].do("challenge", to=fuzzer.known["to"], game="darts")
            for body in fuzzer.values(TypeAdapter(command.request).json_schema()):
                for bad in spoilt(body, fuzzer.junk):
                    await fuzzer.command(name, bad)
            fuzzer.part()
        for game in games.values():
            await fuzzer.meet()
            await _fuzz_game(fuzzer, game, questions[game.name], hints)
            fuzzer.part()
        return fuzzer.figures(commands=len(commands))


async def _fuzz_game(fuzzer, game, schemas, hints):
    for options in fuzzer.values(game.options.model_json_schema()):
        for bad in spoilt(options, fuzzer.junk):
            await fuzzer.command("create", {"game": game.name, "options": bad})
    for level in fuzzer.junk:
        seats = [{"kind": "open"}, {"kind": "bot", "level": level}, {"kind": "bot", "level": []}]
        await fuzzer.command("create", {"game": game.name, "seats": seats[: 2 if hints else 3]})
    await fuzzer.open_room(game.name)
    for move in fuzzer.values(game.moves.json_schema()):
        for bad in spoilt(move, fuzzer.junk):
            body = {"sala": fuzzer.known["sala"], "id": next(_names), "move": bad}
            if await fuzzer.command("move", body) == "game_over":
                await fuzzer.open_room(game.name)
    against_a_bot = {"seats": [{"kind": "me"}, {"kind": "bot"}], "first": 0}
    await fuzzer.open_room(game.name, **(against_a_bot if hints else {}))
    questions = [value for schema in schemas for value in fuzzer.values(schema)]
    for question in [{}, *questions]:
        for bad in spoilt(question, fuzzer.junk):
            for name in ("ask", "advise") if hints else ("ask",):
                await fuzzer.command(name, {"sala": fuzzer.known["sala"], "question": bad})


async def http_routes(postgres, generated, records):
    *_, description = surface()
    routes = [
        (method.upper(), path, operation)
        for path, operations in description["paths"].items()
        for method, operation in operations.items()
    ]
    async with installation(postgres) as site:
        fuzzer = Fuzzer(site, generated)
        for method, path, operation in routes:
            await fuzzer.meet(accounts=path in ("/api/logins", "/api/me/password"))
            await fuzzer.open_room("pica-y-fija")
            await fuzzer.lines[0].do("resign", sala=fuzzer.known["sala"])
            other = fuzzer.known["to"]
            fuzzer.known.update(id=other, against=other)
            await _fuzz_route(fuzzer, method, path, operation, description["components"]["schemas"])
            fuzzer.part()
        await fuzzer.meet()
        await _fuzz_front_door(fuzzer)
        for record in spoilt_records(SAMPLE, records)[0]:
            await fuzzer.request("POST", "/api/games/scrabble/record", record)
        return fuzzer.figures(routes=len(routes))


def _target(path, parameters):
    quoted = {k: quote(str(v), safe="", errors="surrogatepass") for k, v in parameters.items()}
    query = "&".join(f"{k}={v}" for k, v in quoted.items() if f"{{{k}}}" not in path)
    return f"{path.format_map(quoted)}?{query}"


async def _fuzz_route(fuzzer, method, path, operation, definitions):
    maker = Maker(definitions, fuzzer.known, fuzzer.rng)
    in_paths = {**fuzzer.known, "name": "scrabble", "version": "1", "path": "r"}
    named = {each["name"]: each["in"] for each in operation.get("parameters", ())}
    required = {name: in_paths.get(name, "1") for name in named if named[name] == "path"}
    content = operation.get("requestBody", {}).get("content", {}).get("application/json")
    body = content and maker.value(content["schema"])
    encoded = json.dumps(body).encode() if content else b""
    for name in named:
        for bad in fuzzer.junk:
            await fuzzer.request(method, _target(path, {**required, name: bad}), encoded)
    bodies = [json.dumps(bad).encode() for bad in spoilt(body, fuzzer.junk)] if content else []
    for bad in (b"\xff", b"{", b"[" * 100_000, b"9" * 5000, *bodies, encoded):
        await fuzzer.request(method, _target(path, required), bad)


async def _fuzz_front_door(fuzzer):
    await fuzzer.open_room("darts")
    poll = {"EIO": 4, "transport": "polling"}
    invitation = f"/api/rooms/{fuzzer.known['sala']}/invitation"
    for bad in (*fuzzer.junk, "[", "a:b", "//["):
        for header in _HEADERS:
            for method, target in (("GET", invitation), ("POST", "/api/guests")):
                await fuzzer.request(method, target, b'{"name":"Ana"}', {header: str(bad)})
        for name in (*poll, "sid", "j"):
            for method in ("GET", "POST"):
                await fuzzer.request(method, _target("/socket.io/", {**poll, name: bad}))
