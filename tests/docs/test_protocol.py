"""The protocol's pages name every command, field, route, event and refusal, and nothing else."""

import re
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from tertulia.server.app import build_app
from tertulia.server.node import Node
from tertulia.server.settings import Settings

ROOT = Path(__file__).parents[2]
PAGES = "\n\n".join(page.read_text() for page in sorted(ROOT.glob("docs/protocol*.md")))
SERVER = "\n".join(file.read_text() for file in ROOT.glob("server/**/*.py"))


def rows(heading):
    """The cells of each row of the tables whose first column has this heading."""
    tables = re.findall(rf"^\| {heading} \|.*\n\|[-|]+\n((?:\|.*\n)+)", PAGES, re.MULTILINE)
    return [line[2:-2].split(" | ") for table in tables for line in table.splitlines()]


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    node = Node(Settings(data=tmp_path_factory.mktemp("protocol"), database=None))
    yield build_app(node)
    node.database.close()


def test_commands_and_their_fields(built):
    _, gateway = built
    documented = {quoted(row[0])[0]: set(quoted(row[1])) for row in rows("Command")}
    real = {}
    for name, command in gateway.commands.items():
        schema = TypeAdapter(command.request).json_schema()
        required = schema.get("required", ())
        real[name] = {field if field in required else f"{field}?" for field in schema["properties"]}
    assert documented == real


@pytest.mark.filterwarnings("ignore:Duplicate Operation ID")
def test_routes(built):
    def shape(route):
        return re.sub(r"\{\w+\}", "{}", route.partition("?")[0])

    documented = {shape(route) for row in rows("Route") for route in quoted(row[0])}
    real = {
        shape(f"{method.upper()} {path}")
        for path, methods in built[0]._web.openapi()["paths"].items()
        for method in methods
        if method != "head" and path.startswith(("/api/", "/healthz"))
    }
    assert documented == real


def test_every_documented_event_is_sent_somewhere():
    events = [event for row in rows("Event") for event in quoted(row[0])]
    assert len(events) >= 10
    assert [event for event in events if f'"{event}"' not in SERVER] == []


def test_every_refusal_is_documented():
    documented = {code for row in rows("Code") for code in quoted(row[0])}
    raised = set(re.findall(r'(?:Refusal|super\(\)\.__init__)\(\s*"(\w+)",', SERVER))
    assert len(raised) >= 20
    assert raised - documented == set()


async def test_the_snapshots_fields(server, connect):
    ana = await connect(server)
    snapshot = await ana.snapshot((await ana.do("create", game="pica-y-fija"))["sala"])
    assert snapshot.keys() == {field for row in rows("Field") for field in quoted(row[0])}
