"""Looking at players, their games and their standing. All but a room's own need a caller."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Response

from tertulia.server.http.answers import json
from tertulia.server.http.caller import Address, Anyone, Someone, ThisNode
from tertulia.server.http.room_routes import ThatRoom
from tertulia.server.limits import CHANGES_PER_USE
from tertulia.server.lobby.paging import MAX_PAGE, MAX_SEARCH_LENGTH, Wanted
from tertulia.server.lobby.replay import replay
from tertulia.server.players.player import read_player_id
from tertulia.server.rooms import decisions
from tertulia.server.rooms.opening import find_game
from tertulia.server.rooms.service import seats_of
from tertulia.server.store import history, log

router = APIRouter(prefix="/api")

Page = Annotated[int, Query(ge=0, le=MAX_PAGE)]


@router.get("/lobby")
async def list_open_rooms(node: ThisNode, page: Page = 0) -> Response:
    return json(await node.open_rooms.current(page))


@router.get("/me/games")
async def list_games_in_progress(node: ThisNode, player: Someone, page: Page = 0) -> Response:
    node.limits.lists.spend(player.id)
    return json(await node.lobby.game_lists.in_progress(player, page))


@router.get("/players")
async def search_accounts(
    node: ThisNode,
    viewer: Someone,
    search: Annotated[str, Query(max_length=MAX_SEARCH_LENGTH)] = "",
    page: Page = 0,
) -> Response:
    node.limits.lists.spend(viewer.id)
    return json(await node.lobby.people.search_accounts(Wanted(page, search)))


@router.get("/players/{id}")
async def show_profile(id: str, node: ThisNode, viewer: Someone) -> Response:
    node.limits.lists.spend(viewer.id)
    return json(await node.lobby.profiles.profile(read_player_id(id), viewer))


@router.get("/players/{id}/games")
async def list_finished_games(
    id: str,
    node: ThisNode,
    viewer: Someone,
    game: str | None = None,
    against: str | None = None,
    before: Annotated[str | None, Query(pattern="^[0-9]{1,15}-[0-9A-Z]{6}$")] = None,
) -> Response:
    node.limits.lists.spend(viewer.id)
    at, _, sala = (before or "").partition("-")
    which = history.Selection(
        player=read_player_id(id),
        viewer=viewer.id,
        game=game and find_game(node.games, game).name,
        against=against and read_player_id(against),
        before=(int(at), sala) if before else None,
    )
    return json(await node.lobby.game_lists.finished(which))


@router.get("/leaderboards/{game}")
async def show_leaderboard(game: str, node: ThisNode, viewer: Someone, page: Page = 0) -> Response:
    node.limits.lists.spend(viewer.id)
    return json(await node.lobby.profiles.leaderboard(find_game(node.games, game), page))


@router.get("/rooms/{sala}/chat")
async def list_messages(
    room: ThatRoom,
    node: ThisNode,
    reader: Someone,
    before: Annotated[int | None, Query(ge=0, lt=2**31)] = None,
) -> Response:
    return json(await node.lobby.chat.earlier(room, reader, before))


@router.get("/rooms/{sala}/ratings")
async def show_rating_changes(room: ThatRoom, node: ThisNode) -> Response:
    return json({"changes": await node.lobby.profiles.rating_changes(room)})


@router.get("/rooms/{sala}/replay")
async def show_replay(
    room: ThatRoom, node: ThisNode, viewer: Anyone, address: Address, page: Page = 0
) -> Response:
    decisions.require_finished(room.state)
    uses = 1 + room.state.seq // CHANGES_PER_USE
    node.limits.lists.spend(viewer.id if viewer else address, uses)
    entries = await node.database.read(log.entries_after, room.code, 0)
    return json(await asyncio.to_thread(replay, room, entries, seats_of(room, viewer), page))
