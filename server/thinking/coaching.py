"""Hints and reviews. Their queues are bounded, and apart from the bots'."""

import asyncio
from collections import OrderedDict
from pathlib import Path

from tertulia.games.interface import AnyGame, Json, Refusal
from tertulia.server.players.player import Player
from tertulia.server.rooms import decisions, views
from tertulia.server.rooms.room import Room
from tertulia.server.store import listings
from tertulia.server.store.database import Database
from tertulia.server.thinking import jobs
from tertulia.server.thinking.bots import sight_of
from tertulia.server.thinking.lane import Lane

MAX_WAITING_HINTS = 32
MAX_WAITING_REVIEWS = 16
REVIEWS_KEPT = 32


class Coaching:
    def __init__(self, data_folder: Path, database: Database) -> None:
        self._database = database
        self._hints = Lane(data_folder, 1, MAX_WAITING_HINTS, niceness=12)
        self._reviews = Lane(data_folder, 1, MAX_WAITING_REVIEWS, niceness=15)
        self._reviewed: OrderedDict[tuple[str, ...], asyncio.Task[Json]] = OrderedDict()

    async def advise(self, room: Room, player: Player, question: Json) -> Json:
        state = room.state
        game, seat = state.setup.game, decisions.acting_seat(state, player.id)
        if state.play is None or not game.open_information:
            decisions.require_playing(state)
        if not game.open_information and len(state.setup.seats_of) > 1:
            raise Refusal("no_hints", "There are no hints against another person.")
        sight = sight_of(room, seat)
        career = []
        # On a shared device, only the first seat is the player's own.
        if seat == state.setup.seats_of[player.id][0]:
            career = await self._database.read(listings.recent_statistics, player.id, game.name)
        return await self._hints.run(jobs.advise, game.name, sight, question, career)

    async def review(self, room: Room) -> Json:
        """Both players usually ask at once, and share one review."""
        decisions.require_finished(room.state)
        names = views.names(room)
        key = (room.code, *names)  # A name that was changed or erased must not come back.
        if key not in self._reviewed:
            game, match = room.state.setup.game, room.match(names)
            reviewing = self._reviews.run(jobs.review, game.name, match)
            self._reviewed[key] = asyncio.create_task(reviewing)
            if len(self._reviewed) > REVIEWS_KEPT:
                self._reviewed.popitem(last=False)
        try:
            return await asyncio.shield(self._reviewed[key])
        except Exception:
            self._reviewed.pop(key, None)
            raise

    async def open_record(self, game: AnyGame, data: bytes) -> Json:
        return await self._hints.run(jobs.open_record, game.name, data)

    async def review_record(self, game: AnyGame, data: bytes) -> Json:
        return await self._reviews.run(jobs.review_record, game.name, data)

    def stop(self) -> None:
        self._hints.stop()
        self._reviews.stop()
