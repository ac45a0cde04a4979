"""One running server's parts, wired together. Transports are built on top of this."""

from tertulia.games.registry import load_games
from tertulia.server.background import Background
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.cluster.guesses import share_guesses
from tertulia.server.cluster.presence import Presence
from tertulia.server.hosting.retention import keep_games_for
from tertulia.server.limits import Limits
from tertulia.server.lobby.lobby import Lobby
from tertulia.server.lobby.open_rooms import OpenRooms
from tertulia.server.players.accounts import Accounts
from tertulia.server.players.directory import Directory
from tertulia.server.rooms.cache import RoomCache
from tertulia.server.rooms.journal import Journal
from tertulia.server.rooms.service import Rooms
from tertulia.server.rooms.timers import Timers
from tertulia.server.settings import Settings
from tertulia.server.store.database import Database
from tertulia.server.thinking.bots import Bots
from tertulia.server.thinking.coaching import Coaching


class Node:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.games = games = load_games(settings.data)
        self.limits = Limits(settings.rate_limits)
        self.background = background = Background()
        self.database = database = Database(settings.database_location)
        self.cluster = cluster = Cluster(database, background)
        if self.limits.enabled:
            share_guesses(self.limits, cluster)
        self.presence = presence = Presence(cluster)
        self.directory = Directory(database, cluster)
        self.cache = cache = RoomCache(games, database, cluster, background)
        self.journal = journal = Journal(games, database, cluster, cache, background)
        self.rooms = Rooms(database, cluster.clock, cache, journal, presence, self.limits)
        self.bots = Bots(settings, games, cache, journal, background)
        self.timers = Timers(database, cluster, cache, journal, self.bots, background)
        self.coaching = Coaching(settings.data, database)
        self.open_rooms = OpenRooms(database, cluster, presence, journal)
        self.accounts = Accounts(database, cluster, self.limits)
        self.lobby = Lobby(
            games, database, cluster, presence, cache, journal, self.rooms, self.limits
        )

    async def start(self) -> None:
        await self.cluster.start()
        self.cache.start()
        self.lobby.start(self.background)
        self.background.every(60, self.limits.forget_rested)
        if days := self.settings.keep_days:
            keep_games_for(days, self.database, self.cluster, self.background)

    async def stop(self) -> None:
        await self.background.stop()
        self.bots.stop()
        self.coaching.stop()
        await self.cluster.stop()
        self.database.close()
