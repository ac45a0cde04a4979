"""Letting clients in and out of the Socket.IO server."""

import asyncio
import gc
import logging
from collections import Counter
from time import monotonic
from typing import Any

from socketio.exceptions import ConnectionRefusedError
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from tertulia.games.interface import Refusal
from tertulia.server.http.caller import address_of, token_of
from tertulia.server.limits import CONNECTIONS_PER_ADDRESS
from tertulia.server.node import Node
from tertulia.server.players.directory import Unauthorized, hash_token
from tertulia.server.realtime.attention import Attention
from tertulia.server.realtime.audience import Audience
from tertulia.server.realtime.challenge_commands import ChallengeCommands
from tertulia.server.realtime.chat_commands import ChatCommands
from tertulia.server.realtime.connection import Command, Connection
from tertulia.server.realtime.lobby_feed import LobbyFeed
from tertulia.server.realtime.logouts import Logouts
from tertulia.server.realtime.pairing_commands import PairingCommands
from tertulia.server.realtime.room_commands import RoomCommands
from tertulia.server.realtime.roster import Roster
from tertulia.server.realtime.starter import Starter
from tertulia.server.realtime.transport import Server
from tertulia.server.refusals import as_answer, internal_error

log = logging.getLogger(__name__)

CLOSED_PER_COLLECTION = 200


class Gateway:
    def __init__(self, node: Node, version: str) -> None:
        self.roster = Roster(node)
        self.audience = Audience(node)
        self._lobby_feed = LobbyFeed(node, self.roster)
        self._challenges = ChallengeCommands(node, self.roster)
        self._logouts = Logouts(node, self.roster)
        self.commands: dict[str, Command] = {
            **RoomCommands(node, self.audience).by_name(),
            **self._lobby_feed.by_name(),
            **self._challenges.by_name(),
            **PairingCommands(node, self.roster, self.audience).by_name(),
            **ChatCommands(node, self.audience).by_name(),
            **Attention(node, self.roster).by_name(),
        }
        self.connections: dict[str, Connection] = {}
        self._node = node
        self._starter = Starter()
        self._version = version
        self._closed_since_collection = 0
        self._transports_by_address: Counter[str] = Counter()
        self._server = Server(self._transport_opening, self._transport_closing)
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._server.handle_request(scope, receive, send)

    def start(self) -> None:
        self._lobby_feed.start()
        self._challenges.start()
        self._node.background.every(1, self._watch_sockets)

    def drop_everyone(self) -> None:
        """Ends waiting polls, which would hold up a shutdown. Clients reconnect by themselves."""
        self._starter.stop()
        for socket in self._server.all_sockets():
            socket.drop()

    def _watch_sockets(self) -> None:
        now = monotonic()
        for socket in self._server.all_sockets():
            socket.watch(now)
        # A connection may leave an old cycle or two, which the collector's thresholds seldom
        # reach. A full collection holds up everyone, for longer the more of them there are.
        if self._closed_since_collection > CLOSED_PER_COLLECTION + 4 * len(self.connections):
            self._closed_since_collection = 0
            gc.collect()

    def _transport_opening(self, scope: Scope) -> str | None:
        address = address_of(scope)
        crowded = self._transports_by_address[address] >= CONNECTIONS_PER_ADDRESS
        if crowded and self._node.limits.enabled:
            return f"An address may have {CONNECTIONS_PER_ADDRESS} connections."
        self._transports_by_address[address] += 1
        return None

    def _transport_closing(self, scope: Scope) -> None:
        address = address_of(scope)
        self._closed_since_collection += 1
        self._transports_by_address[address] -= 1
        if not self._transports_by_address[address]:
            del self._transports_by_address[address]

    async def _connect(self, sid: str, environ: Any, auth: Any) -> None:
        """Raises nothing but a refusal: any other exception would leak the library's entries."""
        try:
            await self._let_in(sid, environ["asgi.scope"], auth)
        except Refusal as refusal:
            if refusal.code == "unavailable" and (socket := self._server.socket_of(sid)):
                # A client gives up after a refusal, but tries again after a lost transport.
                await socket.close()
            raise ConnectionRefusedError(refusal.message, as_answer(refusal)) from None
        except Exception:
            log.exception("Could not let a client in")
            raise ConnectionRefusedError("internal", as_answer(internal_error())) from None

    async def _let_in(self, sid: str, scope: Scope, auth: Any) -> None:
        address = address_of(scope)
        self._node.limits.requests.spend(address)
        auth = auth if isinstance(auth, dict) else {}
        token = auth.get("token")
        if token is None:
            token = token_of(HTTPConnection(scope))
        if not isinstance(token, str):
            raise Unauthorized
        player = await self._node.directory.identify(token)
        socket = self._server.socket_of(sid)
        if player is None or socket is None:
            raise Unauthorized
        connection = self.connections[sid] = Connection(
            socket, player, hash_token(token), address, self.commands, self._starter, self._node
        )
        connection.listed = auth.get("listed") is not False
        # The library tells the client that it is in only once this returns.
        asyncio.get_running_loop().call_soon(connection.send, "hello", {"version": self._version})
        self.roster.add(connection)

    async def _disconnect(self, sid: str, _reason: str) -> None:
        if connection := self.connections.pop(sid, None):
            for code in list(connection.rooms):
                self.audience.leave(connection, code)
            self.roster.remove(connection)
