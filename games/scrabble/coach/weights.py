"""What the bots have learned. `tools/train_scrabble.py` writes these files."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).with_name("learned")


class Weights(NamedTuple):
    leaves: NDArray[np.int8]
    """See `leaves.py`."""
    timing: list[float]
    """What it is worth to leave the bag at each size, from six tiles short. Later sizes are 0."""
    trust: list[float]
    """How much of a leave's worth counts at those sizes. Later, all of it does."""
    exposure: list[float]
    """What each of the features in `exposure.py` costs the player who leaves it on the board."""
    overlooked: dict[str, float]
    """For each gentle level, how many better plays it misses in an average turn."""

    def save(self, language: str) -> None:
        np.savez_compressed(FOLDER / f"{language}-leaves.npz", leaves=self.leaves)
        terms = {name: value for name, value in self._asdict().items() if name != "leaves"}
        (FOLDER / f"{language}.json").write_text(json.dumps(terms) + "\n")


@cache
def learned(language: str) -> Weights:
    with np.load(FOLDER / f"{language}-leaves.npz") as arrays:
        return Weights(arrays["leaves"], **json.loads((FOLDER / f"{language}.json").read_bytes()))
