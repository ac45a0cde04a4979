"""Things that go wrong for as long as a `with` block lasts."""

import asyncio
import resource
import shutil
import subprocess
import tempfile
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from tests.harness.client import WAIT_SECONDS

BETWEEN_STATEMENTS = "idle in transaction"
WITHIN_A_BATCH = "active"


def sql(database, statement, *parameters):
    with psycopg.connect(database, autocommit=True) as connection:
        cursor = connection.execute(statement, parameters or None)
        return cursor.fetchall() if cursor.description else None


@asynccontextmanager
async def all_nodes_dead(site):
    await asyncio.gather(*(node.kill() for node in site.nodes))
    yield
    await asyncio.gather(*(node.start() for node in site.nodes))


@asynccontextmanager
async def node_frozen(site):
    site.nodes[0].usage.suspend()
    try:
        yield
    finally:
        site.nodes[0].usage.resume()


async def freeze_in_transaction(site, state):
    """Stops the first node again and again, until it is caught with uncommitted writes."""
    node = site.nodes[0].usage
    query = """SELECT 1 FROM pg_stat_activity WHERE client_port = ANY(%s) AND state = %s
               AND backend_xid IS NOT NULL AND wait_event = 'ClientRead'"""
    ports = [connection.laddr.port for connection in node.net_connections()]
    with psycopg.connect(site.database, autocommit=True) as connection:
        async with asyncio.timeout(2 * WAIT_SECONDS):
            while True:
                node.suspend()
                await asyncio.sleep(0.002)
                if connection.execute(query, (ports, state)).fetchall():
                    await asyncio.sleep(0.05)
                    if connection.execute(query, (ports, state)).fetchall():
                        return
                node.resume()
                await asyncio.sleep(0.003)


@asynccontextmanager
async def postgres_crashed(site):
    await asyncio.to_thread(site.postgres.stop, "immediate")
    try:
        yield
    finally:
        await asyncio.to_thread(site.postgres.start)


@asynccontextmanager
async def postgres_frozen(site):
    pid = (site.postgres.folder / "data" / "postmaster.pid").read_text().split()[0]
    frozen = [psutil.Process(int(pid))]
    frozen[0].suspend()
    try:
        for child in frozen[0].children():
            with suppress(psutil.NoSuchProcess):
                child.suspend()
                frozen.append(child)
        yield
    finally:
        for process in frozen:
            with suppress(psutil.NoSuchProcess):
                process.resume()


@asynccontextmanager
async def notices_cut(site):
    """Ends the nodes' notification connections as fast as they come back."""
    cut = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
             WHERE datname = current_database() AND application_name LIKE 'tertulia-notices%'"""

    async def keep_cutting():
        async with await psycopg.AsyncConnection.connect(site.database, autocommit=True) as link:
            while True:
                await link.execute(cut)
                await asyncio.sleep(0.01)

    assert sql(site.database, cut)
    cutting = asyncio.create_task(keep_cutting())
    try:
        yield
        assert not cutting.done()
    finally:
        cutting.cancel()


@asynccontextmanager
async def file_size_limited(site):
    """What a full disk does to SQLite, without the privilege to mount one."""
    node = site.nodes[0]
    before = node.usage.rlimit(resource.RLIMIT_FSIZE)
    node.usage.rlimit(resource.RLIMIT_FSIZE, (len(node.log) + 10_000, before[1]))
    yield
    node.usage.rlimit(resource.RLIMIT_FSIZE, before)


@asynccontextmanager
async def log_cannot_grow(site):
    """What a full disk does to PostgreSQL: new rows are refused, while updates still fit."""
    sql(
        site.database,
        """CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
           AS 'BEGIN RAISE disk_full; END';
           CREATE TRIGGER no_space BEFORE INSERT ON entries EXECUTE FUNCTION refuse()""",
    )
    yield
    sql(site.database, "DROP FUNCTION refuse CASCADE")


@contextmanager
def small_disk():
    """A real file system of 64 MB. Mounting it takes root."""
    with tempfile.TemporaryDirectory(prefix="tertulia-disk-") as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=64m", "tmpfs", folder], check=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@asynccontextmanager
async def filled(disk):
    filler = disk / "filler"

    async def keep_filling():
        with filler.open("wb", buffering=0) as file:
            while True:
                with suppress(OSError):
                    file.write(bytes(shutil.disk_usage(disk).free))
                await asyncio.sleep(0.05)

    filling = asyncio.create_task(keep_filling())
    try:
        yield
    finally:
        filling.cancel()
        await asyncio.wait([filling])
        filler.unlink()
