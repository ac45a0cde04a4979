"""The one way in which a room changes: decide, commit, and only then tell."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from functools import partial

from msgspec import Struct

from tertulia.games.interface import AnyGame, Refusal
from tertulia.server.answers import Awaited
from tertulia.server.background import Background
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.players.player import Player
from tertulia.server.refusals import Unavailable
from tertulia.server.rooms import decisions
from tertulia.server.rooms.cache import RoomCache
from tertulia.server.rooms.cards import as_append
from tertulia.server.rooms.changes import Change, Decide, Decided
from tertulia.server.rooms.codes import new_code
from tertulia.server.rooms.entries import Entry, Opened
from tertulia.server.rooms.opening import rematch_of
from tertulia.server.rooms.room import Room
from tertulia.server.rooms.state import RoomState, Setup, before_opening, evolve
from tertulia.server.store.database import Database, Effect
from tertulia.server.store.group_commit import GroupCommit
from tertulia.server.store.log import Append

ATTEMPTS = 20


class Saving(Struct):
    """A change's entry on its way to disk."""

    journal: "Journal"
    change: Change
    attempt: int
    entry: Entry
    after: RoomState
    admit_sequel: Callable[[], object] | None = None

    def accept(self, saved: bool) -> None:
        self.journal.settle(self, saved)

    def refuse(self, error: Exception) -> None:
        _fail(self.change, error)


class Journal:
    def __init__(
        self,
        games: Mapping[str, AnyGame],
        database: Database,
        cluster: Cluster,
        cache: RoomCache,
        background: Background,
    ) -> None:
        self.on_commit: list[Callable[[Room, Entry], None]] = []
        """Called for each entry that this node wrote, and so once in the whole cluster."""
        self.finishing: list[Callable[[RoomState], Effect | None]] = []
        """Each may add a write to the transaction that ends a game."""
        self._games = games
        self._cluster = cluster
        self._clock = cluster.clock
        self._cache = cache
        self._background = background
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

    def change(self, room: Room, decide: Decide) -> Awaited[RoomState]:
        after: Awaited[RoomState] = Awaited()
        self.submit(Decided(room, after, decide))
        return after

    def submit(self, change: Change) -> None:
        """Makes the change, after the room's earlier ones and any timeout that is due."""
        if change.room.lock.take():
            self._attempt(change, 1)
        else:
            change.room.lock.queue(partial(self._attempt, change, 1))

    def _attempt(self, change: Change, attempt: int) -> None:
        """From here until the change is answered, it holds the room's lock."""
        room, clock = change.room, self._clock
        state, now = room.state, clock.now()
        if attempt > ATTEMPTS:
            _fail(change, Unavailable())
        elif not clock.running:
            self._again_after(clock.confirm, change, attempt)
        elif state.deadline is not None and state.deadline <= now:
            self._again_after(partial(self._time_out, room), change, attempt)
        else:
            try:
                if entry := change.decide(state, now):
                    self._save(change, attempt, entry, now)
                else:
                    _succeed(change)
            except Exception as error:
                if isinstance(error, Refusal) and self._cluster.shared:
                    self._again_after(partial(self._cache.catch_up, room), change, attempt, error)
                else:
                    _fail(change, error)

    def _again_after(
        self,
        step: Callable[[], Awaitable[bool | None]],
        change: Change,
        attempt: int,
        refusal: Exception | None = None,
    ) -> None:
        """A `refusal` stands, unless `step` finds news."""

        async def again() -> None:
            try:
                news = await step()
            except Exception as error:
                _fail(change, error)
                return
            if refusal and not news:
                _fail(change, refusal)
            else:
                self._attempt(change, attempt + 1)

        self._background.start(again())

    async def _time_out(self, room: Room) -> None:
        if self._clock.confirmed < (room.state.deadline or 0):
            await self._clock.confirm()
            return
        await prepare(room.state.setup)
        now = self._clock.now()
        entry = decisions.time_out(room.state, now)
        after, append = self._draft(room.state, entry, now)
        if await self._commits.append(append):
            self._tell(room, entry, after)
        else:
            await self._cache.catch_up(room)

    def _save(self, change: Change, attempt: int, entry: Entry, now: int) -> None:
        room = change.room
        appends, admit = [], None
        if entry["kind"] == "rematch" and decisions.all_agree(room.state, entry["offers"]):
            blank, opened = self._blank(rematch_of(room.state))
            entry["next"] = blank.setup.code
            sequel, opening = self._draft(blank, opened, now)
            appends.append(opening)
            admit = partial(self._admit, blank, opened, sequel, room.people.values())
        after, append = self._draft(room.state, entry, now)
        saving = Saving(self, change, attempt, entry, after, admit)
        self._commits.submit((append, *appends), saving)

    def settle(self, saving: Saving, saved: bool) -> None:
        change = saving.change
        if not saved:
            self._again_after(partial(self._cache.catch_up, change.room), change, saving.attempt)
            return
        try:
            if saving.admit_sequel:
                saving.admit_sequel()
            change.before_telling()
            self._tell(change.room, saving.entry, saving.after)
            _succeed(change)
        except Exception as error:
            _fail(change, error)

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


def _succeed(change: Change) -> None:
    conclusion = change.conclude()
    change.room.lock.release()
    change.answer.accept(conclusion)


def _fail(change: Change, error: Exception) -> None:
    change.room.lock.release()
    # Its traceback would lead back to a future that holds it, and the collector seldom runs.
    change.answer.refuse(error.with_traceback(None) if isinstance(error, Refusal) else error)


async def prepare(setup: Setup) -> None:
    """Loads what the game needs, such as a word list, without holding up other rooms."""
    if load := setup.game.prepare(setup.options):
        await asyncio.to_thread(load)
