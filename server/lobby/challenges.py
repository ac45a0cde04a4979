"""One player invites another, who accepts or declines."""

import secrets
from collections.abc import Iterable
from functools import partial

import orjson

from tertulia.games.interface import Json, Refusal
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.cluster.presence import ONLINE, Presence
from tertulia.server.limits import Limits
from tertulia.server.lobby.offers import Offer, Pairings, make_offer
from tertulia.server.players.player import Player, read_player_id
from tertulia.server.rooms.opening import Terms
from tertulia.server.rooms.state import HOUR_MS
from tertulia.server.store import challenges, players
from tertulia.server.store.challenges import Challenge, ChallengeGone
from tertulia.server.store.database import Database

CHALLENGE_MADE = "challenge-made"
CHALLENGE_ENDED = "challenge-ended"
GUEST_LIFETIME_MS = HOUR_MS // 4
ACCOUNT_LIFETIME_MS = 72 * HOUR_MS
FRESH_MS = 5000
"""For this long, other nodes may not have heard that the sender is online."""


def challenge_view(challenge: Challenge) -> Json:
    """`due` is on the game clock, and reaches clients as `remainingMs`."""
    return {
        "challenge": challenge.id,
        "from": challenge.sender.id,
        "to": challenge.receiver.id,
        "players": [challenge.sender, challenge.receiver],
        **orjson.loads(challenge.offer),
        "due": challenge.due,
    }


def _lifetime(receiver: Player) -> int:
    return ACCOUNT_LIFETIME_MS if receiver.account else GUEST_LIFETIME_MS


class Challenges:
    def __init__(
        self,
        database: Database,
        cluster: Cluster,
        presence: Presence,
        pairings: Pairings,
        limits: Limits,
    ) -> None:
        self._database = database
        self._cluster = cluster
        self._clock = cluster.clock
        self._presence = presence
        self._pairings = pairings
        self._limits = limits

    async def send(
        self, sender: Player, to: str, terms: Terms, *, rated: bool, public: bool
    ) -> str:
        if to == sender.id:
            raise Refusal("yourself", "You cannot challenge yourself.")
        self._limits.challenges.spend(sender.id)
        receiver = await self._database.read(players.require, read_player_id(to))
        offer = orjson.dumps(make_offer(terms, (sender, receiver), rated=rated, public=public))
        now = self._clock.now()
        made = Challenge(secrets.token_hex(8), sender, receiver, offer, now + _lifetime(receiver))
        await self._database.write(challenges.add, made, now, self._limits.enabled)
        self._cluster.publish(CHALLENGE_MADE, challenge_view(made))
        return made.id

    async def accept(self, player: Player, typed: str) -> str:
        challenge = await self._find(typed, receiver=player)
        offer: Offer = orjson.loads(challenge.offer)
        age = self._clock.now() - (challenge.due - _lifetime(challenge.receiver))
        absent = challenge.sender.id not in self._presence.players_in(ONLINE)
        if absent and age > FRESH_MS and self._pairings.needs_both_now(offer):
            message = "This game needs you both online. Accept when the challenger is back."
            raise Refusal("challenger_offline", message)
        take = partial(challenges.take, challenge=challenge.id)
        sala = await self._pairings.open(offer, (challenge.sender, challenge.receiver), take)
        self.announce_end([challenge.id], "accepted")
        return sala

    async def decline(self, player: Player, typed: str) -> None:
        await self._end(await self._find(typed, receiver=player), "declined")

    async def withdraw(self, player: Player, typed: str) -> None:
        await self._end(await self._find(typed, sender=player), "withdrawn")

    def announce_end(self, ids: Iterable[str], reason: str) -> None:
        for challenge in ids:
            self._cluster.publish(CHALLENGE_ENDED, {"challenge": challenge, "reason": reason})

    async def _end(self, challenge: Challenge, reason: str) -> None:
        await self._database.write(challenges.take, challenge.id)
        self.announce_end([challenge.id], reason)

    async def _find(
        self, typed: str, sender: Player | None = None, receiver: Player | None = None
    ) -> Challenge:
        found = None
        if typed.isalnum():
            found = await self._database.read(challenges.find, typed, self._clock.now())
        if (
            found is None
            or (sender and sender.id != found.sender.id)
            or (receiver and receiver.id != found.receiver.id)
        ):
            raise ChallengeGone
        return found
