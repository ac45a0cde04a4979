"""How each level chooses a guess."""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from tertulia.games.pica_y_fija.coach.candidates import Candidates, Clue, every_secret
from tertulia.games.pica_y_fija.coach.tree import optimal_guess
from tertulia.games.pica_y_fija.digits import Options

RECALL = {"easy": 0.35, "medium": 0.8}
"""The chance of heeding each earlier clue."""
MOST_SECRETS = 1500
MOST_GUESSES = 5040
MOST_COMPARISONS = 1_500_000

Cost = Callable[[NDArray[np.int64]], NDArray[np.float64]]
"""Rates guesses by their `Candidates.splits`; lower is better."""


def work_left(splits: NDArray[np.int64]) -> NDArray[np.float64]:
    """Grows with the guesses still needed: one for each secret, and more with its group's bits."""
    work: NDArray[np.float64] = (splits * (1 + np.log2(np.maximum(splits, 1)) / 2)).sum(axis=1)
    return work


def best_guess(options: Options, left: Candidates, cost: Cost, rng: Random) -> str:
    """Looks one guess ahead, on a sample where there is too much to compare."""
    if len(left) <= 2:
        return left[rng.randrange(len(left))]
    secrets = left.sample(MOST_SECRETS, rng)
    room = min(MOST_GUESSES, MOST_COMPARISONS // len(secrets))
    # Possible secrets come first, and so win ties.
    guesses = left.sample(room // 2, rng)
    guesses += every_secret(options.length, options.repeats).sample(room, rng)
    return guesses[int(cost(secrets.splits(guesses)).argmin())]


def strongest_guess(options: Options, clues: Sequence[Clue], rng: Random, last: bool) -> str:
    """With `last`, no other guess will follow, so only a hit is worth anything."""
    if not last and (guess := optimal_guess(options, clues, rng)):
        return guess
    left = every_secret(options.length, options.repeats).fitting(clues)
    return left[rng.randrange(len(left))] if last else best_guess(options, left, work_left, rng)


def human_guess(options: Options, clues: Sequence[Clue], recall: float, rng: Random) -> str:
    """Any new guess that fits the latest clue, the blank ones, and the others that come to mind."""
    heeded = [
        clue
        for clue in reversed(clues)
        if clue == clues[-1] or clue.picas + clue.fijas == 0 or rng.random() < recall
    ]
    left = every_secret(options.length, options.repeats).fitting(heeded)
    tried = {clue.guess for clue in clues}
    ideas = left.sample(len(tried) + 1, rng)
    return next(ideas[i] for i in range(len(ideas)) if ideas[i] not in tried)


def choose_guess(
    options: Options, clues: Sequence[Clue], level: str | int, rng: Random, last: bool = False
) -> str:
    if level == "hard":
        return strongest_guess(options, clues, rng, last)
    return human_guess(options, clues, RECALL[str(level)], rng)
