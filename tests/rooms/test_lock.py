"""A room's lock has one holder at a time, in order, whoever gives up waiting."""

import asyncio
from functools import partial

from hypothesis import given
from hypothesis import strategies as st

from tertulia.server.rooms.lock import Lock

# Each asks by callback or as a coroutine, which may be cancelled after that many turns of the loop.
ASKERS = st.lists(st.just("callback") | st.none() | st.integers(0, 20), max_size=8)


async def contend(askers):
    lock, loop = Lock(), asyncio.get_running_loop()
    inside, entries = set(), []

    def enter(number):
        entries.append((number, len(inside)))
        inside.add(number)

    def hold_briefly(number):
        enter(number)
        loop.call_soon(lambda: (inside.remove(number), lock.release()))

    async def ask(number):
        if askers[number] != "callback":
            async with lock:
                enter(number)
                try:
                    await asyncio.sleep(0)
                finally:
                    inside.remove(number)
        elif lock.take():
            hold_briefly(number)
        else:
            lock.queue(partial(hold_briefly, number))

    tasks = [asyncio.create_task(ask(number)) for number in range(len(askers))]
    for turn in range(50):
        for task, asker in zip(tasks, askers, strict=True):
            if asker == turn:
                task.cancel()
        await asyncio.sleep(0)
    return entries, lock.held


@given(ASKERS)
def test_all_who_wait_hold_it_alone_and_in_order(askers):
    entries, still_held = asyncio.run(contend(askers))
    order = [number for number, _ in entries]
    assert entries == [(number, 0) for number in sorted(set(order))]
    assert {n for n, asker in enumerate(askers) if not isinstance(asker, int)} <= set(order)
    assert not still_held
