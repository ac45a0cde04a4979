"""The commands about challenges, and keeping each connection told of its player's open ones."""

import asyncio
from typing import Annotated, NamedTuple

from pydantic import Field

from tertulia.games.interface import Input, Json
from tertulia.server.lobby.challenges import CHALLENGE_ENDED, CHALLENGE_MADE, challenge_view
from tertulia.server.node import Node
from tertulia.server.realtime.connection import Command, Connection, command
from tertulia.server.realtime.recent import Recent
from tertulia.server.realtime.roster import Roster
from tertulia.server.refusals import Unavailable
from tertulia.server.rooms import opening
from tertulia.server.store import challenges

GATHER_SECONDS = 0.1
"""Newcomers share one query for the challenges that wait for them."""
_PLAYERS_PER_QUERY = 500


class Challenge(opening.Proposal):
    to: Annotated[str, Field(max_length=64)]
    rated: bool = False
    public: bool = False


class Withdraw(Input):
    challenge: Annotated[str, Field(max_length=64)]


class Answer(Withdraw):
    accept: bool


class _Told(NamedTuple):
    view: Json
    connections: set[Connection]


class ChallengeCommands:
    def __init__(self, node: Node, roster: Roster) -> None:
        self._node = node
        self._challenges = node.lobby.challenges
        self._roster = roster
        self._told: dict[str, _Told] = {}
        self._ended = Recent()
        self._newcomers: list[str] = []
        roster.on_connect.append(self._note_newcomer)
        node.cluster.subscribe(CHALLENGE_MADE, self._tell)
        node.cluster.subscribe(CHALLENGE_ENDED, self._tell_end)

    def by_name(self) -> dict[str, Command]:
        return {
            "challenge": command(Challenge, self._challenge),
            "answer": command(Answer, self._answer),
            "withdraw": command(Withdraw, self._withdraw),
        }

    def start(self) -> None:
        self._node.background.every(1, self._expire)

    async def _challenge(self, caller: Connection, request: Challenge) -> Json:
        terms = opening.read_terms(self._node.games, request, 2)
        await self._node.rooms.check_room_allowance(caller.player, caller.address)
        made = await self._challenges.send(
            caller.player, request.to, terms, rated=request.rated, public=request.public
        )
        return {"challenge": made}

    async def _answer(self, caller: Connection, request: Answer) -> Json | None:
        if not request.accept:
            await self._challenges.decline(caller.player, request.challenge)
            return None
        await self._node.rooms.check_room_allowance(caller.player, caller.address)
        return {"sala": await self._challenges.accept(caller.player, request.challenge)}

    async def _withdraw(self, caller: Connection, request: Withdraw) -> None:
        await self._challenges.withdraw(caller.player, request.challenge)

    def _tell(self, view: Json) -> None:
        id, body = view["challenge"], dict(view)
        body["remainingMs"] = body.pop("due") - self._node.cluster.clock.now()
        if id in self._ended:
            return
        for event, player in (("challenged", view["to"]), ("challenging", view["from"])):
            for connection in self._roster.connections_of(player):
                told = self._told.setdefault(id, _Told(view, set())).connections
                if connection not in told:
                    told.add(connection)
                    connection.send(event, body)

    def _tell_end(self, ending: Json) -> None:
        self._ended.add(ending["challenge"])
        if told := self._told.pop(ending["challenge"], None):
            for connection in told.connections:
                if connection.open:
                    connection.send("challengeEnded", ending)

    def _expire(self) -> None:
        now = self._node.cluster.clock.confirmed
        for id, (view, connections) in list(self._told.items()):
            connections -= {connection for connection in connections if not connection.open}
            if view["due"] <= now:
                self._tell_end({"challenge": id, "reason": "expired"})
            elif not connections:
                del self._told[id]

    def _note_newcomer(self, connection: Connection) -> None:
        if not self._newcomers:
            self._node.background.start(self._tell_newcomers())
        self._newcomers.append(connection.player.id)

    async def _tell_newcomers(self) -> None:
        await asyncio.sleep(GATHER_SECONDS)
        waiting, self._newcomers = self._newcomers, []
        while some := waiting[:_PLAYERS_PER_QUERY]:
            now = self._node.cluster.clock.now()
            try:
                found = await self._node.database.read(challenges.involving, some, now)
            except Unavailable:
                await asyncio.sleep(1)
                continue
            del waiting[:_PLAYERS_PER_QUERY]
            for challenge in found:
                self._tell(challenge_view(challenge))
