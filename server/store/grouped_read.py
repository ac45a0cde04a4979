"""Lookups that are asked for in one turn of the loop share one query."""

import asyncio
from collections.abc import Callable, Collection, Hashable, Mapping
from typing import Generic, TypeVar

from sqlalchemy import Connection

from tertulia.server.store.database import Database

KEYS_PER_QUERY = 500
KeyT = TypeVar("KeyT", bound=Hashable)
ValueT = TypeVar("ValueT")


class GroupedRead(Generic[KeyT, ValueT]):
    """Nobody joins a query that has begun, so an answer is never older than its question."""

    def __init__(
        self,
        database: Database,
        query: Callable[[Connection, Collection[KeyT]], Mapping[KeyT, ValueT]],
    ) -> None:
        self._database = database
        self._query = query
        self._gathering: set[KeyT] = set()
        self._reading: asyncio.Task[Mapping[KeyT, ValueT]] | None = None

    async def get(self, key: KeyT) -> ValueT | None:
        return (await self.get_all([key])).get(key)

    async def get_all(self, keys: Collection[KeyT]) -> dict[KeyT, ValueT]:
        if self._reading is None or len(self._gathering) >= KEYS_PER_QUERY:
            self._gathering = set()
            self._reading = asyncio.create_task(self._read(self._gathering))
        self._gathering.update(keys)
        found = await asyncio.shield(self._reading)
        return {key: found[key] for key in keys if key in found}

    async def _read(self, keys: set[KeyT]) -> Mapping[KeyT, ValueT]:
        if keys is self._gathering:
            self._reading = None
        return await self._database.read(self._query, keys)
