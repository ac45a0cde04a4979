"""Telling a database that does not answer from one that is merely busy."""

import asyncio
import threading
import time
from contextlib import closing

import pytest

from tertulia.server.refusals import Unavailable
from tertulia.server.store.threads import QueryThreads
from tests.harness.client import eventually


async def test_a_long_queue_that_moves_is_waited_for():
    with closing(QueryThreads("test", 1, patience_seconds=1)) as threads:
        await asyncio.gather(*(threads.run(lambda: time.sleep(0.02)) for _ in range(70)))
        assert threads.overruns == 0


async def test_a_stuck_query_refuses_the_queue_behind_it_until_it_ends():
    thawed, ran = threading.Event(), []
    with closing(QueryThreads("test", 1, patience_seconds=0.5)) as threads:
        queries = (lambda: thawed.wait(30), lambda: ran.append("queued"))
        failures = await asyncio.gather(*map(threads.run, queries), return_exceptions=True)
        assert [type(failure) for failure in failures] == [Unavailable] * 2
        with pytest.raises(Unavailable):
            await threads.run(lambda: ran.append("later"))
        thawed.set()

        async def recovered():
            answers = await asyncio.gather(threads.run(lambda: 7), return_exceptions=True)
            return answers == [7]

        await eventually(recovered)
        assert (threads.overruns, ran) == (1, [])
