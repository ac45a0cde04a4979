"""The games on offer, and users' own record files."""

import asyncio

from fastapi import APIRouter, Request, Response

from tertulia.games.interface import AnyGame, Game, Json
from tertulia.server.http.answers import json
from tertulia.server.http.caller import Address, ThisNode
from tertulia.server.rooms.opening import find_game

router = APIRouter(prefix="/api/games")


@router.get("")
async def list_games(node: ThisNode) -> Response:
    def describe_all() -> Json:
        return {name: _describe(game) for name, game in node.games.items()}

    # A game may look into its folder.
    return json(await asyncio.to_thread(describe_all))


def _describe(game: AnyGame) -> Json:
    return {
        "seats": [game.seat_counts[0], game.seat_counts[-1]],
        "tiempoTurno": game.default_turn_seconds,
        "options": game.options().model_dump(mode="json", by_alias=True),
        "sharedDevice": game.open_information,
        "bots": type(game).bot_level is not Game.bot_level,
        "about": game.describe(),
    }


@router.post("/{name}/record")
async def open_record(name: str, request: Request, node: ThisNode, address: Address) -> Response:
    node.limits.thinking.spend(address)
    return json(await node.coaching.open_record(find_game(node.games, name), await request.body()))


@router.post("/{name}/review")
async def review_record(name: str, request: Request, node: ThisNode, address: Address) -> Response:
    node.limits.thinking.spend(address)
    game = find_game(node.games, name)
    return json(await node.coaching.review_record(game, await request.body()))
