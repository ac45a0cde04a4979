"""Plays the bots' turns. A bot is shown its own seat's view, and its move is checked like any."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from time import monotonic

from tertulia.games.coach import Sight
from tertulia.games.interface import AnyGame, Json, Refusal
from tertulia.server.background import Background
from tertulia.server.refusals import Unavailable
from tertulia.server.rooms import decisions, views
from tertulia.server.rooms.cache import RoomCache
from tertulia.server.rooms.codes import for_log
from tertulia.server.rooms.entries import Entry
from tertulia.server.rooms.journal import Journal, prepare
from tertulia.server.rooms.room import Room
from tertulia.server.rooms.state import RoomState
from tertulia.server.settings import Settings
from tertulia.server.thinking import jobs
from tertulia.server.thinking.lane import Busy, Lane

log = logging.getLogger(__name__)

MAX_WAITING_MOVES = 2000
FAILURE_PAUSE_SECONDS = 5


def sight_of(room: Room, seat: int, latest: int | None = None) -> Sight:
    state, mine = room.state, (seat,)
    view = views.game_view(state, mine) or {}
    return Sight(state.setup.opened["options"], seat, view, views.history(room, mine, latest))


class Bots:
    def __init__(
        self,
        settings: Settings,
        games: Mapping[str, AnyGame],
        cache: RoomCache,
        journal: Journal,
        background: Background,
    ) -> None:
        # A lane for each game, so that one game's slow start delays no other's bots.
        self._lanes = {
            name: Lane(settings.data, settings.bot_workers, MAX_WAITING_MOVES, niceness=10)
            for name in games
        }
        self._cache = cache
        self._journal = journal
        self._background = background
        self._thinking: set[str] = set()
        journal.on_commit.append(self._after_commit)

    def play(self, room: Room) -> None:
        if room.state.bot_to_move is not None and room.code not in self._thinking:
            self._thinking.add(room.code)
            self._background.start(self._play_turns(room.code))

    def stop(self) -> None:
        for lane in self._lanes.values():
            lane.stop()

    def _after_commit(self, room: Room, entry: Entry) -> None:
        if room.state.setup.table.bots:
            if entry["kind"] == "opened":
                lane = self._lanes[entry["game"]]
                self._background.start(lane.run(jobs.warm_up, entry["game"], entry["options"]))
            self.play(room)

    async def _play_turns(self, code: str) -> None:
        """If this gives up, the room's stored deadline brings the timers back to it."""
        try:
            with suppress(Busy, Unavailable):
                while await self._play_turn(await self._cache.get(code)):
                    pass
        except Exception:
            log.exception("A bot failed in room %s", for_log(code))
            await asyncio.sleep(FAILURE_PAUSE_SECONDS)
        finally:
            self._thinking.discard(code)

    async def _play_turn(self, room: Room) -> bool:
        asked, seat = room.state, room.state.bot_to_move
        if seat is None:
            return False
        game, level, began = asked.setup.game, asked.setup.seats[seat]["bot"], monotonic()
        lane, sight = self._lanes[game.name], sight_of(room, seat, game.bot_memory)
        move: Json = await lane.run(jobs.bot_move, game.name, sight, level)
        # A move that came at once would be hard for people to follow.
        await asyncio.sleep(began + game.bot_pause_ms / 1000 - monotonic())
        await prepare(asked.setup)

        def play(state: RoomState, now: int) -> Entry | None:
            if state.seq != asked.seq:
                return None
            if state.seq >= decisions.MAX_ENTRIES:
                return decisions.close("expired")
            return decisions.move(state, now, seat, move, None)

        try:
            await self._journal.change(await self._cache.get(room.code), play)
        except Unavailable:
            raise
        except Refusal as refusal:
            raise RuntimeError(f"The rules refused a bot's move: {refusal.code}") from None
        return True
