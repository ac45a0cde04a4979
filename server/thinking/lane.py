"""A queue of jobs with worker processes of its own, started when first needed."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import ParamSpec, TypeVar

from tertulia.games.interface import Refusal
from tertulia.server.thinking import jobs

log = logging.getLogger(__name__)

JOB_TIMEOUT_SECONDS = 180
P = ParamSpec("P")
T = TypeVar("T")


class Busy(Refusal):
    def __init__(self) -> None:
        super().__init__("busy", "The server has too much to think about. Try again in a moment.")


class Lane:
    def __init__(self, data_folder: Path, workers: int, max_waiting: int, niceness: int) -> None:
        self._settings = (data_folder, niceness)
        self._workers = workers
        self._free_workers = asyncio.Semaphore(workers)
        self._free_places = max_waiting
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if not self._free_places:
            raise Busy
        self._free_places -= 1
        try:
            async with self._free_workers:
                # A worker that died while idle is found out only by the next job.
                for _ in range(2):
                    pool = self._started_pool()
                    try:
                        async with asyncio.timeout(JOB_TIMEOUT_SECONDS):
                            return await asyncio.wrap_future(pool.submit(job, *args, **kwargs))
                    except (BrokenProcessPool, TimeoutError):
                        log.warning("A worker died or hung, and is replaced")
                        if pool is self._pool:
                            self.stop()
            raise Busy
        finally:
            self._free_places += 1

    def stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            # The executor has no public way to stop a running job before Python 3.14.
            for worker in list((pool._processes or {}).values()):
                worker.kill()
            pool.shutdown(wait=False)

    def _started_pool(self) -> ProcessPoolExecutor:
        if self._pool is None:
            spawn = get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, spawn, jobs.start, self._settings)
        return self._pool
