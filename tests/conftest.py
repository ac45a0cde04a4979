import asyncio
import os
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.harness.client import Client
from tests.harness.postgres import running_postgres
from tests.harness.process import ServerProcess

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def outside_data():
    """The folder of real games and reference results, which are not part of the project."""
    folder = os.environ.get("TERTULIA_TEST_DATA")
    if not folder:
        pytest.skip("Set TERTULIA_TEST_DATA to the folder of reference games")
    return Path(folder)


@pytest.fixture(scope="session")
def postgres():
    with running_postgres(pytest.skip) as running:
        yield running


@asynccontextmanager
async def running_servers():
    """Gives a function that starts a server. In the end, none may have logged a traceback."""
    servers = []

    async def start(folder, **settings):
        servers.append(ServerProcess(folder, **settings))
        return await servers[-1].start()

    try:
        yield start
    finally:
        for server in servers:
            await server.kill()
    for server in servers:
        assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="session")
async def server(tmp_path_factory):
    """One server on SQLite, without rate limits, for all the tests that do it no harm."""
    async with running_servers() as start:
        yield await start(tmp_path_factory.mktemp("server"))


@pytest.fixture
async def start_server(tmp_path):
    """`await start_server(**settings)` gives a server of this test's own."""
    async with running_servers() as start:
        yield partial(start, tmp_path / "data")


@pytest.fixture(scope="session")
async def postgres_nodes(postgres, tmp_path_factory):
    folder, database = tmp_path_factory.mktemp("nodes"), postgres.new_database()
    async with running_servers() as start:
        nodes = await asyncio.gather(*(start(folder, database=database) for _ in range(2)))
        yield tuple(nodes)


@pytest.fixture(params=["sqlite", "postgres"])
def nodes(request):
    """Where two players connect: to one SQLite server, or to two nodes on one PostgreSQL."""
    if request.param == "sqlite":
        return (request.getfixturevalue("server"),) * 2
    return request.getfixturevalue("postgres_nodes")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """The location of an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def connect():
    """`await connect(server, "Ana")` gives a new guest, or with `as_=client` another device."""
    clients = []

    async def connect(server, name="Guest", as_=None, **options):
        client = Client(server.url, as_ and as_.token, as_ and as_.player)
        clients.append(client)
        if not as_:
            await client.become_guest(name)
        return await client.connect(**options)

    yield connect
    await asyncio.gather(*(client.close() for client in clients))


@pytest.fixture
async def pair(nodes, connect):
    """Two guests, who are on different nodes where there are two."""
    return await connect(nodes[0], "Ana"), await connect(nodes[1], "Beto")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report
