"""The `say` command, and taking each message to those who may hear it."""

import asyncio

from tertulia.games.interface import Json
from tertulia.server.lobby.chat import SAID, hears_spectators, message_view
from tertulia.server.node import Node
from tertulia.server.realtime.audience import Audience
from tertulia.server.realtime.connection import Command, Connection, command
from tertulia.server.realtime.recent import Recent
from tertulia.server.realtime.room_commands import InRoom
from tertulia.server.realtime.transport import event_frame
from tertulia.server.store import blocks, messages


class Say(InRoom):
    text: str


class ChatCommands:
    def __init__(self, node: Node, audience: Audience) -> None:
        self._node = node
        self._audience = audience
        self._told = Recent()
        self._in_order = asyncio.Lock()
        node.cluster.subscribe(SAID, self._hear)

    def by_name(self) -> dict[str, Command]:
        return {"say": command(Say, self._say)}

    async def _say(self, caller: Connection, request: Say) -> Json:
        room = await self._node.rooms.find_fresh(request.sala, caller.player, caller.address)
        return {"number": await self._node.lobby.chat.say(room, caller.player, request.text)}

    def _hear(self, said: tuple[str, int]) -> None:
        sala, number = said
        if self._audience.connections_in(sala) and self._told.add((sala, number)):
            self._node.background.start(self._tell(sala, number))

    async def _tell(self, sala: str, number: int) -> None:
        read, cache = self._node.database.read, self._node.cache
        async with self._in_order:
            if (message := await read(messages.find, sala, number)) is None:
                return
            deaf = await read(blocks.blockers_of, message.author.id)
            room = await cache.get(sala)
            if message.spectator:  # A listener may just have sat down, through another node.
                await cache.refresh(room)
            frame = event_frame("chat", message_view(sala, message))
            for connection in self._audience.connections_in(sala):
                player = connection.player.id
                if player not in deaf and (not message.spectator or hears_spectators(room, player)):
                    connection.socket.push([frame])
