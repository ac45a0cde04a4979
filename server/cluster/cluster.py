"""This node's place among the others: a heartbeat, and the signals that travel with it."""

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING, Any

import orjson

from tertulia.server.background import Background
from tertulia.server.cluster.clock import GameClock
from tertulia.server.refusals import Unavailable
from tertulia.server.store import heartbeat, sessions
from tertulia.server.store.database import Database

if TYPE_CHECKING:
    from tertulia.server.store.notices import Notices

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
SHORTEST_BEAT_SECONDS = 0.02
FROZEN_PEER_SECONDS = 20
"""Long enough for a frozen node's clients to miss their pings and connect to another."""
_NEW_SIGNALS = "!"


class Cluster:
    def __init__(self, database: Database, background: Background) -> None:
        self.node = secrets.token_hex(6)
        self.peers: frozenset[str] = frozenset()
        self._hurry = asyncio.Event()
        self.clock = GameClock(self._hurry.set)
        self.on_beat: list[Callable[[heartbeat.Beat], None]] = []
        self.on_room_notice: list[Callable[[str, int], None]] = []
        self.has_players: Callable[[str], bool] = lambda _peer: False
        self._database = database
        self._background = background
        self._subscribers: defaultdict[str, list[Callable[[Any], None]]] = defaultdict(list)
        self._outgoing: list[bytes] = []
        self._heard: int | None = None
        self._late_since: dict[str, float] = {}
        self._failed_writes = 0
        self._notices: Notices | None = None

    @property
    def shared(self) -> bool:
        """Whether a room may have changed without this node's knowing."""
        return self._database.shared or bool(self.peers or self._database.failed_writes)

    async def start(self) -> None:
        if self._database.shared:
            # The driver is an optional dependency.
            from tertulia.server.store.notices import Notices

            self._notices = Notices(self._database, self.node, self._hear_notice)
            self._background.start(self._notices.run())
            self._background.every(BEAT_SECONDS, self._end_frozen_transactions)
        await self._first_beat()
        self._background.start(self._keep_beating())
        self._background.every(
            30, lambda: self._database.write(heartbeat.forget_old, self.clock.confirmed)
        )

    async def stop(self) -> None:
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(2):
                if self._outgoing:
                    await self._database.write(heartbeat.post, self.node, self._outgoing)
                await self._database.write(heartbeat.retire, self.node)

    def subscribe(self, topic: str, hear: Callable[[Any], None]) -> None:
        self._subscribers[topic].append(hear)

    def publish(self, topic: str, payload: object = None) -> None:
        """Tells subscribers here at once, and on other nodes soon, perhaps twice.

        Signals are stored for a minute, so they name things and hold nothing secret.
        """
        self._deliver(self.tell_peers(topic, payload))

    def tell_peers(self, topic: str, payload: object = None) -> bytes:
        body = signal_body(topic, payload)
        self._outgoing.append(body)
        if self.peers:
            self._hurry.set()
        return body

    def announce_room(self, code: str, seq: int) -> None:
        if self._notices:
            self._notices.send(f"{code}:{seq}")

    def beat_by(self, at: int) -> None:
        """Makes sure that the clock is confirmed soon after `at`."""
        wait = (at - self.clock.now()) / 1000
        if wait < BEAT_SECONDS:
            asyncio.get_running_loop().call_later(max(wait, 0) + 0.002, self._hurry.set)

    async def _end_frozen_transactions(self) -> None:
        if not self.clock.running:
            await self._database.read(sessions.end_frozen)

    async def _first_beat(self) -> None:
        while True:
            with suppress(Unavailable):
                return await self._beat()
            await asyncio.sleep(BEAT_SECONDS)

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(SHORTEST_BEAT_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT_SECONDS):
                    await self._hurry.wait()
            self._hurry.clear()
            try:
                await self._beat()
            except Unavailable:
                self.clock.fail()
            except Exception:
                log.exception("A heartbeat failed")

    async def _beat(self) -> None:
        sending, asked_when = list(self._outgoing), monotonic()
        # A full disk can refuse moves and still take a beat, which adds no rows.
        failures = self._database.failed_writes
        could_not_save = failures > self._failed_writes
        beat = await self._database.write(
            heartbeat.beat, self.node, self._heard, sending, could_not_save, self._awaited_peers()
        )
        self._failed_writes = failures
        self._late_since = {peer: self._late_since.get(peer, monotonic()) for peer in beat.late}
        del self._outgoing[: len(sending)]
        self._heard, self.peers = beat.last_signal, beat.peers
        self.clock.set(beat.at, asked_when)
        if sending and self._notices:
            self._notices.send(_NEW_SIGNALS)
        for _, body in beat.signals:
            self._deliver(body)
        for listener in self.on_beat:
            listener(beat)

    def _awaited_peers(self) -> list[str]:
        now = monotonic()
        return [
            peer
            for peer in self.peers
            if now - self._late_since.get(peer, now) < FROZEN_PEER_SECONDS
            and self.has_players(peer)
        ]

    def _deliver(self, body: bytes) -> None:
        topic, payload = orjson.loads(body)
        for hear in self._subscribers[topic]:
            try:
                hear(payload)
            except Exception:
                log.exception("A subscriber to %s failed", topic)

    def _hear_notice(self, word: str) -> None:
        code, _, seq = word.partition(":")
        if word == _NEW_SIGNALS:
            self._hurry.set()
        elif seq.isdecimal():
            for listener in self.on_room_notice:
                listener(code, int(seq))


def signal_body(topic: str, payload: object) -> bytes:
    return orjson.dumps([topic, payload])
