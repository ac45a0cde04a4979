"""Runs the application in uvicorn."""

import gc
import logging
import signal
import socket
import sys
from contextlib import suppress

import uvicorn

from tertulia.server.app import build_app
from tertulia.server.hosting.logs import start_logging
from tertulia.server.limits import MAX_MESSAGE_BYTES
from tertulia.server.network import EVERY_INTERFACE, in_container, network_address
from tertulia.server.node import Node
from tertulia.server.realtime.gateway import Gateway
from tertulia.server.realtime.transport import BoundedHttp, Wire
from tertulia.server.refusals import CannotStart
from tertulia.server.settings import Settings

log = logging.getLogger(__name__)

GRACEFUL_SECONDS = 3
BACKLOG = 4096


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, gateway: Gateway, greeting: str) -> None:
        super().__init__(config)
        self._gateway = gateway
        self._greeting = greeting

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # What start-up made lives for good, and moves make almost no cycles.
        gc.freeze()
        gc.set_threshold(50_000, 20, 20)
        gc.enable()
        if self.started:
            print(self._greeting, flush=True)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._gateway.drop_everyone()
        await super().shutdown(sockets)
        log.info("Stopped")


def serve(settings: Settings) -> None:
    start_logging(settings.log_level)
    _allow_many_connections()
    listener = _listen(settings)
    node = Node(settings)
    app, gateway = build_app(node)
    config = uvicorn.Config(
        app,
        interface="asgi3",
        lifespan="on",
        http=BoundedHttp,
        ws=Wire,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=None,  # Engine.IO has its own.
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_graceful_shutdown=GRACEFUL_SECONDS,
        backlog=BACKLOG,
        log_config=None,
        access_log=False,
        server_header=False,
    )
    # Uvicorn raises the signal again once it has stopped cleanly, which would fail the exit status.
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: sys.exit(0))
    log.info("Starting", extra={"node": node.cluster.node, "database": str(node.database)})
    _Server(config, gateway, _greeting(node, listener.getsockname()[1])).run([listener])


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    both = settings.host == "::" and socket.has_dualstack_ipv6()
    place = (settings.host, settings.port)
    try:
        return socket.create_server(place, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (OSError, TypeError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise CannotStart(
            f"Cannot listen on {settings.host}:{settings.port}: {cause}. "
            "Choose another --port or --host."
        ) from None


def _allow_many_connections() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource  # Not on Windows.

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most if most > 0 else 10240, most))


def _greeting(node: Node, port: int) -> str:
    host, path = node.settings.host, f"{node.settings.base_path}/"
    shown = "127.0.0.1" if host in EVERY_INTERFACE else f"[{host}]" if ":" in host else host
    lines = [
        f"Tertulia is ready at http://{shown}:{port}{path}",
        f"Games are kept in {node.database}",
    ]
    theirs = f"http://{network_address() or 'THIS-MACHINE'}:{port}{path}"
    if host in EVERY_INTERFACE and not in_container():
        lines.append(f"Friends on your network can open {theirs}")
    elif host in ("127.0.0.1", "localhost", "::1"):
        lines.append(
            "To let in friends on your network, start with --host 0.0.0.0 "
            f"(or `make run HOST=0.0.0.0`) and send them {theirs}"
        )
    return "\n".join(lines)
