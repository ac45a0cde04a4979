"""What each guess of a finished game achieved, and what could have done more."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from tertulia.games.interface import Json, Match
from tertulia.games.pica_y_fija.coach.candidates import Candidates, Clue, every_secret
from tertulia.games.pica_y_fija.coach.guessing import best_guess, work_left
from tertulia.games.pica_y_fija.coach.tree import is_optimal
from tertulia.games.pica_y_fija.digits import Options, clue
from tertulia.games.pica_y_fija.state import Fact

LISTED = 8
"""This few secrets are worth naming."""


def _squares(splits: NDArray[np.int64]) -> NDArray[np.float64]:
    squares: NDArray[np.float64] = np.square(splits, dtype=np.float64).sum(axis=1)
    return squares


def expected_left(left: Candidates, guess: str) -> float:
    """How many secrets the guess leaves, on average over those that are possible."""
    return round(float(_squares(left.splits(Candidates.of(guess)))[0]) / len(left), 2)


def _beats(left: Candidates, guess: str, other: str) -> bool:
    """Clearly and by both measures, so that a review does not scold a hint."""
    splits = left.splits(Candidates.of(guess, other))
    squares, work = _squares(splits), work_left(splits)
    return bool(squares[0] < 0.98 * squares[1] and work[0] < work[1])


def knowledge(left: Candidates) -> Json:
    return {
        "possible": len(left),
        "shares": left.shares(),
        "secrets": [left[i] for i in range(len(left))] if len(left) <= LISTED else None,
    }


def _first_contradicted(guess: str, earlier: Sequence[Clue]) -> int | None:
    for number, (tried, picas, fijas) in enumerate(earlier, 1):
        if clue(guess, tried) != (picas, fijas):
            return number
    return None


def _review_guesses(options: Options, clues: Sequence[Clue]) -> Iterator[Json]:
    rng = Random(0)  # The same game always gets the same review.
    left = every_secret(options.length, options.repeats)
    best = None
    for index, played in enumerate(clues):
        earlier = clues[:index]
        if best is None:
            best = best_guess(options, left, _squares, rng)
            least, known = expected_left(left, best), knowledge(left)
        expected = expected_left(left, played.guess)
        # The optimal strategy sometimes leaves more secrets, but ones that are easier to split.
        improvable = _beats(left, best, played.guess) and not is_optimal(
            options, earlier, played.guess
        )
        after = left.fitting([played])
        yield {
            "turno": index + 1,
            "intento": played.guess,
            "picas": played.picas,
            "fijas": played.fijas,
            **known,
            "left": len(after),
            "expectedLeft": expected,
            "contradicts": _first_contradicted(played.guess, earlier),
            "better": {"intento": best, "expectedLeft": least} if improvable else None,
        }
        if len(after) < len(left):
            left, best = after, None


def review(match: Match[Options, Fact]) -> Json:
    secrets: list[str | None] = [None, None]
    clues: tuple[list[Clue], list[Clue]] = ([], [])
    for fact in match.facts:
        if fact["type"] == "secret":
            secrets[fact["seat"]] = fact["digits"]
        elif fact["type"] == "guess":
            clues[fact["seat"]].append(Clue(fact["digits"], fact["picas"], fact["fijas"]))
    return {
        "seats": [
            {
                "name": match.names[seat],
                "target": secrets[1 - seat],
                "guesses": list(_review_guesses(match.options, clues[seat])),
            }
            for seat in (0, 1)
        ]
    }
