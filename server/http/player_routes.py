"""Becoming a player."""

from fastapi import APIRouter, Request, Response

from tertulia.games.interface import Input
from tertulia.server.http.answers import json
from tertulia.server.http.caller import Address, Anyone, Someone, ThisNode, set_cookie, token_of

router = APIRouter(prefix="/api")


class Named(Input):
    name: str


@router.post("/guests")
async def add_guest(body: Named, request: Request, node: ThisNode, address: Address) -> Response:
    node.limits.guests.spend(address)
    player, token = await node.directory.add_guest(body.name)
    response = json({"token": token, "player": player})
    set_cookie(request, response, token)
    return response


@router.get("/me")
async def show_me(request: Request, node: ThisNode, player: Anyone) -> Response:
    closed = {"invitationRequired": True} if node.settings.invitation_code else {}
    response = json({"player": player, **closed})
    if player and "authorization" not in request.headers:
        # A guest's cookie is all that they have, so each visit renews it.
        set_cookie(request, response, token_of(request) or "")
    return response


@router.patch("/me")
async def rename(body: Named, node: ThisNode, player: Someone, address: Address) -> Response:
    node.limits.guests.spend(address)
    return json({"player": await node.directory.rename(player, body.name)})
