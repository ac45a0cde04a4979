"""One client's commands: run in the order sent, and always answered."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import orjson
from pydantic import TypeAdapter, ValidationError

from tertulia.games.interface import Json, Refusal
from tertulia.server.limits import MAX_COMMAND_BYTES, MAX_QUEUED_COMMANDS, Limits
from tertulia.server.players.player import Player
from tertulia.server.realtime.transport import Socket, ack_frame, event_frame
from tertulia.server.refusals import as_answer, internal_error, malformed
from tertulia.server.rooms.room import Room

log = logging.getLogger(__name__)

FLOOD_THAT_DISCONNECTS = 5000
"""Commands refused for their rate, less those accepted since."""

RequestT = TypeVar("RequestT")
Handler = Callable[["Connection", RequestT], Awaitable[Json | None]]


@dataclass(frozen=True, slots=True)
class Command:
    request: type
    validate: Callable[[object], object]
    handle: Handler[Any]
    slow: bool
    """It changes nothing and may take a while, so later commands do not wait for it."""


def command(request: type[RequestT], handle: Handler[RequestT], slow: bool = False) -> Command:
    return Command(request, TypeAdapter(request).validator.validate_python, handle, slow)


class Connection:
    __slots__ = (
        "_commands",
        "_flood",
        "_inbox",
        "_limits",
        "_running",
        "_wake_up",
        "address",
        "listed",
        "open",
        "player",
        "rooms",
        "socket",
        "token_hash",
    )

    def __init__(
        self,
        socket: Socket,
        player: Player,
        token_hash: str,
        address: str,
        commands: Mapping[str, Command],
        limits: Limits,
    ) -> None:
        self.socket = socket
        self.player = player
        self.token_hash = token_hash
        self.address = address
        self.open = True
        self.listed = True
        """Whether it makes its player count as online. A scoreboard does not."""
        self.rooms: dict[str, Room] = {}
        self._commands = commands
        self._limits = limits
        self._inbox: list[tuple[bytes, bytes]] = []
        self._wake_up: asyncio.Future[None] | None = None
        self._running = asyncio.create_task(self._run_inbox())
        self._flood = 0
        socket.on_command = self._receive

    def send(self, event: str, body: Json) -> None:
        self.socket.push(event_frame(event, body))

    def close(self) -> None:
        """Commands that have arrived still run, as they would if it had closed a little later."""
        self.open = False
        self.socket.on_command = None
        if self._wake_up and not self._wake_up.done():
            self._wake_up.set_result(None)

    def _receive(self, ack: bytes, text: bytes) -> None:
        try:
            self._limits.commands.spend(self.player.id)
            if len(self._inbox) >= MAX_QUEUED_COMMANDS:
                raise Refusal("rate_limited", "Too many commands are waiting.", seconds=1)
            if len(text) > MAX_COMMAND_BYTES:
                raise Refusal("too_large", f"A command has at most {MAX_COMMAND_BYTES} bytes.")
        except Refusal as refusal:
            self._refuse(ack, refusal)
            self._flood += 1
            if self._flood > FLOOD_THAT_DISCONNECTS:
                self.socket.drop()
            return
        if self._flood:
            self._flood -= 1
        self._inbox.append((ack, text))
        if self._wake_up and not self._wake_up.done():
            self._wake_up.set_result(None)

    async def _run_inbox(self) -> None:
        loop, inbox = asyncio.get_running_loop(), self._inbox
        while self.open or inbox:
            if not inbox:
                self._wake_up = loop.create_future()
                await self._wake_up
                continue
            ack, text = inbox.pop(0)
            try:
                if running := self._start(ack, text):
                    self._accept(ack, await running)
            except Exception as error:
                self._refuse(ack, error)
            if inbox:
                await asyncio.sleep(0)  # A command that never waits would keep others out.

    def _start(self, ack: bytes, text: bytes) -> Awaitable[Json | None] | None:
        """What the next command must wait for."""
        try:
            message = orjson.loads(text)
        except orjson.JSONDecodeError:
            raise Refusal("bad_request", "That is not valid JSON.") from None
        if not (type(message) is list and 0 < len(message) < 3 and type(message[0]) is str):
            raise Refusal("bad_request", "A command is a name and one object.")
        if (found := self._commands.get(message[0])) is None:
            raise Refusal("unknown_command", "There is no such command.")
        body = {} if len(message) == 1 or message[1] is None else message[1]
        running = found.handle(self, found.validate(body))
        if not found.slow:
            return running
        self.socket.server.start_background_task(self._run_aside, ack, running)
        return None

    async def _run_aside(self, ack: bytes, running: Awaitable[Json | None]) -> None:
        try:
            self._accept(ack, await running)
        except Exception as error:
            self._refuse(ack, error)

    def _accept(self, ack: bytes, fields: Json | None) -> None:
        if ack:
            self.socket.push(ack_frame(ack, {"ok": True, **fields} if fields else {"ok": True}))

    def _refuse(self, ack: bytes, error: Exception) -> None:
        if isinstance(error, Refusal):
            refusal = error
        elif isinstance(error, ValidationError):
            refusal = malformed(error)
        else:
            log.error("A command failed", exc_info=error)
            refusal = internal_error()
        if ack:
            self.socket.push(ack_frame(ack, as_answer(refusal)))
