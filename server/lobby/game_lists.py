"""Lists of games: public ones to watch, a player's own in progress, and finished ones."""

import asyncio
from collections.abc import Collection

from tertulia.games.interface import Json
from tertulia.server.cluster.clock import GameClock
from tertulia.server.cluster.presence import Presence
from tertulia.server.lobby.paging import Wanted, page_of
from tertulia.server.players.player import Player
from tertulia.server.rooms import views
from tertulia.server.rooms.cache import RoomCache
from tertulia.server.rooms.cards import card_view, players_on
from tertulia.server.rooms.codes import NoSuchRoom
from tertulia.server.rooms.room import Room
from tertulia.server.store import history, players, ratings
from tertulia.server.store.database import Database

LIVE_PAGE = 6
PAGE = 20
_MOST_IN_PROGRESS = 200


class GameLists:
    def __init__(
        self, database: Database, clock: GameClock, cache: RoomCache, presence: Presence
    ) -> None:
        self._database = database
        self._clock = clock
        self._cache = cache
        self._presence = presence

    async def live(self, wanted: Collection[Wanted]) -> dict[Wanted, Json]:
        """The oldest first, so that a page stands still however many games begin."""
        codes = await self._database.read(history.public_in_progress)
        codes.sort(key=lambda code: not self._presence.players_in(code))
        pages = {want: page_of(codes, want.page, LIVE_PAGE) for want in wanted}
        shown = {code for page, _ in pages.values() for code in page}
        cards = await self._database.read(history.cards, shown)
        people = await self._database.read(players.by_ids, players_on(cards.values()))
        return {
            want: {"rooms": [card_view(cards[code], people) for code in page], "more": more}
            for want, (page, more) in pages.items()
        }

    async def in_progress(self, player: Player, page: int) -> Json:
        """Those that wait for the player come first, the most pressing at the top."""
        rooms = await self.unfinished_rooms(player, _MOST_IN_PROGRESS)
        lines = [self._progress(room, player) for room in rooms]
        lines.sort(
            key=lambda line: (
                not line["yourTurn"],
                line["status"] != "playing",
                line["remainingMs"] is None,
                line["remainingMs"],
                line["sala"],
            )
        )
        shown, more = page_of(lines, page, PAGE)
        return {"rooms": shown, "more": more, "yourTurn": sum(line["yourTurn"] for line in lines)}

    async def unfinished_rooms(self, player: Player, most: int | None = None) -> list[Room]:
        codes = await self._database.read(history.unfinished, player.id, most)
        rooms = await asyncio.gather(*map(self._fresh, codes))
        return [
            room
            for room in rooms
            if room and not room.state.outcome and player.id in room.state.setup.seats_of
        ]

    async def finished(self, which: history.Selection) -> Json:
        found, more = page_of(await self._database.read(history.finished, which, PAGE + 1), 0, PAGE)
        people = await self._database.read(players.by_ids, players_on(game.card for game in found))
        rated = [game.card["sala"] for game in found if game.card["rated"]]
        changes = await self._database.read(ratings.changes, [which.player], rated) if rated else {}
        lines = [
            {
                **card_view(game.card, people),
                "public": game.card["public"],
                "finishedAt": game.at,
                "result": game.result,
                "rating": changes.get((which.player, game.card["sala"])),
            }
            for game in found
        ]
        following = f"{found[-1].at}-{found[-1].card['sala']}" if more else None
        return {"rooms": lines, "next": following}

    async def _fresh(self, code: str) -> Room | None:
        try:
            room = await self._cache.get(code)
        except NoSuchRoom:  # Its game is no longer installed.
            return None
        await self._cache.refresh(room)
        return room

    def _progress(self, room: Room, player: Player) -> Json:
        state, setup = room.state, room.state.setup
        return {
            "sala": room.code,
            "game": setup.game.name,
            "options": setup.opened["options"],
            "tiempoTurno": setup.opened["turn_seconds"],
            "rated": setup.opened["rated"],
            "players": [views.seat_view(seat, room.people) for seat in setup.seats],
            "status": state.status,
            "yourTurn": any(seat in state.turn.seats for seat in setup.seats_of[player.id]),
            "remainingMs": views.remaining_ms(state, self._clock.now()),
        }
