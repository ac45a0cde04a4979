"""Argon2 on threads of its own, so that a crowd logging in holds up no game."""

import asyncio
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from tertulia.games.interface import Refusal

if TYPE_CHECKING:
    from argon2 import PasswordHasher

MIN_LENGTH = 8
MAX_LENGTH = 200
_LONGEST_TYPED = 4 * MAX_LENGTH
"""Room for accents typed apart. Composing them takes quadratic time, and holds every thread."""
THREADS = 1
MAX_WAITING = 64
T = TypeVar("T")


@cache
def _hasher() -> "PasswordHasher":
    from argon2 import PasswordHasher

    return PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def _as_bytes(password: str) -> bytes:
    """Keyboards differ in how they compose an accented letter."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


def hash_password(password: str) -> str:
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        message = f"A password has {MIN_LENGTH} to {MAX_LENGTH} characters."
        raise Refusal("bad_password", message, min=MIN_LENGTH, max=MAX_LENGTH)
    return _hasher().hash(_as_bytes(password))


def _matches(hashed: str, password: str) -> bool:
    from argon2.exceptions import VerifyMismatchError

    if len(password) > _LONGEST_TYPED:
        return False
    try:
        return _hasher().verify(hashed, _as_bytes(password))
    except VerifyMismatchError:
        return False


class Passwords:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "passwords")
        self._waiting = 0

    async def hash(self, password: str) -> str:
        return await self._run(lambda: hash_password(password))

    async def match(self, hashed: str, password: str) -> bool:
        return await self._run(lambda: _matches(hashed, password))

    async def _run(self, work: Callable[[], T]) -> T:
        if self._waiting >= MAX_WAITING:
            raise Refusal("busy", "Many people are logging in. Try again in a moment.")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(work))
        finally:
            self._waiting -= 1
