"""Everything that overrides a private part of uvicorn, python-engineio or python-socketio.

The libraries still do the handshakes, framing and long polling. What changes is that an event
passes through no task or queue of its own, a connection's frames leave in one write per turn of
the loop, and nothing can grow or wait without a bound. pyproject.toml caps their versions, and
tests/realtime drives this with the official JavaScript client.
"""

import asyncio
import re
from collections.abc import Callable, Iterable, Sequence
from time import monotonic
from typing import Any

import engineio.async_socket
import orjson
import socketio
from engineio import exceptions, packet, payload
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from tertulia.server.limits import (
    MAX_HEAD_BYTES,
    MAX_MESSAGE_BYTES,
    MAX_QUEUED_COMMANDS,
    MAX_UNREAD_BYTES,
)
from tertulia.server.realtime.arrivals import Arrivals
from tertulia.server.realtime.mailbox import Mailbox

PING_INTERVAL_SECONDS = 10
PING_TIMEOUT_SECONDS = 8
JOIN_DEADLINE_SECONDS = 10
_PACKETS_PER_POLL = 16  # The most that the Python client accepts.
_COMMON_LENGTHS = 16_384
_TEXT = Opcode.TEXT
_PONG = b"3"
_EVENT = b"42"
_EVENT_HEAD = re.compile(rb"4(?:2|5[0-9]{1,3}-)([0-9]{0,15})")


def event_frame(name: str, body: object) -> bytes:
    return event_frames([(name, body)])[0]


def event_frames(events: Iterable[tuple[str, object]]) -> list[bytes]:
    frames = []
    for event in events:
        frames.append(_EVENT + orjson.dumps(event))
    return frames


def ack_frame(ack: bytes, body: object) -> bytes:
    return b"43%b[%b]" % (ack, orjson.dumps(body))


class _FrameHeaders(dict[int, bytes]):
    """A server's frames are not masked, so all texts of one length have the same header."""

    def __missing__(self, length: int) -> bytes:
        header = Frame(_TEXT, bytes(length)).serialize(mask=False)[:-length]
        return self.setdefault(length, header) if length < _COMMON_LENGTHS else header


_HEADERS = _FrameHeaders()


class BoundedHttp(HttpToolsProtocol):
    """Uvicorn's own gathers headers of any length, in quadratic time."""

    _arrivals = Arrivals()
    _gathered = 0
    _upgrading = False

    def data_received(self, data: bytes) -> None:
        if self._upgrading:
            self.transport.abort()  # A client must wait for the handshake's answer.
            return
        self._gathered += len(data)
        super().data_received(data)
        if self._gathered > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's address or headers are too long.")

    def handle_websocket_upgrade(self) -> None:
        self._upgrading = True
        self._arrivals.add(self._upgrade)

    def _upgrade(self) -> None:
        if not self.transport.is_closing():
            super().handle_websocket_upgrade()
            del self.parser  # It refers back to this, which only a full collection might free.

    def on_body(self, body: bytes) -> None:
        self._gathered = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._gathered = 0
        super().on_message_complete()


class Wire(WebSocketsSansIOProtocol):
    """Uvicorn's WebSocket, with a way to hand over events and write frames without a task."""

    # What each message needs then lies side by side, and not in a large dictionary.
    __slots__ = ("close_sent", "conn", "read_paused", "take", "transport", "unsent")

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.take: Callable[[bytes], bool] | None = None
        """Is offered each whole text first. What it does not take goes to the application."""
        self.unsent: list[bytes] | None = None
        transport.set_write_buffer_limits(MAX_UNREAD_BYTES)
        self.writable = _ALWAYS  # See `pause_writing`.
        self.queue = Mailbox()  # type: ignore[assignment]

    def handle_events(self) -> None:
        frames: Any = self.conn.events
        # Reading is paused while the queue holds something, which must not be overtaken.
        while frames and self.take and not self.read_paused:
            frame = frames[0]
            if not (frame.opcode is _TEXT and frame.fin and self.take(frame.data)):
                break
            del frames[0]
        if frames:
            super().handle_events()

    def handle_parser_exception(self) -> None:
        if self.conn.close_sent is None:  # Before the handshake's answer, where uvicorn's fails.
            self.transport.abort()
        else:
            super().handle_parser_exception()

    def pause_writing(self) -> None:
        self.transport.abort()

    def write_soon(self, texts: Sequence[bytes]) -> None:
        output = self.unsent
        if output is None:
            output = self.unsent = []
            if not _writing:
                self.loop.call_soon(_write_unsent)
            _writing.append(self)
        for text in texts:
            output += _HEADERS[len(text)], text

    def hang_up(self) -> None:
        self.take = None
        _write_unsent()
        if self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size():
            self.transport.abort()
        else:
            self.shutdown()
            self.close_sent = True


