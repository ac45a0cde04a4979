"""Where the outcome of some work goes. Being called back costs a move far less than awaiting."""

import asyncio
from typing import Protocol, TypeVar

T = TypeVar("T")
T_contra = TypeVar("T_contra", contravariant=True)


class Answer(Protocol[T_contra]):
    """Exactly one of these is called, once. Neither raises."""

    def accept(self, value: T_contra, /) -> None: ...

    def refuse(self, error: Exception, /) -> None: ...


class Awaited(asyncio.Future[T]):
    """An answer that a coroutine waits for. The work goes on if the coroutine is cancelled."""

    def accept(self, value: T) -> None:
        if not self.cancelled():
            self.set_result(value)

    def refuse(self, error: Exception) -> None:
        if not self.cancelled():
            self.set_exception(error)
