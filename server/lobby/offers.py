"""The terms on which two players agree to meet, by a challenge or a quick match."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from tertulia.games.interface import AnyGame, Json, Refusal, Table
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.players.player import Player
from tertulia.server.rooms import decisions, opening
from tertulia.server.rooms.entries import Seat
from tertulia.server.rooms.journal import Journal
from tertulia.server.store.database import Effect

PAIRED = "paired"
"""The signal that two players have a new room, into which all their connections go."""


class Offer(TypedDict):
    game: str
    options: Json
    tiempoTurno: int | None
    rated: bool
    public: bool


def make_offer(
    terms: opening.Terms, people: Sequence[Player], *, rated: bool, public: bool
) -> Offer:
    if rated and not all(player.account for player in people):
        raise Refusal("needs_account", "A rated game is between two accounts.")
    return {
        "game": terms.game.name,
        "options": terms.options,
        "tiempoTurno": terms.turn_seconds,
        "rated": rated,
        "public": public,
    }


class Pairings:
    def __init__(self, games: Mapping[str, AnyGame], journal: Journal, cluster: Cluster) -> None:
        self._games = games
        self._journal = journal
        self._cluster = cluster

    def needs_both_now(self, offer: Offer) -> bool:
        """Whether an absent player could lose on time, or lose rating points, before they knew."""
        game, seconds = opening.find_game(self._games, offer["game"]), offer["tiempoTurno"]
        options = game.options.model_validate(offer["options"])
        fast = decisions.is_fast(game, options, Table((0, 1), 0), seconds)
        return fast or (offer["rated"] and seconds is None)

    async def open(self, offer: Offer, people: Sequence[Player], take: Effect) -> str:
        """`take` uses up the offer in the room's own transaction, so one offer makes one room."""
        game = opening.find_game(self._games, offer["game"])
        terms = opening.Terms(game, offer["options"], offer["tiempoTurno"])
        ids = [player.id for player in people]
        seats: list[Seat] = [{"player": player} for player in ids]
        opened = opening.opened(terms, seats, ids[0], public=offer["public"], rated=offer["rated"])
        room = await self._journal.open(opened, people, [take])
        self._cluster.publish(PAIRED, {"sala": room.code, "players": ids})
        return room.code
