"""A game's slow thinking: bots, advice and reviews. It runs in worker processes."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from tertulia.games.interface import Json, Match, Refusal


class Sight(NamedTuple):
    """All that a bot or an adviser knows: one seat's view, as a client receives it."""

    options: Json
    seat: int
    state: Json
    history: Sequence[Json]


class Bout(NamedTuple):
    """One game between two bots, in the order in which they were named."""

    winner: int | None
    totals: tuple[float, float]
    counts: tuple[float, float] = (1, 1)
    """A bot's reported mean is the sum of its totals over the sum of its counts."""


class Coach(ABC):
    @abstractmethod
    def move(self, sight: Sight, level: str | int, rng: Random) -> Json:
        """A legal move for the seat to move, as a client would send it."""

    def selfplay(
        self, levels: tuple[str | int, str | int], games: int, rng: Random
    ) -> Iterator[Bout]:
        """Games between two bots, who take turns to start."""
        raise Refusal("unsupported", "This game's bots cannot play each other here.")

    def warm_up(self, options: Json) -> None:
        """Loads what `move` will need, while the players are still sitting down."""
        return

    def advise(self, sight: Sight, question: Json, career: Sequence[Json]) -> Json:
        """A hint for `sight.seat`. `career` is that player's statistics from earlier games."""
        raise Refusal("unsupported", "This game gives no hints.")

    def review(self, match: Match[Any, Any]) -> Json:
        raise Refusal("unsupported", "This game has no review.")

    def review_record(self, data: bytes) -> Json:
        """The review of a file that `Game.open_record` reads."""
        raise Refusal("unsupported", "This game has no record format.")
