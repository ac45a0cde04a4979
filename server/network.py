"""The address at which friends can reach this server."""

import socket
from contextlib import suppress
from pathlib import Path

import psutil
from starlette.datastructures import URL

from tertulia.server.settings import Settings

EVERY_INTERFACE = ("0.0.0.0", "::")
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", *EVERY_INTERFACE)


def network_address() -> str | None:
    """This machine's address on its network, if it has one."""
    with suppress(OSError):
        interfaces = psutil.net_if_stats()
        for name, addresses in psutil.net_if_addrs().items():
            virtual = name.startswith(("lo", "docker", "br-", "veth", "virbr", "vmnet", "utun"))
            if not virtual and name in interfaces and interfaces[name].isup:
                for address in addresses:
                    if address.family == socket.AF_INET and not address.address.startswith(
                        ("127.", "169.254.")
                    ):
                        return address.address
    return None


def in_container() -> bool:
    """There, the machine's own address is one that only the container's host can reach."""
    return any(Path(marker).exists() for marker in ("/.dockerenv", "/run/.containerenv"))


def shareable_origin(settings: Settings, visited: URL) -> str:
    """A link to localhost would send a friend to their own phone."""
    if settings.public_url:
        visited = URL(str(settings.public_url))
    elif visited.hostname in _THIS_MACHINE and settings.host in EVERY_INTERFACE:
        address = None if in_container() else network_address()
        visited = visited.replace(hostname=address) if address else visited
    return f"{visited.scheme}://{visited.netloc}"
