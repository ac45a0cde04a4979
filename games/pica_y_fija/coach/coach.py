"""Pica y Fija behind the coach interface."""

from collections.abc import Iterator
from random import Random

from tertulia.games.coach import Bout, Coach, Sight
from tertulia.games.interface import Json, Match
from tertulia.games.pica_y_fija.coach.candidates import Clue, clues_of, every_secret
from tertulia.games.pica_y_fija.coach.guessing import choose_guess, strongest_guess
from tertulia.games.pica_y_fija.coach.review import expected_left, knowledge, review
from tertulia.games.pica_y_fija.digits import Options, clue, random_digits
from tertulia.games.pica_y_fija.state import Fact


def _is_last_chance(sight: Sight, options: Options) -> bool:
    return any(result["fijas"] == options.length for result in sight.history)


def guesses_needed(options: Options, secret: str, level: str | int, seed: int) -> int:
    """With one seed, the same clues always lead to the same guess, whatever the secret."""
    clues: list[Clue] = []
    rng = Random(seed)
    while (guess := choose_guess(options, clues, level, rng)) != secret:
        clues.append(Clue(guess, *clue(secret, guess)))
    return len(clues) + 1


def _solo_games(level: str | int, rng: Random) -> Iterator[int]:
    """Deals every secret once before any comes again.

    `hard` keeps one disguise of its tree for a whole deal, which makes a deal's mean exact.
    """
    secrets = every_secret(4, False)
    while True:
        deal, disguise = secrets.sample(len(secrets), rng), rng.getrandbits(64)
        for index in range(len(deal)):
            seed = disguise if level == "hard" else rng.getrandbits(64)
            yield guesses_needed(Options(), deal[index], level, seed)


class PicaYFijaCoach(Coach):
    def warm_up(self, options: Json) -> None:
        chosen = Options.model_validate(options)
        every_secret(chosen.length, chosen.repeats)

    def move(self, sight: Sight, level: str | int, rng: Random) -> Json:
        options = Options.model_validate(sight.options)
        if sight.state["secret"] is None:
            return {"type": "secret", "digits": random_digits(options, rng)}
        clues, last = clues_of(sight.history, sight.seat), _is_last_chance(sight, options)
        return {"type": "guess", "digits": choose_guess(options, clues, level, rng, last)}

    def selfplay(
        self, levels: tuple[str | int, str | int], games: int, rng: Random
    ) -> Iterator[Bout]:
        first, second = (_solo_games(level, rng) for level in levels)
        for game in range(games):
            needed = next(first), next(second)
            starter = game % 2
            yield Bout(starter if needed[starter] <= needed[1 - starter] else 1 - starter, needed)

    def advise(self, sight: Sight, question: Json, career: object) -> Json:
        options = Options.model_validate(sight.options)
        clues = clues_of(sight.history, sight.seat)
        left = every_secret(options.length, options.repeats).fitting(clues)
        # Asking twice gives the same hint.
        rng = Random(str(clues))
        guess = strongest_guess(options, clues, rng, _is_last_chance(sight, options))
        return {**knowledge(left), "intento": guess, "expectedLeft": expected_left(left, guess)}

    def review(self, match: Match[Options, Fact]) -> Json:
        return review(match)
