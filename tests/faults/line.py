"""A Socket.IO client light enough that one process can hold thousands."""

import asyncio
import itertools

import aiohttp
import orjson

from tests.harness.client import WAIT_SECONDS
from tests.harness.raw import socket_url

CONNECT_SECONDS = 8
"""As in the web client."""
_households = itertools.count(1)


class Dropped(Exception):
    """The connection was lost, or could not be made."""


class Guest:
    """Each comes from an address of their own, as far as the server's limits can tell."""

    def __init__(self, session):
        self.session = session
        self.headers = {"X-Forwarded-For": f"2001:db8:{next(_households) % 0xFFFF:x}::1"}

    async def sign_up(self, url):
        request = {"json": {"name": "Guest"}, "headers": self.headers}
        async with self.session.post(f"{url}/api/guests", **request) as response:
            assert response.status == 200, await response.text()
            body = await response.json()
        self.token, self.id = body["token"], body["player"]["id"]
        return self

    async def connect(self, url, on_event=lambda name, body: None):
        wire = None
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                wire = await self.session.ws_connect(socket_url(url), headers=self.headers)
                handshake = orjson.loads((await wire.receive_str())[1:])
                await wire.send_str("40" + orjson.dumps({"token": self.token}).decode())
                if (await wire.receive_str()).startswith("40"):
                    patience = (handshake["pingInterval"] + handshake["pingTimeout"]) / 1000
                    return Line(wire, patience, on_event)
        except (aiohttp.ClientError, aiohttp.WSMessageTypeError, OSError):
            pass
        if wire:
            _abort(wire)
        raise Dropped


class Line:
    def __init__(self, wire, patience, on_event):
        self.wire, self._patience, self._on_event = wire, patience, on_event
        self._acks, self._awaited = itertools.count(1), {}
        self.reading = asyncio.create_task(self._read())

    async def call(self, command, **fields):
        return await self.call_text(orjson.dumps([command, fields]).decode())

    async def call_text(self, text, seconds=WAIT_SECONDS):
        """The acknowledgement. A command that gets none raises TimeoutError."""
        if self.reading.done():
            raise Dropped
        ack = next(self._acks)
        answered = self._awaited[ack] = asyncio.get_running_loop().create_future()
        await self.send(f"42{ack}{text}")
        async with asyncio.timeout(seconds):
            if (answer := await answered) is None:
                raise Dropped
        return answer

    async def do(self, command, **fields):
        """An overloaded server may ask for a second try."""
        for _ in range(3):
            if (answer := await self.call(command, **fields)).get("code") != "unavailable":
                break
        assert answer["ok"], answer
        return answer

    async def send(self, frame):
        try:
            await self.wire.send_str(frame)
        except OSError:
            raise Dropped from None

    def hang_up(self):
        """Without a goodbye, like a phone that loses its signal."""
        _abort(self.wire)

    async def _read(self):
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(self._patience) as next_ping:
                async for message in self.wire:
                    if message.type is not aiohttp.WSMsgType.TEXT:
                        break
                    if message.data == "2":
                        next_ping.reschedule(loop.time() + self._patience)
                        await self.send("3")
                    else:
                        self._take(message.data)
        except (TimeoutError, Dropped, aiohttp.ClientError):
            pass
        finally:
            self.hang_up()
            for answered in self._awaited.values():
                if not answered.done():
                    answered.set_result(None)

    def _take(self, frame):
        if frame.startswith("42"):
            self._on_event(*orjson.loads(frame[2:]))
        elif frame.startswith("43"):
            start = frame.index("[")
            answered = self._awaited.pop(int(frame[2:start]), None)
            if answered and not answered.done():
                answered.set_result(orjson.loads(frame[start:])[0])


def _abort(wire):
    wire._writer.transport.abort()
