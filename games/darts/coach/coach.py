"""Darts behind the coach interface."""

from collections.abc import Iterator, Sequence
from random import Random

from tertulia.games.coach import Bout, Coach, Sight
from tertulia.games.darts.coach import advice, bot
from tertulia.games.darts.coach.review import review
from tertulia.games.darts.facts import Fact
from tertulia.games.darts.options import Options
from tertulia.games.interface import Json, Match


class DartsCoach(Coach):
    def move(self, sight: Sight, level: str | int, rng: Random) -> Json:
        options = Options.model_validate(sight.options)
        return {"type": "dart", "bed": bot.next_dart(options, sight, int(level), rng).name}

    def selfplay(
        self, levels: tuple[str | int, str | int], games: int, rng: Random
    ) -> Iterator[Bout]:
        return bot.selfplay((int(levels[0]), int(levels[1])), games, rng)

    def advise(self, sight: Sight, question: Json, career: Sequence[Json]) -> Json:
        return advice.advise(Options.model_validate(sight.options), sight, career)

    def review(self, match: Match[Options, Fact]) -> Json:
        return review(match)
