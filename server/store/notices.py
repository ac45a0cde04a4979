"""PostgreSQL's LISTEN and NOTIFY. Notices only make nodes look sooner, so any may be lost."""

import asyncio
import logging
from collections.abc import Callable

import psycopg

from tertulia.server.store.database import Database
from tertulia.server.store.sessions import listener_name

log = logging.getLogger(__name__)

_CHANNEL = "tertulia"
_RECONNECT_SECONDS = 0.5
_WORDS_PER_NOTICE = 400
_MAX_UNSENT = 10_000


class Notices:
    """Carries short words, such as a room's code and seq, to every other node."""

    def __init__(self, database: Database, node: str, hear: Callable[[str], None]) -> None:
        self._address = database.url.set(drivername="postgresql").render_as_string(False)
        self._node = node
        self._hear = hear
        self._unsent: list[str] = []
        self._has_unsent = asyncio.Event()

    def send(self, word: str) -> None:
        if len(self._unsent) < _MAX_UNSENT:
            self._unsent.append(word)
            self._has_unsent.set()

    async def run(self) -> None:
        while True:
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._listen())
                    tasks.create_task(self._speak())
            except* psycopg.Error:
                log.debug("The notification connection is down")
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _connect(self) -> psycopg.AsyncConnection:
        return await psycopg.AsyncConnection.connect(
            self._address,
            autocommit=True,
            application_name=listener_name(self._node),
            connect_timeout=3,
            keepalives_idle=5,
            keepalives_interval=2,
        )

    async def _listen(self) -> None:
        async with await self._connect() as connection:
            await connection.execute(f"LISTEN {_CHANNEL}")
            async for notice in connection.notifies():
                sender, *words = notice.payload.split(" ")
                if sender != self._node:
                    for word in words:
                        self._hear(word)

    async def _speak(self) -> None:
        async with await self._connect() as connection:
            await connection.execute("SET synchronous_commit = off")
            while True:
                if not self._unsent:
                    self._has_unsent.clear()
                    await self._has_unsent.wait()
                payload = " ".join([self._node, *self._unsent[:_WORDS_PER_NOTICE]])
                del self._unsent[:_WORDS_PER_NOTICE]
                await connection.execute("SELECT pg_notify(%s, %s)", (_CHANNEL, payload))
