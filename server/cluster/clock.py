"""The game clock: milliseconds that pass only while some node can save moves.

Every deadline is on this clock, so an outage takes no time from any player.
"""

import asyncio
from collections.abc import Callable
from math import floor
from time import monotonic

from tertulia.server.refusals import Unavailable
from tertulia.server.store.heartbeat import OUTAGE_MS

CONFIRM_TIMEOUT_SECONDS = 4


class GameClock:
    def __init__(self, ask_for_beat: Callable[[], None]) -> None:
        self.confirmed = 0
        """The time that the database last gave. Only this may make a deadline pass."""
        self._confirmed_when = monotonic() - OUTAGE_MS / 1000
        self._ask_for_beat = ask_for_beat
        self._next_beat: asyncio.Future[None] | None = None

    def now(self) -> int:
        elapsed = floor((monotonic() - self._confirmed_when) * 1000)
        return self.confirmed + (elapsed if elapsed < OUTAGE_MS else OUTAGE_MS)

    @property
    def running(self) -> bool:
        return monotonic() - self._confirmed_when < OUTAGE_MS / 1000

    async def confirm(self) -> None:
        """Waits for the database's word on the time, or raises Unavailable."""
        if self._next_beat is None:
            self._next_beat = asyncio.get_running_loop().create_future()
        beaten = self._next_beat
        self._ask_for_beat()
        await asyncio.wait([beaten], timeout=CONFIRM_TIMEOUT_SECONDS)
        if beaten.cancelled() or not beaten.done():
            raise Unavailable

    def set(self, at: int, asked_when: float) -> None:
        now = monotonic()
        self.confirmed = at
        if now - asked_when >= OUTAGE_MS / 1000:
            # A beat that was slow to return, as in a frozen node, may tell of a time long past.
            self._confirmed_when = asked_when
            self._ask_for_beat()
            return
        self._confirmed_when = now
        if self._next_beat:
            self._next_beat.set_result(None)
            self._next_beat = None

    def fail(self) -> None:
        if self._next_beat:
            self._next_beat.cancel()
            self._next_beat = None
