"""Threads for queries, which nobody waits on for long even if the database never answers."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from time import monotonic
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
        self._succeeded_when = 0.0
        self._closed = False

    async def run(self, query: Callable[[], T]) -> T:
        if self._closed or len(self._stuck) == self._count:
            raise Unavailable
        began: float | None = None

        def timed() -> T:
            nonlocal began
            began = monotonic()
            result = query()
            self._succeeded_when = monotonic()
            return result

        running = self._threads.submit(timed)
        answer, seconds = asyncio.wrap_future(running), self._patience
        try:
            while seconds > 0:
                await asyncio.wait([answer], timeout=seconds)
                if answer.done():
                    return answer.result()
                # A long queue that is moving is no outage.
                seconds = (began or self._succeeded_when) + self._patience - monotonic()
        finally:
            answer.cancel()
        if not running.cancel():
            self.overruns += 1
            self._stuck.add(running)
            running.add_done_callback(self._stuck.discard)
        raise Unavailable

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown()
