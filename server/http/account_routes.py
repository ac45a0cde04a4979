"""Accounts, logins and a player's own data."""

import asyncio

from fastapi import APIRouter, Request, Response

from tertulia.games.interface import Input
from tertulia.server.http.answers import json
from tertulia.server.http.caller import Address, Someone, ThisNode, set_cookie, token_of
from tertulia.server.players.player import read_player_id
from tertulia.server.store import blocks, personal

router = APIRouter(prefix="/api")


class Credentials(Input):
    name: str
    password: str


class Confirmation(Input):
    password: str = ""


class NewPassword(Input):
    password: str
    new_password: str


def _logged_out(request: Request) -> Response:
    response = json({})
    set_cookie(request, response, "")
    return response


@router.post("/accounts")
async def register(body: Credentials, node: ThisNode, guest: Someone, address: Address) -> Response:
    return json({"player": await node.accounts.register(guest, body.name, body.password, address)})


@router.post("/logins")
async def log_in(body: Credentials, request: Request, node: ThisNode, address: Address) -> Response:
    player, token = await node.accounts.log_in(body.name, body.password, address)
    response = json({"token": token, "player": player})
    set_cookie(request, response, token)
    return response


@router.delete("/me/login")
async def log_out(request: Request, node: ThisNode, player: Someone) -> Response:
    await node.accounts.log_out(player, token_of(request) or "")
    return _logged_out(request)


@router.put("/me/password")
async def change_password(
    body: NewPassword, request: Request, node: ThisNode, player: Someone, address: Address
) -> Response:
    token = token_of(request) or ""
    await node.accounts.change_password(player, token, body.password, body.new_password, address)
    return json({})


@router.get("/me/data")
async def download_data(node: ThisNode, player: Someone) -> Response:
    node.limits.exports.spend(player.id)
    response = await asyncio.to_thread(json, await node.database.read(personal.export, player.id))
    response.headers["Content-Disposition"] = 'attachment; filename="tertulia-data.json"'
    return response


@router.delete("/me")
async def delete_player(
    request: Request,
    node: ThisNode,
    player: Someone,
    address: Address,
    body: Confirmation | None = None,
) -> Response:
    if player.account:
        await node.accounts.confirm(player, body.password if body else "", address)
    await node.lobby.erase(player)
    return _logged_out(request)


@router.get("/me/blocks")
async def list_blocks(node: ThisNode, player: Someone) -> Response:
    return json({"players": await node.database.read(blocks.blocked_by, player.id)})


@router.put("/me/blocks/{id}")
async def block(id: str, node: ThisNode, player: Someone) -> Response:
    await node.lobby.block(player, read_player_id(id))
    return json({})


@router.delete("/me/blocks/{id}")
async def unblock(id: str, node: ThisNode, player: Someone) -> Response:
    await node.database.write(blocks.remove, player.id, read_player_id(id))
    return json({})
