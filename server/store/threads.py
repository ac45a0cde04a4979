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
        loop = asyncio.get_running_loop()
        began: float | None = None

        def timed() -> T:
            nonlocal began
            began = monotonic()
            result = query()
            self._succeeded_when = monotonic()
            return result

        # An event takes fewer turns of the loop than `wrap_future` and `wait` do.
        woken = asyncio.Event()
        running, seconds = self._threads.submit(timed), self._patience
        running.add_done_callback(
            lambda _: loop.is_closed() or loop.call_soon_threadsafe(woken.set)
        )
        try:
            while seconds > 0:
                timer = loop.call_later(seconds, woken.set)
                await woken.wait()
                timer.cancel()
                if running.done():
                    return running.result()
                woken.clear()
                # A long queue that is moving is no outage.
                seconds = (began or self._succeeded_when) + self._patience - monotonic()
        except asyncio.CancelledError:
            running.cancel()
            raise
        if not running.cancel():
            self.overruns += 1
            self._stuck.add(running)
            running.add_done_callback(self._stuck.discard)
        raise Unavailable

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown()
