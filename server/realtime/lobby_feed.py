"""The `lobby` command and its events: at most one a second, and only when something changed."""

from tertulia.games.interface import Input
from tertulia.server.node import Node
from tertulia.server.realtime.connection import Command, Connection, command
from tertulia.server.realtime.roster import Roster
from tertulia.server.realtime.transport import event_frame

BATCH_SECONDS = 1


class Subscribe(Input):
    on: bool = True


class LobbyFeed:
    def __init__(self, node: Node, roster: Roster) -> None:
        self._node = node
        self._told: dict[Connection, bytes] = {}
        roster.on_disconnect.append(self._unsubscribe)

    def by_name(self) -> dict[str, Command]:
        return {"lobby": command(Subscribe, self._subscribe)}

    def start(self) -> None:
        self._node.background.every(BATCH_SECONDS, self._tell_changes)

    async def _subscribe(self, caller: Connection, request: Subscribe) -> None:
        self._unsubscribe(caller)
        if request.on:
            frame = await self._frame()
            if caller.open:
                self._tell(caller, frame)

    def _unsubscribe(self, connection: Connection) -> None:
        self._told.pop(connection, None)

    async def _tell_changes(self) -> None:
        if self._told:
            frame = await self._frame()
            for connection, told in list(self._told.items()):
                if told != frame:
                    self._tell(connection, frame)

    async def _frame(self) -> bytes:
        return event_frame("lobby", {"rooms": await self._node.open_rooms.current()})

    def _tell(self, connection: Connection, frame: bytes) -> None:
        self._told[connection] = frame
        connection.socket.push(frame)
