"""Tasks that nobody awaits: kept alive, logged if they fail, and cancelled at shutdown."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine

from tertulia.server.refusals import Unavailable

log = logging.getLogger(__name__)


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()

    def start(self, work: Coroutine[object, object, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def every(self, seconds: float, step: Callable[[], Awaitable[object] | None]) -> None:
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                try:
                    if (waiting := step()) is not None:
                        await waiting
                except Exception as error:
                    _report(error)

        self.start(repeat())

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _report(error)


def _report(error: BaseException) -> None:
    # The store reports an outage once, and the sweeps retry whatever it interrupted.
    if not isinstance(error, Unavailable):
        log.error("A background task failed", exc_info=error)
