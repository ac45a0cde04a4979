"""A guest becomes an account, which can log in from anywhere."""

from tertulia.games.interface import Refusal
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.limits import Limits
from tertulia.server.players.directory import PLAYER_CHANGED, hash_token, new_token
from tertulia.server.players.names import name_key, read_account_name, read_name
from tertulia.server.players.passwords import Passwords
from tertulia.server.players.player import Player
from tertulia.server.store import accounts
from tertulia.server.store.database import Conflict, Database

LOGINS_ENDED = "logins-ended"
"""The signal, with a player's id, that closes their sockets whose login is no longer valid."""


class Accounts:
    def __init__(self, database: Database, cluster: Cluster, limits: Limits) -> None:
        self._database = database
        self._cluster = cluster
        self._limits = limits
        self._passwords = Passwords()

    async def register(self, guest: Player, typed_name: str, password: str, address: str) -> Player:
        """The id stays, and with it every seat and finished game."""
        player = Player(guest.id, read_account_name(typed_name), account=True)
        self._limits.passwords.spend(address)
        hashed = await self._passwords.hash(password)
        try:
            made = await self._database.write(
                accounts.register, player, name_key(player.name), hashed
            )
        except Conflict:
            raise Refusal("name_taken", "That name, or one very like it, is taken.") from None
        if not made:
            raise Refusal("forbidden", "You already have an account.")
        self._cluster.publish(PLAYER_CHANGED, player)
        return player

    async def log_in(self, typed_name: str, password: str, address: str) -> tuple[Player, str]:
        key, token = name_key(read_name(typed_name)), new_token()
        self._count_attempt(key, address)
        account = await self._database.read(accounts.by_name_key, key)
        if account and await self._passwords.match(account.password_hash, password):
            if account.banned:
                raise Refusal("banned", "The host has banned this account.")
            if await self._database.write(accounts.log_in, account, hash_token(token)):
                return account.player, token
        raise Refusal("wrong_login", "That name and password do not match.")

    async def log_out(self, player: Player, token: str) -> None:
        await self._database.write(accounts.end_login, hash_token(token))
        self._cluster.publish(LOGINS_ENDED, player.id)

    async def change_password(
        self, player: Player, token: str, old: str, new: str, address: str
    ) -> None:
        """Every other device is logged out."""
        await self.confirm(player, old, address)
        hashed = await self._passwords.hash(new)
        await self._database.write(accounts.set_password, player.id, hashed, hash_token(token))
        self._cluster.publish(LOGINS_ENDED, player.id)

    async def confirm(self, player: Player, password: str, address: str) -> None:
        self._count_attempt(name_key(player.name), address)
        hashed = await self._database.read(accounts.password_hash, player.id)
        if hashed is None:
            raise Refusal("needs_account", "A guest has no password.")
        if not await self._passwords.match(hashed, password):
            raise Refusal("wrong_password", "That is not your password.")

    def _count_attempt(self, key: str, address: str) -> None:
        """One address runs out long before the name does, so it cannot lock the owner out."""
        # Other nodes hear of it, and people type their password for their name.
        key = hash_token(key)[:16]
        self._limits.passwords.spend(address)
        self._limits.attempts_from_address.spend(f"{address} {key}")
        self._limits.attempts_at_name.spend(key)
