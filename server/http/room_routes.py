"""Looking at rooms."""

import asyncio
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Request, Response

from tertulia.server.http.answers import json
from tertulia.server.http.caller import Address, Anyone, ThisNode
from tertulia.server.http.invitation_code import link_fragment
from tertulia.server.limits import CHANGES_PER_USE
from tertulia.server.network import shareable_origin
from tertulia.server.rooms import decisions, views
from tertulia.server.rooms.room import Room

router = APIRouter(prefix="/api")


async def _room(sala: str, node: ThisNode, player: Anyone, address: Address) -> Room:
    return await node.rooms.find_fresh(sala, player, address)


ThatRoom = Annotated[Room, Depends(_room)]


@router.get("/rooms/{sala}")
async def show_room(room: ThatRoom, node: ThisNode, player: Anyone) -> Response:
    return json(node.rooms.snapshot(room, player))


@router.get("/rooms/{sala}/invitation")
async def invite(room: ThatRoom, node: ThisNode, request: Request) -> Response:
    origin = shareable_origin(node.settings, request.url)
    link = f"{origin}{node.settings.base_path}/r/{room.code}{link_fragment(node.settings)}"
    qr = segno.make_qr(link).svg_data_uri(scale=6, light="white")
    return json({"link": link, "qr": qr})


@router.get("/rooms/{sala}/record")
async def download_record(room: ThatRoom, node: ThisNode, address: Address) -> Response:
    decisions.require_finished(room.state)
    node.limits.lists.spend(address, 1 + room.state.seq // CHANGES_PER_USE)
    record = await asyncio.to_thread(room.state.setup.game.export, room.match(views.names(room)))
    attachment = f'attachment; filename="tertulia-{room.code}.{record.extension.lstrip(".")}"'
    return Response(
        record.text, headers={"Content-Disposition": attachment}, media_type="text/plain"
    )


@router.get("/rooms/{sala}/review")
async def review(room: ThatRoom, node: ThisNode, player: Anyone, address: Address) -> Response:
    node.limits.thinking.spend(player.id if player else address)
    return json(await node.coaching.review(room))