_ALWAYS = asyncio.Event()
_ALWAYS.set()
_writing: list[Wire] = []


def _write_unsent() -> None:
    while _writing:
        wire = _writing.pop()
        output, wire.unsent = wire.unsent, None
        if output and not (wire.close_sent or wire.transport.is_closing()):
            wire.transport.write(b"".join(output))


class Socket(engineio.async_socket.AsyncSocket):  # type: ignore[misc]
    """One client's Engine.IO session, over long polling or a Wire."""

    __slots__ = (
        "_awaiting_pong",
        "_ping_due",
        "_unpolled_bytes",
        "_wire",
        "connected",
        "join_by",
        "on_command",
        "push",
        "upgraded",
        "upgrading",
    )
    connected: bool
    upgraded: bool

    def __init__(self, server: Any, sid: str) -> None:
        super().__init__(server, sid)
        self.on_command: Callable[[bytes, bytes], None] | None = None
        """Takes the acknowledgement's number and the JSON. None until the client is let in."""
        self.push: Callable[[Sequence[bytes]], None] = self._queue_for_poll
        """The one way out. Frames go to this client alone, so there is no recipient to omit."""
        self.join_by = monotonic() + JOIN_DEADLINE_SECONDS
        self._wire: Wire | None = None
        self._unpolled_bytes = 0
        self._awaiting_pong = False
        self._ping_due = monotonic() + PING_INTERVAL_SECONDS

    def drop(self) -> None:
        """Closes the transport too, which `sio.disconnect` leaves open."""
        self.on_command = None
        if not self.closing:
            self.server.start_background_task(self.close)

    def watch(self, now: float) -> None:
        """Called every second, in place of the library's tasks for each ping and each timeout."""
        if now > self._ping_due and not self._awaiting_pong:
            self._awaiting_pong, self._ping_due = True, now + PING_TIMEOUT_SECONDS
            self.push([b"2"])
        elif now > self._ping_due or (self.on_command is None and now > self.join_by):
            self.drop()

    def schedule_ping(self) -> None:
        if self._awaiting_pong:
            self._awaiting_pong, self._ping_due = False, monotonic() + PING_INTERVAL_SECONDS - 1

    async def send(self, pkt: Any) -> None:
        self.push([pkt.encode().encode()])

    async def receive(self, pkt: Any) -> None:
        if self.closing or pkt.binary:
            return
        if pkt.packet_type == packet.MESSAGE and str(pkt.data)[:1] in ("2", "5"):
            self._take(f"4{pkt.data}".encode(errors="replace"))
        else:
            await super().receive(pkt)

    async def poll(self) -> list[Any]:
        """A ping or a close always comes, so this needs no timeout of its own."""
        queue = self.queue
        frames = [await queue.get()]
        while not queue.empty() and len(frames) < _PACKETS_PER_POLL:
            frames.append(queue.get_nowait())
        self._unpolled_bytes -= sum(map(len, frames))
        return [packet.Packet(int(frame[:1]), frame[1:].decode()) for frame in frames]

    async def handle_get_request(self, environ: Any) -> Any:
        if environ["asgi.scope"]["type"] == "websocket":
            scope, receive, send = (environ[f"asgi.{key}"] for key in ("scope", "receive", "send"))
            environ.clear()
            environ.update({"asgi.scope": scope, "asgi.receive": receive, "asgi.send": send})
            return await self._upgrade_websocket(environ)
        if self.upgrading or self.upgraded or self.queue._getters:
            return [packet.Packet(packet.NOOP)]
        return await self.poll()

    async def handle_post_request(self, environ: Any) -> None:
        try:
            await super().handle_post_request(environ)
        except (ValueError, IndexError, RecursionError):
            raise exceptions.UnknownPacketError from None

    async def close(self, wait: bool = True, abort: bool = False, reason: Any = None) -> None:
        """Never waits: a client that does not read would hold that up for good."""
        if not self.closing:
            self.on_command = None
            await super().close(wait=False, abort=True, reason=reason)
            self.server.sockets.pop(self.sid, None)
            if self._wire:
                self._wire.hang_up()
            else:
                self.queue.put_nowait(b"1")

    async def _websocket_handler(self, ws: Any) -> None:
        wire: Wire = ws.asgi_send.__self__
        if self.connected and not await self._upgrade_from_polling(ws):
            return
        self.connected = self.upgraded = True
        self._wire, self.push, wire.take = wire, wire.write_soon, self._take
        while not self.queue.empty():
            self.push([self.queue.get_nowait()])
        # The handshake and the polls' queue would be a quarter of an idle connection's memory.
        wire.request.headers.clear()  # The parser keeps the request.
        del wire.request, wire.response, self.queue
        try:
            while not self.closing:
                await self.receive(packet.Packet(encoded_packet=await ws.wait()))
        except (OSError, ValueError, IndexError, RecursionError, exceptions.EngineIOError):
            pass
        finally:
            await self.close(reason=self.server.reason.TRANSPORT_CLOSE)

    async def _upgrade_from_polling(self, ws: Any) -> bool:
        self.upgrading = True
        try:
            async with asyncio.timeout(JOIN_DEADLINE_SECONDS):
                if await ws.wait() != "2probe":
                    return False
                await ws.send("3probe")
                self.push([b"6"])  # Ends the poll that is waiting.
                return await ws.wait() == "5" and not (self.closing or self.upgraded)
        except OSError:
            return False
        finally:
            self.upgrading = False

    def _take(self, frame: bytes) -> bool:
        if head := _EVENT_HEAD.match(frame):
            if self.on_command:
                self.on_command(head[1], frame[head.end() :])
        elif frame == _PONG:
            self.schedule_ping()
        else:
            return False
        return True

    def _queue_for_poll(self, frames: Sequence[bytes]) -> None:
        self._unpolled_bytes += sum(map(len, frames))
        if self._unpolled_bytes > MAX_UNREAD_BYTES:
            self.drop()
        else:
            for frame in frames:
                self.queue.put_nowait(frame)


