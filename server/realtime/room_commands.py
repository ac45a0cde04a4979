"""The commands about rooms."""

from collections.abc import Awaitable
from functools import partial
from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from tertulia.games.interface import Input, Json, input_dict
from tertulia.server.node import Node
from tertulia.server.realtime.audience import Audience
from tertulia.server.realtime.connection import Command, Connection, command, self_answering
from tertulia.server.rooms import opening
from tertulia.server.rooms.changes import Join, Move
from tertulia.server.rooms.codes import read_code
from tertulia.server.rooms.room import Room

_DEFAULT_SEATS = [opening.SeatWish(kind="me"), opening.SeatWish(kind="open")]
_Sala = Annotated[str, Field(max_length=64)]


class Create(opening.Proposal):
    public: bool = False
    first: int | Literal["random"] = "random"
    seats: Annotated[list[opening.SeatWish], Field(max_length=64)] | None = None


class InRoom(Input):
    sala: _Sala


@input_dict
class SentMove(TypedDict):
    sala: _Sala
    id: Annotated[str, Field(min_length=1, max_length=64)]
    move: Any
    """The game checks it, and only once `id` is known to be new."""
    seen: NotRequired[int | None]


class Rematch(InRoom):
    want: bool = True


class Question(InRoom):
    question: dict[str, Any] = Field(default_factory=dict)


class LookAtClock(Input):
    sala: str | None = None


class RoomCommands:
    def __init__(self, node: Node, audience: Audience) -> None:
        self._node = node
        self._rooms = node.rooms
        self._audience = audience

    def by_name(self) -> dict[str, Command]:
        return {
            "create": command(Create, self._create),
            "join": self_answering(InRoom, self._join),
            "watch": command(InRoom, self._watch),
            "unwatch": command(InRoom, self._unwatch),
            "leave": command(InRoom, self._leave),
            "move": self_answering(SentMove, self._move),
            "resign": command(InRoom, self._resign),
            "claim": command(InRoom, self._claim),
            "rematch": command(Rematch, self._rematch),
            "ask": command(Question, self._ask),
            "advise": command(Question, self._advise, slow=True),
            "pasarTurnoPorTiempo": command(LookAtClock, self._look_at_clock),
        }

    async def _find(self, caller: Connection, request: InRoom) -> Room:
        return await self._rooms.find(request.sala, caller.player, caller.address)

    async def _find_fresh(self, caller: Connection, request: InRoom) -> Room:
        return await self._rooms.find_fresh(request.sala, caller.player, caller.address)

    async def _create(self, caller: Connection, request: Create) -> Json:
        wishes = _DEFAULT_SEATS if request.seats is None else request.seats
        terms = opening.read_terms(self._node.games, request, len(wishes))
        seats = opening.read_seats(terms.game, wishes, caller.player.id)
        first = None if request.first == "random" else request.first
        opened = opening.opened(terms, seats, caller.player.id, first=first, public=request.public)
        self._audience.make_space(caller)
        room = await self._rooms.create(opened, caller.player, caller.address)
        self._audience.enter(caller, room)
        return {"sala": room.code}

    async def _join(self, caller: Connection, request: InRoom) -> None:
        room = await self._find_fresh(caller, request)
        self._audience.make_space(caller, room.code)
        follow = partial(self._audience.follow, caller, room)
        enter = partial(self._audience.enter, caller, room)
        self._rooms.join(Join(room, caller, caller.player, follow, enter))

    async def _watch(self, caller: Connection, request: InRoom) -> None:
        room = await self._find_fresh(caller, request)
        self._audience.make_space(caller, room.code)
        self._audience.enter(caller, room)

    async def _unwatch(self, caller: Connection, request: InRoom) -> None:
        self._audience.leave(caller, read_code(request.sala))

    async def _leave(self, caller: Connection, request: InRoom) -> None:
        room = await self._find(caller, request)
        await self._rooms.leave(room, caller.player)
        self._audience.leave(caller, room.code)

    def _move(
        self, caller: Connection, request: SentMove, room: Room | None = None
    ) -> Awaitable[None] | None:
        room = room or caller.rooms.get(request["sala"])
        if room is None:
            return self._find_and_move(caller, request)
        key = (caller.player.id, request["id"])
        return self._rooms.move(Move(room, caller, key, request["move"], request.get("seen")))

    async def _find_and_move(self, caller: Connection, request: SentMove) -> None:
        room = await self._rooms.find(request["sala"], caller.player, caller.address)
        if preparing := self._move(caller, request, room):
            await preparing

    async def _resign(self, caller: Connection, request: InRoom) -> None:
        await self._rooms.resign(await self._find(caller, request), caller.player)

    async def _claim(self, caller: Connection, request: InRoom) -> None:
        await self._rooms.claim(await self._find(caller, request), caller.player)

    async def _rematch(self, caller: Connection, request: Rematch) -> Json:
        room = await self._find_fresh(caller, request)
        return {
            "next": await self._rooms.rematch(room, caller.player, caller.address, request.want)
        }

    async def _ask(self, caller: Connection, request: Question) -> Json:
        room = await self._find_fresh(caller, request)
        return {"answer": await self._rooms.ask(room, caller.player, request.question)}

    async def _advise(self, caller: Connection, request: Question) -> Json:
        self._node.limits.thinking.spend(caller.player.id)
        room = await self._find_fresh(caller, request)
        return {"answer": await self._node.coaching.advise(room, caller.player, request.question)}

    async def _look_at_clock(self, caller: Connection, _request: LookAtClock) -> None:
        now = self._node.cluster.clock.now()
        for room in list(caller.rooms.values()):
            if room.state.deadline is not None and room.state.deadline <= now:
                await self._node.timers.look_at_clock(room)
