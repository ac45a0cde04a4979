"""A server on one core and its load on another."""

import json
import os
import resource
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

from tests.harness.postgres import free_port
from tests.harness.process import COMMAND, environment

PEERS = Path(__file__).parent / "peers"
SETTINGS = {"rate_limits": "off", "log_level": "warning"}
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]


def install_peers():
    version = shutil.which("node") and subprocess.check_output(["node", "-v"], text=True)
    if not version or int(version[1:].split(".")[0]) < 22:
        sys.exit("Put Node.js 22 or later on PATH: Colyseus needs it.")
    if not (PEERS / "node_modules").exists():
        subprocess.run(["npm", "ci", "--silent"], cwd=PEERS, check=True)


def allow_many_connections():
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


@contextmanager
def pinned(command, core, **options):
    with subprocess.Popen(["taskset", "-c", str(core), *map(str, command)], **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def serving(name, command=COMMAND, **settings):
    """Gives the server's URL and process. `command` is the `tertulia` to run."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if name == "tertulia":
            command, env = [command], environment(folder, port=port, **SETTINGS, **settings)
        else:
            command = ["node", PEERS / f"{name}_server.mjs", port]
            env = {**os.environ, "NODE_ENV": "production"}
        with pinned(command, SERVER_CORE, env=env, stdout=subprocess.DEVNULL) as process:
            while True:
                assert process.poll() is None, f"{name} did not start"
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}", psutil.Process(process.pid)


class Rig:
    def __init__(self, urls, servers, load):
        self.urls, self.servers, self._load = urls, servers, load

    def order(self, **order):
        print(json.dumps(order), file=self._load.stdin, flush=True)
        return json.loads(self._load.stdout.readline())

    def cpu_seconds(self):
        """User and system time of all the servers' threads."""
        return sum(sum(server.cpu_times()[:2]) for server in self.servers)

    def memory(self):
        return sum(server.memory_info().rss for server in self.servers)

    def play(self, seconds, rate=None):
        before = self.cpu_seconds()
        played = self.order(play=seconds, rate=rate)
        return {**played, "cpu_us": (self.cpu_seconds() - before) / played["moves"] * 1e6}


@contextmanager
def rig(name, nodes=1, **settings):
    with ExitStack() as stack:
        started = [stack.enter_context(serving(name, **settings)) for _ in range(nodes)]
        urls, servers = zip(*started, strict=True)
        command = ["node", PEERS / "load.mjs", name, ",".join(urls)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        yield Rig(urls, servers, stack.enter_context(pinned(command, LOAD_CORE, **pipes)))
