"""The rooms that are in memory, and keeping them level with the database."""

import asyncio
from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any

import orjson

from tertulia.games.interface import AnyGame
from tertulia.server.background import Background
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.players.directory import PLAYER_CHANGED
from tertulia.server.players.player import Player
from tertulia.server.rooms.codes import NoSuchRoom
from tertulia.server.rooms.entries import Entry
from tertulia.server.rooms.room import Room
from tertulia.server.rooms.state import RoomState, before_opening, evolve
from tertulia.server.store import log, players
from tertulia.server.store.database import Database
from tertulia.server.store.grouped_read import KEYS_PER_QUERY, GroupedRead

IDLE_SECONDS = 30
FINISHED_IDLE_SECONDS = 2
FORGET_SECONDS = 0.25
"""Often, so that new rooms reuse the memory of old ones, and the collector has no cause to run."""
COMPARE_SECONDS = 1
ROOM_CHANGED = "room"
"""The signal, with a code and a seq, by which a host's command reaches the nodes."""
ROOMS_DELETED = "rooms-deleted"
_ENTRIES_PER_BREATH = 500


class RoomCache:
    def __init__(
        self,
        games: Mapping[str, AnyGame],
        database: Database,
        cluster: Cluster,
        background: Background,
    ) -> None:
        self.rooms: dict[str, Room] = {}
        self.on_entry: list[Callable[[Room, Entry], None]] = []
        """Called for each entry of a room in memory once it is on disk, whichever node wrote it."""
        self._games = games
        self._entries_after = GroupedRead(database, log.entries_after_each)
        self._database = database
        self._players = GroupedRead(database, players.by_ids)
        self._cluster = cluster
        self._background = background
        self._loading: dict[str, asyncio.Task[Room]] = {}
        cluster.on_room_notice.append(self._hear_of)
        cluster.subscribe(ROOM_CHANGED, lambda notice: self._hear_of(*notice))
        cluster.subscribe(ROOMS_DELETED, self._forget)
        cluster.subscribe(PLAYER_CHANGED, self._update_player)

    def start(self) -> None:
        self._background.every(FORGET_SECONDS, self._forget_idle)
        self._background.every(COMPARE_SECONDS, self._compare)

    async def get(self, code: str) -> Room:
        room = self.rooms.get(code)
        if room is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            room = await asyncio.shield(self._loading[code])
        room.used = monotonic()
        return room

    async def refresh(self, room: Room) -> None:
        if self._cluster.shared:
            async with room.lock:
                await self.catch_up(room)

    async def catch_up(self, room: Room) -> bool:
        """Whether there was anything new. The caller holds the room's lock."""
        rows = await self._entries_after.get((room.code, room.state.seq)) or ()
        for _, at, body in rows:
            entry = orjson.loads(body)
            after = evolve(room.state, entry, at)
            await self._learn_names(room, after)
            self.record(room, entry, after)
        return bool(rows)

    def record(self, room: Room, entry: Entry, after: RoomState) -> None:
        room.record(entry, after)
        for listener in self.on_entry:
            listener(room, entry)

    async def _load(self, code: str) -> Room:
        try:
            rows = await self._entries_after.get((code, 0)) or ()
            opened = orjson.loads(rows[0][2]) if rows and rows[0][0] == 1 else None
            if opened is None or opened["game"] not in self._games:
                raise NoSuchRoom
            room = Room(before_opening(code, self._games[opened["game"]], opened))
            for seq, at, body in rows:
                entry = orjson.loads(body)
                room.record(entry, evolve(room.state, entry, at))
                if seq % _ENTRIES_PER_BREATH == 0:
                    await asyncio.sleep(0)
            await self._learn_names(room, room.state)
            return self.rooms.setdefault(code, room)
        finally:
            del self._loading[code]

    async def _learn_names(self, room: Room, state: RoomState) -> None:
        if strangers := state.setup.seats_of.keys() - room.people.keys():
            room.people |= await self._players.get_all(strangers)

    def _update_player(self, fields: Any) -> None:
        player = Player(**fields)
        for room in self.rooms.values():
            if player.id in room.people:
                room.people[player.id] = player

    def _hear_of(self, code: str, seq: int) -> None:
        room = self.rooms.get(code)
        if room and room.state.seq < seq:
            self._background.start(self._reach(room, seq))

    async def _reach(self, room: Room, seq: int) -> None:
        async with room.lock:
            if room.state.seq < seq:
                await self.catch_up(room)

    async def _compare(self) -> None:
        """Repairs lost notices."""
        if self._cluster.shared:
            codes = [code for code, room in self.rooms.items() if room.followers]
            for start in range(0, len(codes), KEYS_PER_QUERY):
                some = codes[start : start + KEYS_PER_QUERY]
                for code, seq in (await self._database.read(log.last_seqs, some)).items():
                    self._hear_of(code, seq)

    def _forget(self, codes: list[str]) -> None:
        for code in codes:
            self.rooms.pop(code, None)

    def _forget_idle(self) -> None:
        now = monotonic()
        for room in [room for room in self.rooms.values() if not room.followers]:
            patience = FINISHED_IDLE_SECONDS if room.state.outcome else IDLE_SECONDS
            if now - room.used > patience and not room.lock.held:
                del self.rooms[room.code]
