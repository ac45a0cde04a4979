"""Who is around. All of it is worked out when someone looks, so games pay nothing for it."""

import asyncio
from collections.abc import Collection, Iterable
from time import monotonic
from typing import Any

from tertulia.games.interface import Json
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.cluster.presence import ONLINE, Presence
from tertulia.server.lobby.paging import Wanted, page_of
from tertulia.server.lobby.ratings import rating_view
from tertulia.server.players.directory import PLAYER_CHANGED
from tertulia.server.players.names import name_key
from tertulia.server.players.player import Player
from tertulia.server.store import accounts, history, players, ratings
from tertulia.server.store.database import Database

AWAY = "away"
"""The place that a node puts a player in while all their connections to it are idle."""
PAGE = 15
_IDS_PER_QUERY = 5000
_RANKED_PER_SECOND = 2500
"""A longer list is sorted less often, however many are searching it."""


class People:
    def __init__(self, database: Database, cluster: Cluster, presence: Presence) -> None:
        self._database = database
        self._presence = presence
        self._known: dict[str, tuple[str, Player]] = {}
        """Those online when someone last looked, each with their name's key."""
        self._ranked: list[tuple[str, Player]] = []
        self._ranked_until = 0.0
        self._learning = asyncio.Lock()
        self._changed: set[str] = set()
        cluster.subscribe(PLAYER_CHANGED, self._note_change)

    async def online(self, wanted: Collection[Wanted]) -> dict[Wanted, Json]:
        ranked = await self._ranking()
        pages = {}
        for want in wanted:
            search = name_key(want.search)
            pages[want] = page_of([p for key, p in ranked if search in key], want.page, PAGE)
        lines = await self.lines({player for page, _ in pages.values() for player in page})
        return {
            want: {"players": [lines[player.id] for player in page], "more": more}
            for want, (page, more) in pages.items()
        }

    async def search_accounts(self, want: Wanted) -> Json:
        key, offset = name_key(want.search), want.page * PAGE
        found = await self._database.read(accounts.search, key, offset, PAGE + 1)
        page, more = page_of(found, 0, PAGE)
        return {"players": list((await self.lines(page)).values()), "more": more}

    async def lines(self, people: Iterable[Player]) -> dict[str, Json]:
        """Everyone gets the same line, so it names a room only if that is public."""
        by_id = {player.id: player for player in people}
        if not by_id:
            return {}
        rated = await self._database.read(ratings.of_players, list(by_id))
        tables: dict[str, Json | None] = {}
        for player, sala, game, public in await self._database.read(history.running, list(by_id)):
            if player in self._presence.players_in(sala) and not tables.get(player):
                tables[player] = {"sala": sala, "game": game} if public else None
        return {
            id: {
                "id": id,
                "name": player.name,
                "account": player.account,
                "status": self._status(id, id in tables),
                "room": tables.get(id),
                "ratings": {game: rating_view(each) for game, each in sorted(rated[id].items())},
            }
            for id, player in by_id.items()
        }

    def _status(self, player: str, at_table: bool) -> str:
        if player not in self._presence.players_in(ONLINE):
            return "offline"
        return "away" if self._is_away(player) else "playing" if at_table else "online"

    def _is_away(self, player: str) -> bool:
        nodes_with = self._presence.nodes_with
        return nodes_with(AWAY, player) >= nodes_with(ONLINE, player)

    async def _ranking(self) -> list[tuple[str, Player]]:
        """Accounts come before guests, and those who are away come last."""

        def place(known: tuple[str, Player]) -> tuple[bool, bool, str, str]:
            key, player = known
            return self._is_away(player.id), not player.account, key, player.id

        async with self._learning:
            if monotonic() >= self._ranked_until:
                await self._learn_names()
                self._ranked = sorted(self._known.values(), key=place)
                self._ranked_until = monotonic() + len(self._ranked) / _RANKED_PER_SECOND
            return self._ranked

    async def _learn_names(self) -> None:
        online = set(self._presence.players_in(ONLINE))
        changed, self._changed = self._changed, set()
        kept = (online & self._known.keys()) - changed
        self._known = {id: self._known[id] for id in kept}
        strangers = list(online - kept)
        for start in range(0, len(strangers), _IDS_PER_QUERY):
            some = strangers[start : start + _IDS_PER_QUERY]
            for player in (await self._database.read(players.by_ids, some)).values():
                self._known[player.id] = name_key(player.name), player

    def _note_change(self, fields: Any) -> None:
        if fields["id"] in self._known or self._learning.locked():
            self._changed.add(fields["id"])
