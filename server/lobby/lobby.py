"""The lobby's parts, wired together, and the two acts that reach across several of them."""

from collections.abc import Mapping

from tertulia.games.interface import AnyGame, Refusal
from tertulia.server.background import Background
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.cluster.presence import Presence
from tertulia.server.limits import Limits
from tertulia.server.lobby.challenges import Challenges
from tertulia.server.lobby.chat import Chat
from tertulia.server.lobby.game_lists import GameLists
from tertulia.server.lobby.offers import Pairings
from tertulia.server.lobby.people import People
from tertulia.server.lobby.profiles import Profiles
from tertulia.server.lobby.quick_match import ROUND_SECONDS, QuickMatch
from tertulia.server.lobby.ratings import rating_effect
from tertulia.server.players.accounts import LOGINS_ENDED
from tertulia.server.players.directory import PLAYER_CHANGED
from tertulia.server.players.player import Player
from tertulia.server.refusals import Unavailable
from tertulia.server.rooms.cache import RoomCache
from tertulia.server.rooms.journal import Journal
from tertulia.server.rooms.service import Rooms
from tertulia.server.store import blocks, challenges, personal, seeks
from tertulia.server.store.database import Database

SWEEP_SECONDS = 600
PLAYER_ERASED = "player-erased"


class Lobby:
    def __init__(
        self,
        games: Mapping[str, AnyGame],
        database: Database,
        cluster: Cluster,
        presence: Presence,
        cache: RoomCache,
        journal: Journal,
        rooms: Rooms,
        limits: Limits,
    ) -> None:
        pairings = Pairings(games, journal, cluster)
        self.challenges = Challenges(database, cluster, presence, pairings, limits)
        self.quick_match = QuickMatch(database, cluster, presence, pairings)
        self.chat = Chat(database, cluster, limits)
        self.people = People(database, cluster, presence)
        self.profiles = Profiles(games, database, self.people)
        self.game_lists = GameLists(database, cluster.clock, cache, presence)
        self._database = database
        self._cluster = cluster
        self._rooms = rooms
        self._cache = cache
        journal.finishing.append(rating_effect)
        cluster.subscribe(PLAYER_ERASED, self._forget_labels)

    def start(self, background: Background) -> None:
        background.every(ROUND_SECONDS, self.quick_match.run_round)
        background.every(SWEEP_SECONDS, self._sweep)

    async def block(self, player: Player, other: str) -> None:
        if other == player.id:
            raise Refusal("yourself", "You cannot block yourself.")
        await self._database.write(blocks.add, player.id, other)
        ended = await self._database.write(challenges.take_all, player.id, other)
        self.challenges.announce_end(ended, "cancelled")

    async def erase(self, player: Player) -> None:
        """Their games end first, so that nobody is left waiting and no rated loss is dodged."""
        for room in await self.game_lists.unfinished_rooms(player):
            quits = [self._rooms.resign] * len(room.state.setup.seats_of[player.id])
            for quit in (self._rooms.leave, *quits):
                try:
                    await quit(room, player)
                except Unavailable:
                    raise
                except Refusal:  # The room is not, or no longer, at that stage.
                    continue
        labelled = await self._database.read(personal.labelled_rooms, player.id)
        ended = await self._database.write(personal.erase, player.id, labelled)
        self.challenges.announce_end(ended, "cancelled")
        self._cluster.publish(LOGINS_ENDED, player.id)
        self._cluster.publish(PLAYER_CHANGED, Player(player.id, "?"))
        self._cluster.publish(PLAYER_ERASED, player.id)

    def _forget_labels(self, player: str) -> None:
        """In place, since a room's states and its opening entry all share these seats."""
        for room in self._cache.rooms.values():
            if room.state.setup.opened["creator"] == player:
                for seat in room.state.setup.seats:
                    seat.pop("label", None)

    async def _sweep(self) -> None:
        await self._database.write(challenges.forget_expired, self._cluster.clock.confirmed)
        await self._database.write(seeks.forget_orphans)
