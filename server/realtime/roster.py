"""This node's connections, by player."""

from collections.abc import Callable, Collection
from typing import Any

from tertulia.server.cluster.presence import ONLINE
from tertulia.server.node import Node
from tertulia.server.players.directory import PLAYER_CHANGED
from tertulia.server.players.player import Player
from tertulia.server.realtime.connection import Connection


class Roster:
    def __init__(self, node: Node) -> None:
        self.on_connect: list[Callable[[Connection], None]] = []
        self.on_disconnect: list[Callable[[Connection], None]] = []
        self._presence = node.presence
        self._by_player: dict[str, list[Connection]] = {}
        node.cluster.subscribe(PLAYER_CHANGED, self._update_player)

    def connections_of(self, player: str) -> Collection[Connection]:
        return tuple(self._by_player.get(player, ()))

    def add(self, connection: Connection) -> None:
        self._by_player.setdefault(connection.player.id, []).append(connection)
        if connection.listed:
            self._presence.arrive(ONLINE, connection.player.id)
        for listener in self.on_connect:
            listener(connection)

    def remove(self, connection: Connection) -> None:
        connection.close()
        player = connection.player.id
        self._by_player[player].remove(connection)
        if not self._by_player[player]:
            del self._by_player[player]
        if connection.listed:
            self._presence.depart(ONLINE, player)
        for listener in self.on_disconnect:
            listener(connection)

    def _update_player(self, fields: Any) -> None:
        player = Player(**fields)
        for connection in self.connections_of(player.id):
            connection.player = player
