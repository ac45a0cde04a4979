"""A real PostgreSQL of the tests' own, on a free loopback port."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

MISSING = "Install PostgreSQL's server programs (initdb and pg_ctl) to run this test"


def find_programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).parent if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, programs):
        self._programs = programs
        self._names = (f"test{number}" for number in itertools.count())
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        self.folder = Path(tempfile.mkdtemp(prefix="tertulia-postgres-"))
        self.port = free_port()
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--auth=trust", "--username=tertulia", "--encoding=UTF8", "--no-sync")

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", "server.log")
        return self

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def remove(self):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgresql://tertulia@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = next(self._names)
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "-D", self.folder / "data"]
        subprocess.run(command, check=True, capture_output=True, user=self._user, cwd=self.folder)


@contextmanager
def running_postgres(if_missing):
    """`if_missing` is given the reason, and must not return."""
    running = Postgres(find_programs() or if_missing(MISSING)).start()
    try:
        yield running
    finally:
        running.remove()
