"""A real `tertulia` process on a free loopback port."""

import asyncio
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil

COMMAND = str(Path(sys.executable).with_name("tertulia"))
START_TIMEOUT = 90


def environment(folder, **settings):
    """Our own variables only, so that a developer's settings never reach a test."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("TERTULIA_")}
    ours = {f"TERTULIA_{name.upper()}": str(value) for name, value in settings.items()}
    return {**inherited, "TERTULIA_DATA": str(folder), **ours}


def run_command(folder, *arguments, lines=""):
    """Runs `tertulia` to its end, with `lines` as standard input."""
    command, env = [COMMAND, *map(str, arguments)], environment(folder)
    return subprocess.run(command, input=lines, env=env, capture_output=True, encoding="utf-8")


class ServerProcess:
    """Settings are given by name, as in `rate_limits="on"`. A restart keeps the port and data."""

    def __init__(self, folder, command=(COMMAND,), **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.settings = {"port": 0, "rate_limits": "off", "log_level": "debug", **settings}
        self.command = command
        self.process = None
        self.url = None
        self._log_file = self.folder / f"server-{id(self)}.log"

    @property
    def database(self):
        return str(self.settings.get("database") or self.folder / "tertulia.db")

    @property
    def log(self):
        return self._log_file.read_text()

    def take_log(self):
        """Empties the log, for a test that expects a traceback in it."""
        log = self.log
        self._log_file.write_text("")
        return log

    @property
    def usage(self):
        return psutil.Process(self.process.pid)

    async def start(self):
        with self._log_file.open("a") as log:
            earlier = len(self.log)
            self.process = await asyncio.create_subprocess_exec(
                *self.command,
                env=environment(self.folder, **self.settings),
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )
        async with asyncio.timeout(START_TIMEOUT):
            while not (ready := re.search(r"ready at (\S+:(\d+)\S*)/\s", self.log[earlier:])):
                assert self.process.returncode is None, self.log
                await asyncio.sleep(0.02)
        self.url, self.settings["port"] = ready[1], int(ready[2])
        return self

    async def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()

    async def kill(self):
        await self.stop(signal.SIGKILL)

    async def restart(self):
        await self.stop()
        await self.start()
