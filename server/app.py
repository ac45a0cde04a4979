"""The ASGI application: a node behind its HTTP routes and its Socket.IO gateway."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Response
from starlette.middleware.gzip import GZipMiddleware

from tertulia.server.http import game_routes, player_routes, room_routes
from tertulia.server.http.answers import answer_failures, json
from tertulia.server.http.caller import ThisNode
from tertulia.server.http.front_door import FrontDoor
from tertulia.server.http.pages import Pages
from tertulia.server.node import Node
from tertulia.server.realtime.gateway import Gateway
from tertulia.server.refusals import Unavailable


async def health(node: ThisNode) -> Response:
    if not node.cluster.clock.running:
        raise Unavailable
    return json({"ok": True})


def build_app(node: Node) -> tuple[FrontDoor, Gateway]:
    pages = Pages(node.settings.base_path)
    gateway = Gateway(node, pages.version)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        await node.start()
        gateway.start()
        yield
        await node.stop()

    web = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    web.state.node = node
    web.add_middleware(GZipMiddleware, compresslevel=4)
    answer_failures(web)
    web.add_api_route("/healthz", health, methods=["GET", "HEAD"])
    for router in (player_routes.router, room_routes.router, game_routes.router, pages.router()):
        web.include_router(router)
    return FrontDoor(node.settings, node.limits, web, gateway), gateway