class _Clients(socketio.AsyncManager):  # type: ignore[misc]
    """Tertulia keeps its own rooms, so a client is only ever in the library's two built-in ones."""

    def basic_disconnect(self, sid: str, namespace: str, **kwargs: Any) -> None:
        """The library's version scans every client's room for each one that leaves."""
        self.basic_leave_room(sid, namespace, sid)
        self.basic_leave_room(sid, namespace, None)
        for pending in (self.pending_connect, self.pending_disconnect):
            if sid in pending.get(namespace, ()):
                pending[namespace].remove(sid)


class Server(socketio.AsyncServer):  # type: ignore[misc]
    """Events never reach the library's dispatch, so one named `connect` runs no handler."""

    def __init__(
        self, opening: Callable[[Any], str | None], closing: Callable[[Any], None]
    ) -> None:
        """Both are given a transport's ASGI scope. `opening` may return why it is refused."""
        engineio.async_socket.AsyncSocket = Socket
        # The JavaScript client posts all that it has queued, and the default of 16 would lose it.
        payload.Payload.max_decode_packets = 2 * MAX_QUEUED_COMMANDS
        super().__init__(
            client_manager=_Clients(),
            async_mode="asgi",
            async_handlers=False,
            monitor_clients=False,
            ping_interval=PING_INTERVAL_SECONDS,
            ping_timeout=PING_TIMEOUT_SECONDS,
            max_http_buffer_size=MAX_MESSAGE_BYTES,
            # The front door has checked the origin, by a rule that also holds behind a proxy.
            cors_allowed_origins=[],
        )
        self._opening, self._closing = opening, closing

    def socket_of(self, sid: str) -> Socket | None:
        socket: Socket | None = self.eio.sockets.get(self.manager.eio_sid_from_sid(sid, "/"))
        return socket if socket and not socket.closing else None

    def all_sockets(self) -> list[Socket]:
        return list(self.eio.sockets.values())

    async def _handle_eio_connect(self, eio_sid: str, environ: Any) -> str | None:
        refusal = self._opening(environ["asgi.scope"])
        if refusal is None:
            await super()._handle_eio_connect(eio_sid, environ)
        return refusal

    async def _handle_eio_message(self, eio_sid: str, data: Any) -> None:
        try:
            if data[:1] in ("0", "1"):
                await super()._handle_eio_message(eio_sid, data)
        except (ValueError, TypeError, KeyError, RecursionError):
            await self.eio.disconnect(eio_sid)

    async def _handle_eio_disconnect(self, eio_sid: str, reason: str) -> None:
        self._closing(self.environ[eio_sid]["asgi.scope"])
        await super()._handle_eio_disconnect(eio_sid, reason)
