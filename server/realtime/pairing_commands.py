"""Quick match's commands, and putting two paired players' connections in their room."""

import asyncio
from contextlib import suppress
from functools import partial

from tertulia.games.interface import Input, Json, Refusal
from tertulia.server.lobby.offers import PAIRED
from tertulia.server.lobby.quick_match import TURN_SECONDS
from tertulia.server.node import Node
from tertulia.server.realtime.audience import Audience
from tertulia.server.realtime.connection import Command, Connection, command
from tertulia.server.realtime.recent import Recent
from tertulia.server.realtime.roster import Roster
from tertulia.server.refusals import Unavailable
from tertulia.server.rooms import opening
from tertulia.server.rooms.room import Room


class Seek(opening.Proposal):
    rated: bool = False


class Unseek(Input):
    pass


class PairingCommands:
    def __init__(self, node: Node, roster: Roster, audience: Audience) -> None:
        self._node = node
        self._quick_match = node.lobby.quick_match
        self._roster = roster
        self._audience = audience
        self._seeks: dict[Connection, str] = {}
        self._paired = Recent()
        roster.on_disconnect.append(self._cancel)
        node.cluster.subscribe(PAIRED, self._hear_of_pair)

    def by_name(self) -> dict[str, Command]:
        return {"seek": command(Seek, self._seek), "unseek": command(Unseek, self._unseek)}

    async def _seek(self, caller: Connection, request: Seek) -> None:
        terms = opening.read_terms(self._node.games, request, 2)
        if "tiempo_turno" not in request.model_fields_set:
            terms = terms._replace(turn_seconds=terms.turn_seconds or TURN_SECONDS)
        await self._node.rooms.check_room_allowance(caller.player, caller.address)
        on_end = partial(self._tell_end, caller)
        seek = await self._quick_match.seek(caller.player, terms, request.rated, on_end)
        self._seeks[caller] = seek
        if not caller.open:
            self._cancel(caller)

    async def _unseek(self, caller: Connection, _request: Unseek) -> None:
        self._cancel(caller)
        await self._quick_match.save_cancellations()

    def _cancel(self, connection: Connection) -> None:
        if seek := self._seeks.pop(connection, None):
            self._quick_match.cancel(seek)

    def _tell_end(self, connection: Connection, seek: str) -> None:
        if self._seeks.get(connection) == seek:
            self._cancel(connection)
            connection.send("seekEnded", {})

    def _hear_of_pair(self, pair: Json) -> None:
        sala, players = pair["sala"], pair["players"]
        if any(map(self._roster.connections_of, players)) and self._paired.add(sala):
            if room := self._node.cache.rooms.get(sala):
                self._seat(room, players)
            else:
                self._node.background.start(self._load_and_seat(sala, players))

    async def _load_and_seat(self, sala: str, players: list[str]) -> None:
        while True:
            with suppress(Unavailable):
                return self._seat(await self._node.cache.get(sala), players)
            await asyncio.sleep(1)

    def _seat(self, room: Room, players: list[str]) -> None:
        for player in players:
            for connection in self._roster.connections_of(player):
                if seek := self._seeks.get(connection):
                    self._tell_end(connection, seek)
                connection.send("paired", {"sala": room.code})
                if room.code not in connection.rooms:
                    with suppress(Refusal):  # It follows as many rooms as it may.
                        self._audience.make_space(connection, room.code)
                        self._audience.enter(connection, room)
