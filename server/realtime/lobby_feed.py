"""The lobby's live lists. Each sends one page, only when it changed, and at a capped rate."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from time import monotonic
from typing import Annotated

from pydantic import Field

from tertulia.games.interface import Input, Json
from tertulia.server.cluster.presence import ONLINE
from tertulia.server.lobby.paging import MAX_PAGE, MAX_SEARCH_LENGTH, Wanted
from tertulia.server.node import Node
from tertulia.server.realtime.connection import Command, Connection, command
from tertulia.server.realtime.roster import Roster
from tertulia.server.realtime.transport import event_frame

BATCH_SECONDS = 1
BYTES_PER_SECOND = 600
"""After a long page, its reader waits longer for the next."""

Source = Callable[[Collection[Wanted]], Awaitable[Mapping[Wanted, Json]]]


class Subscribe(Input):
    on: bool = True

    def wanted(self) -> Wanted:
        return Wanted()


class SubscribeToPage(Subscribe):
    page: Annotated[int, Field(ge=0, le=MAX_PAGE)] = 0

    def wanted(self) -> Wanted:
        return Wanted(self.page)


class SubscribeToSearch(SubscribeToPage):
    search: Annotated[str, Field(max_length=MAX_SEARCH_LENGTH)] = ""

    def wanted(self) -> Wanted:
        return Wanted(self.page, self.search)


@dataclass(slots=True)
class _Reader:
    wanted: Wanted
    told: bytes = b""
    rests_until: float = 0


class _List:
    def __init__(self, node: Node, event: str, request: type[Subscribe], source: Source) -> None:
        self.event = event
        self.command = command(request, self._subscribe)
        self._limits = node.limits
        self._source = source
        self._readers: dict[Connection, _Reader] = {}
        self._first_pages: dict[Wanted, asyncio.Task[dict[Wanted, bytes]]] = {}
        """Those who subscribe within one batch share the work."""

    def unsubscribe(self, connection: Connection) -> None:
        self._readers.pop(connection, None)

    async def tell_changes(self) -> None:
        now = monotonic()
        self._first_pages = {}
        rested = [(c, reader) for c, reader in self._readers.items() if reader.rests_until <= now]
        if rested:
            frames = await self._frames({reader.wanted for _, reader in rested})
            for connection, reader in rested:
                if self._readers.get(connection) is reader:
                    self._tell(connection, reader, frames[reader.wanted])

    async def _subscribe(self, caller: Connection, request: Subscribe) -> None:
        self.unsubscribe(caller)
        if request.on:
            self._limits.lists.spend(caller.player.id)
            wanted = request.wanted()
            if wanted not in self._first_pages:
                self._first_pages[wanted] = asyncio.create_task(self._frames([wanted]))
            frame = (await asyncio.shield(self._first_pages[wanted]))[wanted]
            if caller.open:
                reader = self._readers[caller] = _Reader(wanted)
                self._tell(caller, reader, frame)

    async def _frames(self, wanted: Collection[Wanted]) -> dict[Wanted, bytes]:
        bodies = await self._source(wanted)
        return {want: event_frame(self.event, body) for want, body in bodies.items()}

    def _tell(self, connection: Connection, reader: _Reader, frame: bytes) -> None:
        if frame != reader.told:
            reader.told, reader.rests_until = frame, monotonic() + len(frame) / BYTES_PER_SECOND
            connection.socket.push([frame])


class LobbyFeed:
    def __init__(self, node: Node, roster: Roster) -> None:
        self._node = node
        self._lists = [
            _List(node, "lobby", SubscribeToPage, self._open_rooms),
            _List(node, "people", SubscribeToSearch, node.lobby.people.online),
            _List(node, "live", SubscribeToPage, node.lobby.game_lists.live),
            _List(node, "crowd", Subscribe, self._crowd),
        ]
        roster.on_disconnect.extend(each.unsubscribe for each in self._lists)

    def by_name(self) -> dict[str, Command]:
        return {each.event: each.command for each in self._lists}

    def start(self) -> None:
        for each in self._lists:
            self._node.background.every(BATCH_SECONDS, each.tell_changes)

    async def _open_rooms(self, wanted: Collection[Wanted]) -> dict[Wanted, Json]:
        return {want: await self._node.open_rooms.current(want.page) for want in wanted}

    async def _crowd(self, wanted: Collection[Wanted]) -> dict[Wanted, Json]:
        seeking = await self._node.lobby.quick_match.counts()
        online = len(self._node.presence.players_in(ONLINE))
        return dict.fromkeys(wanted, {"online": online, "seeking": seeking})  # noqa: RUF024
