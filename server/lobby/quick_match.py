"""Waiting for whoever wants the same game. The node that holds a pair's later seek pairs them."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

import orjson

from tertulia.server.cluster.cluster import Cluster
from tertulia.server.cluster.presence import ONLINE, Presence
from tertulia.server.lobby.matching import match
from tertulia.server.lobby.offers import Pairings, make_offer
from tertulia.server.players.player import Player
from tertulia.server.rooms.opening import Terms
from tertulia.server.store import blocks, players, ratings, seeks
from tertulia.server.store.database import Database
from tertulia.server.store.seeks import Seek, SeekGone

ROUND_SECONDS = 0.5
TURN_SECONDS = 180
"""For games that are untimed by default: a stranger must not be able to stall for good."""


class QuickMatch:
    def __init__(
        self, database: Database, cluster: Cluster, presence: Presence, pairings: Pairings
    ) -> None:
        self._database = database
        self._cluster = cluster
        self._presence = presence
        self._pairings = pairings
        self._on_end: dict[str, Callable[[], None]] = {}
        """For each seek that was made on this node."""
        self._cancelled: set[str] = set()
        """Kept until the database has heard, which may take several tries."""

    async def seek(
        self, player: Player, terms: Terms, rated: bool, on_end: Callable[[str], None]
    ) -> str:
        """Returns the seek's id, which `on_end` gets once it is matched or replaced."""
        offer = make_offer(terms, [player], rated=rated, public=True)
        known = await self._database.read(ratings.of_players, [player.id])
        rating = round(known[player.id].get(offer["game"], ratings.Rating()).mean)
        pool = orjson.dumps(offer, option=orjson.OPT_SORT_KEYS)
        node, now = self._cluster.node, self._cluster.clock.now()
        seek = Seek(player.id, secrets.token_hex(8), node, pool, rating, now)
        try:
            await self._database.write(seeks.put, seek)
        except Exception:
            self.cancel(seek.id)
            raise
        self._on_end[seek.id] = partial(on_end, seek.id)
        return seek.id

    def cancel(self, seek: str) -> None:
        self._on_end.pop(seek, None)
        self._cancelled.add(seek)

    async def save_cancellations(self) -> None:
        if cancelled := set(self._cancelled):
            await self._database.write(seeks.remove, cancelled)
            self._cancelled -= cancelled

    async def counts(self) -> dict[str, dict[str, int]]:
        """By game, how many wait for a casual game and how many for a rated one."""
        found: dict[str, dict[str, int]] = {}
        waiting = self._present(await self._database.read(seeks.everyone))
        for pool, count in Counter(seek.offer for seek in waiting).items():
            offer = orjson.loads(pool)
            kinds = found.setdefault(offer["game"], {"casual": 0, "rated": 0})
            kinds["rated" if offer["rated"] else "casual"] += count
        return dict(sorted(found.items()))

    async def run_round(self) -> None:
        await self.save_cancellations()
        if not (ours := set(self._on_end)):
            return
        stored = await self._database.read(seeks.everyone)
        for ended in ours - {seek.id for seek in stored}:
            if on_end := self._on_end.pop(ended, None):
                on_end()
        waiting = {seek.player: seek for seek in self._present(stored)}
        if len(waiting) > 1:
            blocked = await self._database.read(blocks.among, list(waiting))
            pairs = match(waiting.values(), blocked, self._cluster.clock.now())
            await asyncio.gather(*(self._pair(pair) for pair in pairs if pair[1].id in ours))

    def _present(self, stored: Sequence[Seek]) -> list[Seek]:
        """A crashed node leaves its seeks behind."""
        online, nodes = (
            self._presence.players_in(ONLINE),
            {self._cluster.node, *self._cluster.peers},
        )
        return [seek for seek in stored if seek.player in online and seek.node in nodes]

    async def _pair(self, pair: Sequence[Seek]) -> None:
        people = await self._database.read(players.in_good_standing, [s.player for s in pair])
        ids = [seek.id for seek in pair]
        if len(people) == len(pair) and self._cancelled.isdisjoint(ids):
            with suppress(SeekGone):
                offer, seated = orjson.loads(pair[0].offer), [people[s.player] for s in pair]
                await self._pairings.open(offer, seated, partial(seeks.take, ids=ids))
