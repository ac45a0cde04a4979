"""A queue with one reader. An asyncio.Queue would be an eighth of an idle connection's memory."""

import asyncio
from typing import Generic, TypeVar

T = TypeVar("T")


class Mailbox(Generic[T]):
    __slots__ = ("_arrived", "_items")

    def __init__(self) -> None:
        self._items: list[T] = []
        self._arrived: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._items

    def put_nowait(self, item: T) -> None:
        self._items.append(item)
        if self._arrived and not self._arrived.done():
            self._arrived.set_result(None)

    async def get(self) -> T:
        if not self._items:
            self._arrived = asyncio.get_running_loop().create_future()
            await self._arrived
        return self._items.pop(0)
