"""The game clock: milliseconds that pass only while some node can save moves.

Every deadline is on this clock, so an outage takes no time from any player.
"""

import asyncio
from collections.abc import Callable
from time import monotonic

from tertulia.server.refusals import Unavailable
from tertulia.server.store.heartbeat import OUTAGE_MS

CONFIRM_TIMEOUT_SECONDS = 4


class GameClock:
    def __init__(self, ask_for_beat: Callable[[], None]) -> None:
        self.confirmed = 0
        """The time that the database last gave. Only this may make a deadline pass."""
        self._confirmed_when = 0.0
        self._ask_for_beat = ask_for_beat
        self._waiting: list[asyncio.Future[bool]] = []

    def now(self) -> int:
        elapsed = int((monotonic() - self._confirmed_when) * 1000)
        return self.confirmed + (min(OUTAGE_MS, elapsed))

    @property
    def running(self) -> bool:
        return monotonic() - self._confirmed_when < OUTAGE_MS / 1000

    async def confirm(self) -> None:
        """Waits for the database's word on the time, or raises Unavailable."""
        beaten = asyncio.get_running_loop().create_future()
        self._waiting.append(beaten)
        self._ask_for_beat()
        await asyncio.wait([beaten], timeout=CONFIRM_TIMEOUT_SECONDS)
        if not (beaten.done() and beaten.result()):
            raise Unavailable

    def set(self, at: int, asked_when: float) -> None:
        """A beat that was slow to return, as in a frozen node, leaves the clock not `running`."""
        now = monotonic()
        self.confirmed = at
        self._confirmed_when = now if now - asked_when < OUTAGE_MS / 1000 else asked_when
        self.release(saved=True)

    def release(self, saved: bool) -> None:
        waiting, self._waiting = self._waiting, []
        for beaten in waiting:
            beaten.set_result(saved)
