"""Caddy and nginx with the files in deploy/, on free loopback ports and with HTTPS."""

import asyncio
import os
import shutil
import subprocess
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp
import pytest

from tests.harness.client import eventually
from tests.harness.postgres import free_port

DEPLOY = Path(__file__).parents[2] / "deploy"


def find(program):
    found = shutil.which(program, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    return found or pytest.skip(f"Install {program} to run this test")


def caddy(folder, port, nodes, base):
    options = [
        "admin off",
        "local_certs",
        "skip_install_trust",
        "auto_https disable_redirects",
        "default_bind 127.0.0.1",
        f"storage file_system {folder}",
    ]
    lines = ["{", *options, "}", f"import {DEPLOY / 'Caddyfile'}"]
    (folder / "Caddyfile").write_text("\n".join(lines))
    variables = {"DOMAIN": f"localhost:{port}", "NODES": " ".join(nodes), "HOME": str(folder)}
    return [find("caddy"), "run"], {**variables, "TERTULIA_BASE_PATH": base}


def nginx(folder, port, nodes, base):
    key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem"
    arguments = f"req -x509 {key} -subj /CN=localhost -out fullchain.pem".split()
    subprocess.run([find("openssl"), *arguments], cwd=folder, check=True, capture_output=True)
    site, node = (DEPLOY / "nginx.conf").read_text(), "server 127.0.0.1:8000 fail_timeout=1s;"
    for given, ours in {
        node: "\n".join(node.replace("127.0.0.1:8000", address) for address in nodes),
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "/etc/letsencrypt/live/games.example.org": str(folder),
        "location / {": f"location {base}/ {{",
    }.items():
        assert given in site
        site = site.replace(given, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {scratch}\n{site} }}")
    return [find("nginx"), "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf"], {}


class Proxy:
    def __init__(self, url):
        self.url = url

    async def status(self, method, path, source="127.0.0.1", **request):
        """`source` is the loopback address that the request comes from."""
        connector = aiohttp.TCPConnector(ssl=False, local_addr=(source, 0))
        async with aiohttp.ClientSession(connector=connector) as session:
            return (await session.request(method, self.url + path, **request)).status

    async def answers(self):
        with suppress(aiohttp.ClientError):
            return await self.status("GET", "/healthz") == 200


@asynccontextmanager
async def running_proxy(configure, folder, servers, base=""):
    """`configure` is `caddy` or `nginx`."""
    port, nodes = free_port(), [f"127.0.0.1:{server.settings['port']}" for server in servers]
    folder.mkdir()
    command, variables = configure(folder, port, nodes, base)
    with (folder / "log").open("w") as log:
        process = await asyncio.create_subprocess_exec(
            *command, env=variables, cwd=folder, stdout=log, stderr=log
        )
    proxy = Proxy(f"https://localhost:{port}{base}")

    async def ready():
        assert process.returncode is None, (folder / "log").read_text()
        return await proxy.answers()

    try:
        await eventually(ready)
        yield proxy
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
