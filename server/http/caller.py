"""Who is calling, and from where."""

from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection
from starlette.types import Scope

from tertulia.server.limits import address_key
from tertulia.server.node import Node
from tertulia.server.players.directory import Unauthorized
from tertulia.server.players.player import Player

COOKIE = "tertulia"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.


def address_of(scope: Scope) -> str:
    """Uvicorn has already put a trusted proxy's X-Forwarded-For into the scope."""
    client = scope.get("client")
    return address_key(client[0]) if client else ""


def token_of(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.cookies.get(COOKIE)


def set_cookie(request: Request, response: Response, token: str) -> None:
    response.set_cookie(
        COOKIE,
        token,
        max_age=_COOKIE_SECONDS if token else 0,
        path=request.app.state.node.settings.base_path or "/",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="lax",
    )


async def _node(request: Request) -> Node:
    node: Node = request.app.state.node
    return node


async def _address(request: Request) -> str:
    return address_of(request.scope)


ThisNode = Annotated[Node, Depends(_node)]
Address = Annotated[str, Depends(_address)]


async def _anyone(request: Request, node: ThisNode) -> Player | None:
    return await node.directory.identify(token_of(request))


Anyone = Annotated[Player | None, Depends(_anyone)]


async def _someone(player: Anyone) -> Player:
    if player is None:
        raise Unauthorized
    return player


Someone = Annotated[Player, Depends(_someone)]
