"""A room's lock, which callbacks can take as well as coroutines, in the order in which they ask."""

import asyncio
from collections.abc import Callable


class Lock:
    __slots__ = ("_waiting", "held")

    def __init__(self) -> None:
        self.held = False
        self._waiting: list[Callable[[], None]] = []

    def take(self) -> bool:
        """Whether it was free, in which case the caller now holds it."""
        free, self.held = not self.held, True
        return free

    def queue(self, holder: Callable[[], None]) -> None:
        """After `take` has failed. `holder` is called once it holds the lock."""
        self._waiting.append(holder)

    def release(self) -> None:
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._waiting.pop(0))
        else:
            self.held = False

    async def __aenter__(self) -> None:
        if self.take():
            return
        turn = asyncio.get_running_loop().create_future()
        self.queue(lambda: self.release() if turn.cancelled() else turn.set_result(None))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release()
            raise

    async def __aexit__(self, *_: object) -> None:
        self.release()
