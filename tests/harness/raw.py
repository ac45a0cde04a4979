"""A WebSocket that speaks Socket.IO by hand, to send what no library's client would."""

import asyncio
import itertools
import json

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.harness.client import WAIT_SECONDS


def socket_url(url):
    return f"{url.replace('http', 'ws', 1)}/socket.io/?EIO=4&transport=websocket"


class RawSocket:
    def __init__(self, client, join=True, **options):
        self._client, self._join, self._options = client, join, options
        self._acks = itertools.count(1)
        self.frames = []

    async def __aenter__(self):
        url = socket_url(self._client.url)
        self.wire = await connect(url, proxy=None, ping_interval=None, **self._options)
        self.handshake = json.loads((await self.until("0"))[1:])
        if self._join:
            await self.wire.send(f"40{json.dumps({'token': self._client.token})}")
            await self.until("40")
        return self

    async def __aexit__(self, *_):
        self.wire.transport.abort()

    async def until(self, start):
        async with asyncio.timeout(WAIT_SECONDS):
            while True:
                self.frames.append(frame := await self.wire.recv())
                if frame.startswith(start):
                    return frame
                if frame == "2":
                    await self.wire.send("3")

    async def call(self, *message):
        return await self.call_text(json.dumps(message))

    async def call_text(self, text):
        ack = next(self._acks)
        await self.wire.send(f"42{ack}{text}")
        return json.loads((await self.until(f"43{ack}[")).removeprefix(f"43{ack}"))[0]

    async def closed(self):
        """Reads, without answering pings, until the server hangs up. True if it did."""
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                while True:
                    self.frames.append(await self.wire.recv())
        except ConnectionClosed:
            return True
        except TimeoutError:
            return False
