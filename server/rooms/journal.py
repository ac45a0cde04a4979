"""The one way in which a room changes: decide, commit, and only then tell."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence

from tertulia.games.interface import AnyGame, Refusal
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.players.player import Player
from tertulia.server.refusals import Unavailable
from tertulia.server.rooms import decisions
from tertulia.server.rooms.cache import RoomCache
from tertulia.server.rooms.cards import as_append
from tertulia.server.rooms.codes import new_code
from tertulia.server.rooms.entries import Entry, Opened, Rematch
from tertulia.server.rooms.opening import rematch_of
from tertulia.server.rooms.room import Room
from tertulia.server.rooms.state import RoomState, Setup, before_opening, evolve
from tertulia.server.store.database import Database, Effect
from tertulia.server.store.group_commit import GroupCommit
from tertulia.server.store.log import Append

ATTEMPTS = 20
Decide = Callable[[RoomState, int], Entry | None]
"""From a room and the time, the entry to add. It runs again if another node got there first."""


class Journal:
    def __init__(
        self, games: Mapping[str, AnyGame], database: Database, cluster: Cluster, cache: RoomCache
    ) -> None:
        self.on_commit: list[Callable[[Room, Entry], None]] = []
        """Called for each entry that this node wrote, and so once in the whole cluster."""
        self.finishing: list[Callable[[RoomState], Effect | None]] = []
        """Each may add a write to the transaction that ends a game."""
        self._games = games
        self._cluster = cluster
        self._clock = cluster.clock
        self._cache = cache
        self._commits = GroupCommit(database)

    async def open(
        self, opened: Opened, people: Iterable[Player], effects: Sequence[Effect] = ()
    ) -> Room:
        """Makes a room. `effects` are saved with it, or refuse it."""
        for _ in range(ATTEMPTS):
            blank, opened = self._blank(opened)
            await prepare(blank.setup)
            if not self._clock.running:
                await self._clock.confirm()
            after, append = self._draft(blank, opened, self._clock.now())
            append.effects = [*append.effects, *effects]
            if await self._commits.append(append):
                return self._admit(blank, opened, after, people)
        raise Unavailable

    async def change(
        self, room: Room, decide: Decide, before_telling: Callable[[], None] | None = None
    ) -> RoomState:
        """Adds what `decide` returns, after any timeout that is due."""
        clock = self._clock
        await room.lock.acquire()
        try:
            for _ in range(ATTEMPTS):
                if not clock.running:
                    await clock.confirm()
                    continue
                state, now = room.state, clock.now()
                if state.deadline is not None and state.deadline <= now:
                    await self._time_out(room)
                    continue
                try:
                    entry = decide(state, now)
                except Refusal:
                    if self._cluster.shared and await self._cache.catch_up(room):
                        continue
                    raise
                if entry is None:
                    return state
                after, saving = self._save(room, entry, now)
                if await saving:
                    if before_telling:
                        before_telling()
                    self._tell(room, entry, after)
                    return after
                await self._cache.catch_up(room)
        finally:
            room.lock.release()
        raise Unavailable

    async def _time_out(self, room: Room) -> None:
        if self._clock.confirmed < (room.state.deadline or 0):
            await self._clock.confirm()
            return
        await prepare(room.state.setup)
        now = self._clock.now()
        entry = decisions.time_out(room.state, now)
        after, saving = self._save(room, entry, now)
        if await saving:
            self._tell(room, entry, after)
        else:
            await self._cache.catch_up(room)

    def _save(self, room: Room, entry: Entry, now: int) -> tuple[RoomState, Awaitable[bool]]:
        """The state after `entry`, and the wait for whether that became the room's."""
        if entry["kind"] == "rematch" and decisions.all_agree(room.state, entry["offers"]):
            return self._save_with_sequel(room, entry, now)
        after, append = self._draft(room.state, entry, now)
        return after, self._commits.append(append)

    def _save_with_sequel(
        self, room: Room, entry: Rematch, now: int
    ) -> tuple[RoomState, Awaitable[bool]]:
        blank, opened = self._blank(rematch_of(room.state))
        entry["next"] = blank.setup.code
        sequel, opening = self._draft(blank, opened, now)
        after, append = self._draft(room.state, entry, now)

        async def save_both() -> bool:
            if saved := await self._commits.append(append, opening):
                self._admit(blank, opened, sequel, room.people.values())
            return saved

        return after, save_both()

    def _blank(self, opened: Opened) -> tuple[RoomState, Opened]:
        blank = before_opening(new_code(), self._games[opened["game"]], opened)
        if blank.setup.full:
            opened["facts"] = decisions.opening_facts(blank.setup)
        return blank, opened

    def _draft(self, before: RoomState, entry: Entry, now: int) -> tuple[RoomState, Append]:
        after = evolve(before, entry, now)
        append = as_append(before, entry, after, now)
        if after.outcome and not before.outcome:
            for finish in self.finishing:
                if effect := finish(after):
                    append.effects = [*append.effects, effect]
        return after, append

    def _admit(
        self, blank: RoomState, opened: Opened, after: RoomState, people: Iterable[Player]
    ) -> Room:
        room = self._cache.rooms[blank.setup.code] = Room(blank)
        room.people = {player.id: player for player in people}
        self._tell(room, opened, after)
        return room

    def _tell(self, room: Room, entry: Entry, after: RoomState) -> None:
        self._cache.record(room, entry, after)
        self._cluster.announce_room(room.code, after.seq)
        for listener in self.on_commit:
            listener(room, entry)


async def prepare(setup: Setup) -> None:
    """Loads what the game needs, such as a word list, without holding up other rooms."""
    if load := setup.game.prepare(setup.options):
        await asyncio.to_thread(load)
