"""Making players and recognising them."""

import secrets
from hashlib import sha256

from tertulia.games.interface import Refusal
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.players.names import read_name
from tertulia.server.players.player import Player
from tertulia.server.store import players
from tertulia.server.store.database import Database
from tertulia.server.store.grouped_read import GroupedRead

PLAYER_CHANGED = "player"
"""The signal that carries a Player whose name or standing changed."""


class Unauthorized(Refusal):
    def __init__(self) -> None:
        super().__init__("unauthorized", "Choose a name or log in first.")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> str:
    """A token is 256 random bits, so a fast hash is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


class Directory:
    def __init__(self, database: Database, cluster: Cluster) -> None:
        self._database = database
        self._cluster = cluster
        self._logins = GroupedRead(database, players.by_tokens)

    async def add_guest(self, typed_name: str) -> tuple[Player, str]:
        player, token = Player(secrets.token_hex(8), read_name(typed_name)), new_token()
        await self._database.write(players.add_guest, player, hash_token(token))
        return player, token

    async def identify(self, token: str | None) -> Player | None:
        return await self._logins.get(hash_token(token)) if token else None

    async def rename(self, player: Player, typed_name: str) -> Player:
        renamed = Player(player.id, read_name(typed_name))
        if not await self._database.write(players.rename, player.id, renamed.name):
            raise Refusal("forbidden", "An account keeps its name.")
        self._cluster.publish(PLAYER_CHANGED, renamed)
        return renamed
