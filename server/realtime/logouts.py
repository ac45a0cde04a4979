"""Closing the sockets of logins that have ended."""

import asyncio

from tertulia.server.node import Node
from tertulia.server.players.accounts import LOGINS_ENDED
from tertulia.server.realtime.connection import Connection
from tertulia.server.realtime.recent import Recent
from tertulia.server.realtime.roster import Roster
from tertulia.server.refusals import Unavailable
from tertulia.server.store import accounts


class Logouts:
    def __init__(self, node: Node, roster: Roster) -> None:
        self._node = node
        self._roster = roster
        self._recent = Recent()
        node.cluster.subscribe(LOGINS_ENDED, self._hear)
        roster.on_connect.append(self._check_newcomer)

    def _hear(self, player: str) -> None:
        self._recent.add(player)
        self._node.background.start(self._close_ended(player))

    def _check_newcomer(self, connection: Connection) -> None:
        """Its token may have been read just before the login ended."""
        if connection.player.id in self._recent:
            self._node.background.start(self._close_ended(connection.player.id))

    async def _close_ended(self, player: str) -> None:
        while connections := self._roster.connections_of(player):
            try:
                valid = await self._node.database.read(accounts.valid_logins, player)
            except Unavailable:
                await asyncio.sleep(1)
                continue
            for connection in connections:
                if connection.token_hash not in valid:
                    connection.send("loggedOut", {})
                    connection.socket.drop()
            return
