"""What every request passes first: the base path, its origin, rate and size, and safe headers."""

import asyncio
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tertulia.games.interface import Refusal
from tertulia.server.http.answers import refuse
from tertulia.server.http.caller import address_of
from tertulia.server.limits import MAX_BODY_BYTES, Limits
from tertulia.server.settings import Settings

BODY_TIMEOUT_SECONDS = 30
_LONGEST_HOST = len(":65535") + 255
_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    b"font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    b"base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
_SAFE_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    # A room's address is its invitation, so other sites must not learn it.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class FrontDoor:
    def __init__(self, settings: Settings, limits: Limits, web: ASGIApp, sockets: ASGIApp) -> None:
        self._base = settings.base_path
        self._public_host = urlsplit(str(settings.public_url or "")).netloc
        self._limits = limits
        self._web = web
        self._sockets = sockets

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._web(scope, receive, send)
        if scope["type"] == "http":
            send = _with_safe_headers(send)
            if self._base and scope["path"] == self._base:
                return await RedirectResponse(f"{self._base}/")(scope, receive, send)
        # A proxy may or may not have taken the base path off.
        if self._base and scope["path"].startswith(f"{self._base}/"):
            scope["path"] = scope["path"].removeprefix(self._base)
        for_sockets = scope["path"] in ("/socket.io/", "/socket.io")
        try:
            headers = Headers(scope=scope)
            if len(headers.get("host", "")) > _LONGEST_HOST:
                raise Refusal("bad_request", "The Host header is too long.")
            self._check_origin(headers, scope.get("method", ""), for_sockets)
            if scope["path"].startswith("/api/"):
                self._limits.requests.spend(address_of(scope))
            if scope["type"] == "http":
                receive = await _with_whole_body(receive)
            elif not for_sockets:
                raise Refusal("not_found", "There is no WebSocket here.")
        except Refusal as refusal:
            if scope["type"] == "http":
                return await refuse(refusal)(scope, receive, send)
            return await send({"type": "websocket.close"})
        return await (self._sockets if for_sockets else self._web)(scope, receive, send)

    def _check_origin(self, headers: Headers, method: str, for_sockets: bool) -> None:
        """Hosts are compared without the scheme, which a TLS proxy changes.

        A page cannot set X-Forwarded-Host on a WebSocket, nor on a request without our consent.
        """
        if method in ("GET", "HEAD") and not for_sockets:
            return
        origin = headers.get("origin")
        if origin is None:
            foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        else:
            ours = (headers.get("host"), headers.get("x-forwarded-host"), self._public_host)
            foreign = origin.partition("://")[2].lower() not in [h.lower() for h in ours if h]
        if foreign:
            raise Refusal("forbidden", "Pages of other sites may not act here.")


def _with_safe_headers(send: Send) -> Send:
    async def send_safely(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *_SAFE_HEADERS]
        await send(message)

    return send_safely


async def _with_whole_body(receive: Receive) -> Receive:
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(BODY_TIMEOUT_SECONDS):
            while more:
                message = await receive()
                body += message.get("body", b"")
                more = message.get("more_body", False)
                if len(body) > MAX_BODY_BYTES:
                    raise Refusal("too_large", f"A request has at most {MAX_BODY_BYTES} bytes.")
    except TimeoutError:
        raise Refusal("bad_request", "The request's body did not arrive.") from None
    unread = [{**message, "body": bytes(body)}]

    async def receive_whole() -> Message:
        return unread.pop() if unread else await receive()

    return receive_whole
