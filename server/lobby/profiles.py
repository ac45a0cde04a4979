"""A player's standing: their profile, and the leaderboards."""

from collections.abc import Mapping

from tertulia.games.interface import AnyGame, Json
from tertulia.server.lobby.paging import page_of
from tertulia.server.lobby.people import People
from tertulia.server.lobby.ratings import rating_view
from tertulia.server.players.player import Player
from tertulia.server.rooms.room import Room
from tertulia.server.store import blocks, history, players, ratings
from tertulia.server.store.database import Database

PAGE = 25


def _record(counts: Mapping[tuple[str, str], int], game: str) -> Json:
    names = {"wins": "win", "losses": "loss", "draws": "draw"}
    return {name: counts.get((game, result), 0) for name, result in names.items()}


class Profiles:
    def __init__(self, games: Mapping[str, AnyGame], database: Database, people: People) -> None:
        self._games = games
        self._read = database.read
        self._people = people

    async def profile(self, id: str, viewer: Player) -> Json:
        """Every figure is taken over the games that the viewer may know of."""
        read, own = self._read, id == viewer.id
        line = (await self._people.lines([await read(players.require, id)]))[id]
        results = await read(history.results, id, viewer.id)
        versus = {} if own else await read(history.head_to_head, viewer.id, id)
        games = {}
        for name, game in self._games.items():
            # Finding that there are none would take a search of all their games.
            played = any(of == name for of, _ in results)
            statistics = await read(history.statistics, id, name, viewer.id) if played else []
            games[name] = {
                "record": _record(results, name),
                "versus": None if own else _record(versus, name),
                "career": game.career(statistics) if statistics else {},
                "chart": await read(ratings.chart, id, name, viewer.id),
            }
        blocked = (viewer.id, id) in await read(blocks.among, (viewer.id, id))
        return {"player": line, "blocked": blocked, "games": games}

    async def leaderboard(self, game: AnyGame, page: int) -> Json:
        found = await self._read(ratings.ranking, game.name, page * PAGE, PAGE + 1)
        shown, more = page_of(found, 0, PAGE)
        lines = [
            {"rank": rank, "player": player, **rating_view(rating), "games": rating.games}
            for rank, (player, rating) in enumerate(shown, page * PAGE + 1)
        ]
        return {"players": lines, "more": more}

    async def rating_changes(self, room: Room) -> list[Json | None]:
        ids = [seat.get("player", "") for seat in room.state.setup.seats]
        changes = await self._read(ratings.changes, ids, [room.code])
        return [changes.get((player, room.code)) for player in ids]
