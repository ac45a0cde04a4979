"""Starts commands: one for each connection in a turn of the loop, so that none keeps others out."""

import asyncio
from collections.abc import Callable


class Starter:
    def __init__(self) -> None:
        self._ready: list[Callable[[], None]] = []
        self._stopped = False

    def soon(self, start: Callable[[], None]) -> None:
        """`start` must not raise."""
        if not self._ready:
            asyncio.get_running_loop().call_soon(self._start_ready)
        self._ready.append(start)

    def stop(self) -> None:
        """What is still queued goes unanswered, and clients send their moves again."""
        self._stopped = True

    def _start_ready(self) -> None:
        ready, self._ready = self._ready, []
        if not self._stopped:
            for start in ready:
                start()
