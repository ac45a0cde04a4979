"""Wakes the rooms whose stored deadline has come, whether or not anyone is connected."""

import asyncio
import logging
from zlib import crc32

from tertulia.server.background import Background
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.refusals import Unavailable
from tertulia.server.rooms import decisions
from tertulia.server.rooms.cache import RoomCache
from tertulia.server.rooms.codes import NoSuchRoom, for_log
from tertulia.server.rooms.entries import Entry
from tertulia.server.rooms.journal import Journal
from tertulia.server.rooms.room import Room
from tertulia.server.rooms.state import RoomState
from tertulia.server.store import log
from tertulia.server.store.database import Database
from tertulia.server.store.heartbeat import DUE_AT_ONCE, Beat
from tertulia.server.thinking.bots import Bots

logger = logging.getLogger(__name__)

RETRY_MS = 60_000
FIRST_CALL_MS = 700
"""How long a due room is left to one node, so that the nodes seldom race for the same entry."""
THINKING_MS = 1000


class Timers:
    def __init__(
        self,
        database: Database,
        cluster: Cluster,
        cache: RoomCache,
        journal: Journal,
        bots: Bots,
        background: Background,
    ) -> None:
        self._database = database
        self._cluster = cluster
        self._cache = cache
        self._journal = journal
        self._bots = bots
        self._background = background
        self._waking: set[str] = set()
        cluster.on_beat.append(self._after_beat)

    async def look_at_clock(self, room: Room) -> RoomState:
        return await self._journal.change(room, _expire)

    def _after_beat(self, beat: Beat) -> None:
        nodes = sorted({self._cluster.node, *beat.peers} - {*beat.late})
        due = {}
        for code, at in beat.upcoming:
            ours = nodes[crc32(code.encode()) % len(nodes)] == self._cluster.node
            if at + (0 if ours else FIRST_CALL_MS) <= beat.at and code not in self._waking:
                due[code] = at
        if due:
            self._waking.update(due)
            self._background.start(self._wake_all(due, more=len(beat.upcoming) == DUE_AT_ONCE))
        if soon := [at for _, at in beat.upcoming if at > beat.at]:
            self._cluster.beat_by(soon[0])

    async def _wake_all(self, due: dict[str, int], more: bool) -> None:
        try:
            woken = await asyncio.gather(*(self._wake(code, at) for code, at in due.items()))
            if early := [room for room in woken if room]:
                await self._database.write(log.postpone, early)
                self._cluster.beat_by(min(real or 2**62 for *_, real in early))
            if more:
                self._cluster.beat_by(0)
        finally:
            self._waking.difference_update(due)

    async def _wake(self, code: str, stored: int) -> tuple[str, int, int, int | None] | None:
        """Returns what `log.postpone` takes, if the room is not really due until later."""
        try:
            room = await self._cache.get(code)
            await self._cache.refresh(room)
            state = await self.look_at_clock(room)
        except Unavailable:
            return None
        except Exception as error:
            # One room that cannot be played must not keep the sweep from the others.
            if not isinstance(error, NoSuchRoom):
                logger.exception("Could not wake room %s", for_log(code))
            seq = (await self._database.read(log.last_seqs, [code])).get(code, 0)
            return code, seq, stored, self._cluster.clock.now() + RETRY_MS
        due, now = state.due, self._cluster.clock.now()
        if due is not None and due <= now and state.bot_to_move is not None:
            self._bots.play(room)
            # Rooms whose bots are slow must not stay at the head of the queue.
            due = min(now + THINKING_MS, state.deadline or now + THINKING_MS)
        return None if due == stored else (code, state.seq, stored, due)


def _expire(room: RoomState, now: int) -> Entry | None:
    expired = room.expiry is not None and room.expiry <= now
    return decisions.close("expired") if expired else None
