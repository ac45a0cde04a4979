"""How much one player or one address may do. docs/hosting.md states these figures."""

from collections.abc import Callable
from ipaddress import IPv6Address, ip_network
from math import ceil
from time import monotonic

from tertulia.games.interface import Refusal

MAX_COMMAND_BYTES = 16 * 1024
MAX_MESSAGE_BYTES = 128 * 1024
"""Between the two sizes a command is refused. Above this one, the connection is closed."""
MAX_HEAD_BYTES = 64 * 1024
MAX_BODY_BYTES = 256 * 1024
MAX_UNREAD_BYTES = 4 * 1024 * 1024
MAX_QUEUED_COMMANDS = 500
CONNECTIONS_PER_ADDRESS = 300
UNFINISHED_ROOMS_PER_PLAYER = 100
ROOMS_PER_CONNECTION = 200
CHALLENGES_SENT = 10
CHALLENGES_RECEIVED = 50
BLOCKS_PER_PLAYER = 500
MAX_CHAT_LENGTH = 300
CHANGES_PER_USE = 500
"""Showing a room is work that grows with its log, so a long one counts as several uses."""


class Rate:
    """Allows `burst` uses at once for each key, and `per_second` from then on."""

    def __init__(self, what: str, burst: int, per_second: float, enabled: bool) -> None:
        self.tell_peers: Callable[[object], object] | None = None
        self._what = what
        self._interval = 1 / per_second
        self._tolerance = (burst - 1) * self._interval
        self._enabled = enabled
        self._rested_at: dict[str, float] = {}

    def check(self, key: str) -> None:
        wait = self._rested_at.get(key, 0) - self._tolerance - monotonic()
        if wait > 0:
            seconds = ceil(wait)
            message = f"Too many {self._what}. Try again in {seconds} s."
            raise Refusal("rate_limited", message, seconds=seconds)

    def spend(self, key: str, uses: int = 1) -> None:
        if self._enabled:
            self.check(key)
            self.count(key, uses)
            if self.tell_peers:
                self.tell_peers([key, uses])

    def count(self, key: str, uses: int) -> None:
        rested = max(self._rested_at.get(key, 0), monotonic())
        self._rested_at[key] = rested + uses * self._interval

    def forget_rested(self) -> None:
        now = monotonic()
        self._rested_at = {key: at for key, at in self._rested_at.items() if at > now}


class Limits:
    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self._rates: list[Rate] = []
        # By player
        self.commands = self.rate("commands", burst=300, per_second=50)
        self.thinking = self.rate("hints and reviews", burst=60, per_second=2)
        self.lists = self.rate("searches and lists", burst=120, per_second=4)
        self.chat = self.rate("messages", burst=10, per_second=1 / 2)
        self.challenges = self.rate("challenges", burst=20, per_second=1 / 10)
        self.exports = self.rate("downloads", burst=5, per_second=1 / 60)
        # By an account's name
        self.attempts_at_name = self.rate("attempts", burst=100, per_second=1 / 20)
        self.attempts_from_address = self.rate("attempts", burst=10, per_second=1 / 60)
        # By address
        self.passwords = self.rate("attempts", burst=60, per_second=1 / 5)
        self.requests = self.rate("requests", burst=1000, per_second=100)
        self.guests = self.rate("new players", burst=120, per_second=1 / 30)
        self.rooms = self.rate("new rooms", burst=200, per_second=1 / 5)
        self.wrong_codes = self.rate("wrong room codes", burst=60, per_second=1 / 10)
        self.wrong_invitations = self.rate("wrong invitation codes", burst=60, per_second=1 / 30)

    def rate(self, what: str, burst: int, per_second: float) -> Rate:
        self._rates.append(Rate(what, burst, per_second, self.enabled))
        return self._rates[-1]

    def forget_rested(self) -> None:
        for rate in self._rates:
            rate.forget_rested()


def address_key(host: str) -> str:
    """An IPv6 household has a whole /64, so that counts as one address."""
    if ":" not in host:
        return host
    try:
        return str(IPv6Address(host).ipv4_mapped or ip_network((host, 64), strict=False))
    except ValueError:
        return host
