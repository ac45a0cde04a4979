"""One client's commands: run in the order sent, and always answered."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

import orjson
from msgspec import Struct
from pydantic import TypeAdapter, ValidationError

from tertulia.games.interface import Json, Refusal
from tertulia.server.limits import MAX_COMMAND_BYTES, MAX_QUEUED_COMMANDS
from tertulia.server.node import Node
from tertulia.server.players.player import Player
from tertulia.server.realtime.starter import Starter
from tertulia.server.realtime.transport import Socket, ack_frame, event_frames
from tertulia.server.refusals import as_answer, internal_error, malformed
from tertulia.server.rooms.room import Room

log = logging.getLogger(__name__)

FLOOD_THAT_DISCONNECTS = 5000
"""Commands refused for their rate, less those accepted since."""

RequestT = TypeVar("RequestT")


class Command(Struct, frozen=True):
    request: type
    validate: Callable[[object], object]
    handle: Callable[["Connection", Any], Awaitable[Json | None] | None]
    slow: bool = False
    """It changes nothing and may take a while, so later commands do not wait for it."""
    answers_itself: bool = False


def command(
    request: type[RequestT],
    handle: Callable[["Connection", RequestT], Awaitable[Json | None]],
    slow: bool = False,
) -> Command:
    """`handle` gives the fields of the answer."""
    return Command(request, TypeAdapter(request).validator.validate_python, handle, slow)


def self_answering(
    request: type[RequestT], handle: Callable[["Connection", RequestT], Awaitable[None] | None]
) -> Command:
    """Unless it raises, `handle` sees to it that the caller's `accept` or `refuse` is called."""
    validate = TypeAdapter(request).validator.validate_python
    return Command(request, validate, handle, answers_itself=True)


class Connection:
    __slots__ = (
        "_background",
        "_commands",
        "_flood",
        "_inbox",
        "_limits",
        "_starter",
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
        starter: Starter,
        node: Node,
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
        self._starter = starter
        self._limits = node.limits
        self._background = node.background
        self._inbox: list[tuple[bytes, bytes]] = []
        """Each command's acknowledgement and text. The first is running, or about to."""
        self._flood = 0
        socket.on_command = self._receive

    def send(self, event: str, body: Json) -> None:
        self.socket.push(event_frames([(event, body)]))

    def close(self) -> None:
        """Commands that have arrived still run, as they would if it had closed a little later."""
        self.open = False
        self.socket.on_command = None

    def accept(self, fields: Json | None) -> None:
        """Answers the command that is running and goes on to the next, as `refuse` does."""
        self._send_answer(self._inbox[0][0], fields)
        self._move_on()

    def refuse(self, error: Exception) -> None:
        self._send_refusal(self._inbox[0][0], error)
        self._move_on()

    def _receive(self, ack: bytes, text: bytes) -> None:
        try:
            self._limits.commands.spend(self.player.id)
            if len(self._inbox) > MAX_QUEUED_COMMANDS:
                raise Refusal("rate_limited", "Too many commands are waiting.", seconds=1)
            if len(text) > MAX_COMMAND_BYTES:
                raise Refusal("too_large", f"A command has at most {MAX_COMMAND_BYTES} bytes.")
        except Refusal as refusal:
            self._send_refusal(ack, refusal)
            self._flood += 1
            if self._flood > FLOOD_THAT_DISCONNECTS:
                self.socket.drop()
            return
        if self._flood:
            self._flood -= 1
        self._inbox.append((ack, text))
        if len(self._inbox) == 1:
            self._starter.soon(self._start)

    def _move_on(self) -> None:
        del self._inbox[0]
        if self._inbox:
            self._starter.soon(self._start)

    def _start(self) -> None:
        ack, text = self._inbox[0]
        try:
            found, request = self._read(text)
            running = found.handle(self, request)
        except Exception as error:
            self.refuse(error)
            return
        if running and found.slow:
            self._background.start(self._finish_aside(ack, running))
            self._move_on()
        elif running:
            self._background.start(self._finish(found, running))

    def _read(self, text: bytes) -> tuple[Command, object]:
        try:
            message = orjson.loads(text)
        except orjson.JSONDecodeError:
            raise Refusal("bad_request", "That is not valid JSON.") from None
        if not (type(message) is list and 0 < len(message) < 3 and type(message[0]) is str):
            raise Refusal("bad_request", "A command is a name and one object.")
        if (found := self._commands.get(message[0])) is None:
            raise Refusal("unknown_command", "There is no such command.")
        body = {} if len(message) == 1 or message[1] is None else message[1]
        return found, found.validate(body)

    async def _finish(self, found: Command, running: Awaitable[Json | None]) -> None:
        try:
            fields = await running
        except Exception as error:
            self.refuse(error)
        else:
            if not found.answers_itself:
                self.accept(fields)

    async def _finish_aside(self, ack: bytes, running: Awaitable[Json | None]) -> None:
        try:
            self._send_answer(ack, await running)
        except Exception as error:
            self._send_refusal(ack, error)

    def _send_answer(self, ack: bytes, fields: Json | None) -> None:
        """`fields` may overrule `ok`."""
        try:
            if ack:
                answer = {"ok": True, **fields} if fields else {"ok": True}
                self.socket.push([ack_frame(ack, answer)])
        except orjson.JSONEncodeError as error:
            self._send_refusal(ack, error)

    def _send_refusal(self, ack: bytes, error: Exception) -> None:
        if isinstance(error, Refusal):
            refusal = error
        elif isinstance(error, ValidationError):
            refusal = malformed(error)
        else:
            log.error("A command failed", exc_info=error)
            refusal = internal_error()
        self._send_answer(ack, as_answer(refusal))
