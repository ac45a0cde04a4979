"""The public rooms that have a free seat."""

from tertulia.games.interface import Json
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.cluster.presence import ONLINE, Presence
from tertulia.server.lobby.paging import page_of
from tertulia.server.players.directory import PLAYER_CHANGED
from tertulia.server.players.player import Player
from tertulia.server.rooms.cards import Card, card_view, players_on
from tertulia.server.rooms.entries import SEATING, Entry
from tertulia.server.rooms.journal import Journal
from tertulia.server.rooms.room import Room
from tertulia.server.store import listings, players
from tertulia.server.store.database import Database

PAGE = 12
_CANDIDATES = 300
_CHANGING_THE_LIST = SEATING | {"closed"}
LIST_CHANGED = "open-rooms"


class OpenRooms:
    def __init__(
        self, database: Database, cluster: Cluster, presence: Presence, journal: Journal
    ) -> None:
        self._database = database
        self._cluster = cluster
        self._presence = presence
        self._cards: list[Card] = []
        self._people: dict[str, Player] = {}
        self._changes = 0
        self._changes_read = -1
        journal.on_commit.append(self._after_commit)
        cluster.subscribe(LIST_CHANGED, self._note_change)
        cluster.subscribe(PLAYER_CHANGED, self._note_change)

    async def current(self, page: int) -> Json:
        """The newest, leaving out those whose creator is not there to play."""
        if (changes := self._changes) != self._changes_read:
            cards = await self._database.read(listings.public_cards, "waiting", _CANDIDATES)
            people = await self._database.read(players.by_ids, players_on(cards))
            self._cards, self._people, self._changes_read = cards, people, changes
        online = self._presence.players_in(ONLINE)
        attended = [card for card in self._cards if card["creator"] in online]
        shown, more = page_of(attended, page, PAGE)
        return {"rooms": [card_view(card, self._people) for card in shown], "more": more}

    def _after_commit(self, room: Room, entry: Entry) -> None:
        if entry["kind"] in _CHANGING_THE_LIST and room.state.setup.opened["public"]:
            self._cluster.publish(LIST_CHANGED)

    def _note_change(self, _signal: object) -> None:
        self._changes += 1
