"""A player on a real Socket.IO connection, who remembers all that they were told."""

import asyncio
import itertools
from urllib.parse import urlsplit

import aiohttp
import socketio

WAIT_SECONDS = 30
_ids = itertools.count()


class Client:
    def __init__(self, url, token=None, player=None):
        self.url, self.token, self.player = url, token, player
        self.events = []
        """Every (name, body) so far."""
        self._unread = []
        self._arrived = asyncio.Event()
        self.socket = None

    @property
    def id(self):
        return self.player["id"]

    async def http(self, method, path, headers=None, **request):
        """The status, and the body as JSON or text."""
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers = {**bearer, **(headers or {})}
        async with aiohttp.request(method, self.url + path, headers=headers, **request) as response:
            is_json = response.content_type == "application/json"
            return response.status, await (response.json() if is_json else response.text())

    async def get(self, path):
        status, body = await self.http("GET", path)
        assert status == 200, body
        return body

    async def become_guest(self, name):
        status, body = await self.http("POST", "/api/guests", json={"name": name})
        assert status == 200, body
        self.token, self.player = body["token"], body["player"]
        return self

    async def connect(self, transports=("websocket",), auth=(), **options):
        await self.close()
        self.socket = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        self.socket.on("*", self._record)
        await self.socket.connect(
            self.url,
            auth={"token": self.token, **dict(auth)},
            transports=list(transports),
            socketio_path=f"{urlsplit(self.url).path}/socket.io",
            wait_timeout=WAIT_SECONDS,
            **options,
        )
        return self

    async def close(self):
        if self.socket:
            await self.socket.disconnect()
            if self.socket.eio.http:
                await self.socket.eio.http.close()
            self.socket = None

    async def call(self, command, body=None, **fields):
        """The acknowledgement, whatever it is."""
        body = fields if body is None else body
        return await self.socket.call(command, body, timeout=WAIT_SECONDS)

    async def do(self, command, **fields):
        answer = await self.call(command, **fields)
        assert answer["ok"], answer
        return answer

    async def refused(self, command, body=None, **fields):
        """The refusal's code."""
        answer = await self.call(command, body, **fields)
        assert not answer["ok"], answer
        assert answer["message"]
        return answer["code"]

    async def try_move(self, sala, **move):
        return await self.call("move", sala=sala, id=f"m{next(_ids)}", move=move)

    async def move(self, sala, **move):
        answer = await self.try_move(sala, **move)
        assert answer["ok"], answer
        return answer["seq"]

    async def snapshot(self, sala):
        return await self.get(f"/api/rooms/{sala}")

    async def expect(self, event, **fields):
        """The first such event with these fields that no earlier `expect` returned."""
        async with asyncio.timeout(WAIT_SECONDS):
            while True:
                for index, (name, body) in enumerate(self._unread):
                    if name == event and all(body.get(k) == v for k, v in fields.items()):
                        return self._unread.pop(index)[1]
                self._arrived.clear()
                await self._arrived.wait()

    def received(self, event):
        return [body for name, body in self.events if name == event]

    def _record(self, name, body=None):
        self.events.append((name, body))
        self._unread.append((name, body))
        self._arrived.set()


async def eventually(check, seconds=WAIT_SECONDS):
    """Waits until `check`, which may be async, gives something true, and returns that."""
    async with asyncio.timeout(seconds):
        while True:
            value = check()
            if value := (await value if asyncio.iscoroutine(value) else value):
                return value
            await asyncio.sleep(0.05)
