"""Sets of secrets as arrays, so that a million of them are compared with a guess at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tertulia.games.interface import Json


class Clue(NamedTuple):
    guess: str
    picas: int
    fijas: int


def clues_of(history: Sequence[Json], seat: int) -> list[Clue]:
    return [Clue(r["intento"], r["picas"], r["fijas"]) for r in history if r["jugadorId"] == seat]


@dataclass(frozen=True)
class Candidates:
    digits: NDArray[np.uint8]
    """By position, then by secret."""
    counts: NDArray[np.uint8]
    """How often each digit occurs, by digit and then by secret."""

    @staticmethod
    def from_digits(digits: NDArray[np.uint8]) -> "Candidates":
        counts = [(digits == digit).sum(axis=0, dtype=np.uint8) for digit in range(10)]
        return Candidates(digits, np.array(counts))

    @staticmethod
    def of(*texts: str) -> "Candidates":
        return Candidates.from_digits(np.array([[*map(int, text)] for text in texts], np.uint8).T)

    def __len__(self) -> int:
        return int(self.digits.shape[1])

    def __getitem__(self, index: int) -> str:
        return "".join(map(str, self.digits[:, index]))

    def __add__(self, other: "Candidates") -> "Candidates":
        return Candidates(
            np.hstack((self.digits, other.digits)), np.hstack((self.counts, other.counts))
        )

    @property
    def length(self) -> int:
        return len(self.digits)

    def take(self, indices: NDArray[Any]) -> "Candidates":
        return Candidates(self.digits.take(indices, axis=1), self.counts.take(indices, axis=1))

    def sample(self, most: int, rng: Random) -> "Candidates":
        """Up to `most` of them, in random order."""
        generator = np.random.default_rng(rng.getrandbits(64))
        return self.take(generator.choice(len(self), min(most, len(self)), replace=False))

    def code(self, picas: int, fijas: int) -> int:
        """A clue as one small number. A hit has the highest."""
        return fijas * (self.length + 1) + picas

    def codes(self, guesses: "Candidates") -> NDArray[np.uint8]:
        """The clue's code, by guess and then by secret."""
        codes = np.zeros((len(guesses), len(self)), np.uint8)
        for guessed, held in zip(guesses.digits, self.digits, strict=True):
            codes += guessed[:, None] == held
        codes *= self.length
        for guessed, held in zip(guesses.counts, self.counts, strict=True):
            if guessed.any():
                codes += np.minimum(guessed[:, None], held)
        return codes

    def fitting(self, clues: Iterable[Clue]) -> "Candidates":
        left = self
        for guess, picas, fijas in dict.fromkeys(clues):
            fits = left.codes(Candidates.of(guess))[0] == self.code(picas, fijas)
            left = left.take(np.flatnonzero(fits))
        return left

    def splits(self, guesses: "Candidates") -> NDArray[np.int64]:
        """How many secrets each clue leaves, by guess and then by clue. A hit leaves none."""
        width = self.code(0, self.length) + 1
        cells = self.codes(guesses) + width * np.arange(len(guesses))[:, None]
        sizes = np.bincount(cells.ravel(), minlength=width * len(guesses))
        return sizes.reshape(-1, width)[:, :-1]

    def shares(self) -> list[list[float]]:
        """The share of the secrets with each digit, by position. Only the impossible is 0."""
        tallies = np.array([np.bincount(place, minlength=10) for place in self.digits])
        shares: list[list[float]] = (np.ceil(1000 * tallies / len(self)) / 1000).tolist()
        return shares


@cache
def every_secret(length: int, repeats: bool) -> Candidates:
    """In numerical order."""
    secrets = Candidates.from_digits(np.indices((10,) * length, np.uint8).reshape(length, -1))
    return secrets if repeats else secrets.take(np.flatnonzero(secrets.counts.max(axis=0) == 1))
