"""While one transaction goes to disk, the appends that arrive gather into the next."""

import asyncio
from collections.abc import Sequence
from time import monotonic

from sqlalchemy import Connection

from tertulia.server.answers import Answer, Awaited
from tertulia.server.refusals import Unavailable
from tertulia.server.store import log
from tertulia.server.store.database import Conflict, Database

GATHERING_TURNS = 2
STALE_SECONDS = 2
"""An entry that waited longer, say in a frozen node, would start the next turn in the past."""


class _Stale(Conflict):
    pass


_Waiting = tuple[Sequence[log.Append], Answer[bool]]


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Waiting] = []
        self._waiting_since = 0.0
        self._committing: asyncio.Task[None] | None = None

    def append(self, *appends: log.Append) -> Awaited[bool]:
        saved: Awaited[bool] = Awaited()
        self.submit(appends, saved)
        return saved

    def submit(self, appends: Sequence[log.Append], saved: Answer[bool]) -> None:
        """Saves all or none. False means: catch up with the log, and decide again."""
        if not self._waiting:
            self._waiting_since = monotonic()
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        self._waiting.append((appends, saved))

    async def _commit_waiting(self) -> None:
        try:
            while self._waiting:
                # Commands that have already arrived may as well share this commit. A turn of the
                # loop takes microseconds on a quiet node, and gathers many on a busy one.
                for _ in range(GATHERING_TURNS):
                    await asyncio.sleep(0)
                group, self._waiting = self._waiting, []
                await self._commit(group, self._waiting_since)
                # Freeing is cheapest now, while it is in the processor's cache. A write that was
                # given up on may still read the group, but it is stale by then and saves nothing.
                group.clear()
        finally:
            self._committing = None

    async def _commit(self, group: list[_Waiting], since: float) -> None:
        failure: Exception | None = None
        try:
            await self._database.write(_append_fresh, group, since)
        except Exception as error:
            failure = error
        if failure and len(group) > 1 and not isinstance(failure, Unavailable | _Stale):
            # Halving finds the one at fault without a commit for each of the others.
            await self._commit(group[: len(group) // 2], since)
            await self._commit(group[len(group) // 2 :], since)
            return
        for _, saved in group:
            if failure is None or isinstance(failure, Conflict):
                saved.accept(failure is None)
            else:
                saved.refuse(failure)


def _append_fresh(connection: Connection, group: list[_Waiting], since: float) -> None:
    appends = [append for together, _ in group for append in together]
    if connection.dialect.name == "postgresql":
        # Two nodes that took the same rooms in different orders would deadlock.
        appends.sort(key=lambda append: append.entry.room)
    log.append(connection, appends)
    if monotonic() - since > STALE_SECONDS:
        raise _Stale
