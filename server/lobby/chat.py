"""Talk in a room."""

from tertulia.games.interface import Json, Refusal
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.limits import MAX_CHAT_LENGTH, Limits
from tertulia.server.lobby.paging import page_of
from tertulia.server.players.names import tidy_up_to
from tertulia.server.players.player import Player
from tertulia.server.rooms.room import Room
from tertulia.server.store import messages
from tertulia.server.store.database import Database
from tertulia.server.store.messages import Message

SAID = "said"
"""The signal with a room's code and a message's number."""
PAGE = 50


def hears_spectators(room: Room, player: str) -> bool:
    return room.state.outcome is not None or player not in room.state.setup.seats_of


def message_view(sala: str, message: Message) -> Json:
    return {"sala": sala, **message._asdict()}


class Chat:
    def __init__(self, database: Database, cluster: Cluster, limits: Limits) -> None:
        self._database = database
        self._cluster = cluster
        self._limits = limits

    async def say(self, room: Room, player: Player, typed: str) -> int:
        text = tidy_up_to(MAX_CHAT_LENGTH, typed)
        if not 0 < len(text) <= MAX_CHAT_LENGTH:
            message = f"A message has 1 to {MAX_CHAT_LENGTH} characters."
            raise Refusal("bad_message", message, max=MAX_CHAT_LENGTH)
        self._limits.chat.spend(player.id)
        spectator = player.id not in room.state.setup.seats_of
        number = await self._database.write(messages.add, room.code, player.id, spectator, text)
        self._cluster.publish(SAID, [room.code, number])
        return number

    async def earlier(self, room: Room, reader: Player, before: int | None) -> Json:
        spectators = hears_spectators(room, reader.id)
        found = await self._database.read(
            messages.latest, room.code, reader.id, spectators, before, PAGE + 1
        )
        shown, more = page_of(found, 0, PAGE)
        return {"messages": [message_view(room.code, each) for each in shown[::-1]], "more": more}
