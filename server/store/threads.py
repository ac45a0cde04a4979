"""Threads for queries, which nobody waits on for long even if the database never answers."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from tertulia.server.refusals import Unavailable

T = TypeVar("T")


class QueryThreads:
    def __init__(self, name: str, count: int, patience_seconds: float) -> None:
        self.overruns = 0
        """How many queries were given up on while they ran. Each may yet succeed."""
        self._threads = ThreadPoolExecutor(count, name)
        self._count = count
        self._patience = patience_seconds
        self._stuck: set[Future[Any]] = set()
        self._closed = False

    async def run(self, query: Callable[[], T]) -> T:
        if self._closed or len(self._stuck) == self._count:
            raise Unavailable
        running = self._threads.submit(query)
        try:
            async with asyncio.timeout(self._patience):
                return await asyncio.wrap_future(running)
        except TimeoutError:
            if not running.cancel():
                self.overruns += 1
                self._stuck.add(running)
                running.add_done_callback(self._stuck.discard)
            raise Unavailable from None

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown()
