"""Real server processes on a database of their own, to do harm to."""

import asyncio
import resource
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp

from tests.faults.line import Guest
from tests.harness.process import ServerProcess


class Installation:
    def __init__(self, nodes, postgres, session):
        self.nodes, self.postgres, self._session = nodes, postgres, session
        self.database = nodes[0].database

    async def new_guest(self):
        return await Guest(self._session).sign_up(self.nodes[0].url)

    async def metrics(self, node, token):
        headers = {"Authorization": f"Bearer {token}"}
        async with self._session.get(f"{node.url}/metrics", headers=headers) as response:
            return await response.text()

    def megabytes(self):
        """The resident memory of the largest node."""
        return round(max(node.usage.memory_info().rss for node in self.nodes) / 1e6, 1)


@asynccontextmanager
async def installation(postgres=None, **settings):
    """One node on SQLite, or two on `postgres`. In the end, none may have logged a traceback."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if postgres and "database" not in settings:
        settings["database"] = postgres.new_database()
    with tempfile.TemporaryDirectory(prefix="tertulia-faults-") as folder:
        count = 2 if postgres else 1
        nodes = [ServerProcess(Path(folder), log_level="info", **settings) for _ in range(count)]
        connector, cookies = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
        try:
            await asyncio.gather(*(node.start() for node in nodes))
            async with aiohttp.ClientSession(connector=connector, cookie_jar=cookies) as session:
                yield Installation(nodes, postgres, session)
        finally:
            started = [node for node in nodes if node.process]
            await asyncio.gather(*(node.kill() for node in started))
            failures = [ln for n in started for ln in n.log.splitlines() if "Traceback" in ln]
            assert not failures, failures[:3]
