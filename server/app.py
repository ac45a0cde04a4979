"""The ASGI application: a node behind its HTTP routes and its Socket.IO gateway."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI, Response
from starlette.middleware.gzip import GZipMiddleware

from tertulia.server.http import (
    account_routes,
    game_routes,
    lobby_routes,
    player_routes,
    room_routes,
)
from tertulia.server.http.answers import answer_failures, json
from tertulia.server.http.caller import ThisNode
from tertulia.server.http.front_door import FrontDoor
from tertulia.server.http.invitation_code import keep_out_strangers
from tertulia.server.http.metrics_route import show_metrics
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
        if node.settings.metrics_token:
            # Its library would slow every other server's start.
            from tertulia.server.hosting.metrics import Metrics

            web.state.metrics = Metrics(node, gateway.connections)
        yield
        await node.stop()

    checks = [Depends(keep_out_strangers)]
    web = FastAPI(lifespan=lifespan, dependencies=checks, openapi_url=None, redirect_slashes=False)
    web.state.node = node
    web.add_middleware(GZipMiddleware, compresslevel=4)
    answer_failures(web)
    web.add_api_route("/healthz", health, methods=["GET", "HEAD"])
    web.add_api_route("/metrics", show_metrics)
    for routes in (player_routes, account_routes, room_routes, lobby_routes, game_routes):
        web.include_router(routes.router)
    web.include_router(pages.router())
    return FrontDoor(node.settings, node.limits, web, gateway), gateway
