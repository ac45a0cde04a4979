"""New connections begin a few at a time, so that a crowd coming back holds up no game."""

import asyncio
from collections import deque
from collections.abc import Callable

PER_TURN = 12
"""A connection costs as much as six moves, and a move takes about ten turns of the loop."""


class Arrivals:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], None]] = deque()

    def add(self, begin: Callable[[], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._let_some_in)
        self._waiting.append(begin)

    def _let_some_in(self) -> None:
        loop = asyncio.get_running_loop()
        for _ in range(min(PER_TURN, len(self._waiting))):
            loop.call_soon(self._waiting.popleft())
        if self._waiting:
            loop.call_soon(self._let_some_in)
