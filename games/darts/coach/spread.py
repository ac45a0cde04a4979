"""A player's spread, estimated from where their darts landed and from their totals."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from tertulia.games.darts.board import BEDS, BULL, CLOCKWISE
from tertulia.games.darts.coach.throwing import ALL_BEDS, VALUES, Floats, landings
from tertulia.games.interface import Json

SPREADS: Floats = np.round(np.geomspace(5, 100, 76), 1)
USUAL_SPREAD = 28
"""A casual player's, assumed until darts say otherwise."""
STRAYS = 0.01
"""The share of darts that bounce out, or are aimed or entered in some other way."""
TARGETS = {20: 6.0, 19: 1.0, 18: 0.2, 17: 0.1, 7: 0.1, BULL: 0.2}
"""Where people aim for points, with the weight that each gets before any dart is seen."""
RECENT_DARTS = 1500
MOST_COUNTED = {"points": 600, "marks": 60}
"""Totals follow the model only roughly, so more darts than this add no certainty."""


class Estimate(NamedTuple):
    mm: float
    low: float
    high: float
    """The ends of a 90% interval."""
    darts: int


@cache
def _chances(radius: float) -> Floats:
    """By spread, sector and bed."""
    chances = np.array([landings(radius, 0, spread) for spread in SPREADS])
    return (1 - STRAYS) * chances + STRAYS / len(ALL_BEDS)


def _at(number: int, radius: float) -> Floats:
    return _chances(0)[:, 0] if number == BULL else _chances(radius)[:, CLOCKWISE.index(number)]


def _tally(beds: Json) -> Floats:
    return np.array([beds.get(name, 0) for name in BEDS], float)


def _fit_scoring(counts: Floats) -> Floats:
    """The log likelihood of each spread. Aims are not recorded, so their mix is fitted too."""
    chances = np.stack([_at(number, 103) for number in TARGETS], axis=1)
    prior = np.array(list(TARGETS.values()))
    mix = np.tile(prior / prior.sum(), (len(SPREADS), 1))
    for _ in range(25):
        joint = mix[:, :, None] * chances
        aimed = (joint / joint.sum(axis=1, keepdims=True)) @ counts + prior
        mix = aimed / aimed.sum(axis=1, keepdims=True)
    fit: Floats = np.log((mix[:, :, None] * chances).sum(axis=1)) @ counts + np.log(mix) @ prior
    return fit


def _fit_mean(worth: Floats, chances: Floats, total: int, darts: int, most: int) -> Floats:
    mean = chances @ worth
    variance = chances @ worth**2 - mean**2
    fit: Floats = -min(darts, most) * (total / max(darts, 1) - mean) ** 2 / (2 * variance)
    return fit


def _recent(games: Sequence[Json]) -> Iterable[Json]:
    darts = 0
    for game in games:
        if darts < RECENT_DARTS:
            yield game
        darts += game["darts"]


def _mostly_totals(game: Json) -> bool:
    """Whether the first nine darts were thrown for points, and say more than the known beds."""
    for_points = game["start"] >= 301 and game["in"] == "straight"
    return bool(for_points and 2 * sum(game["scoringBeds"].values()) < game["firstNineDarts"])


def estimate(games: Sequence[Json]) -> Estimate:
    """From one player's stored statistics, newest first."""
    fit = -(np.log(SPREADS / USUAL_SPREAD) ** 2) / (2 * 0.55**2)
    scoring, at_doubles = np.zeros(len(ALL_BEDS)), 0
    totals: Counter[str] = Counter()
    for game in _recent(games):
        if game["mode"] != "x01":
            totals.update(marks=game["marks"], marking=game["darts"])
        elif _mostly_totals(game):
            totals.update(points=game["firstNinePoints"], scoring=game["firstNineDarts"])
        else:
            scoring += _tally(game["scoringBeds"])
        for left, beds in game["finishingBeds"].items():
            if game["out"] == "double" and int(left) <= 40:
                fit += np.log(_at(int(left) // 2, 166)) @ _tally(beds)
                at_doubles += sum(beds.values())
    if scoring.any():
        fit += _fit_scoring(scoring)
    at_twenty = _at(20, 103)
    fit += _fit_mean(
        VALUES.astype(float), at_twenty, totals["points"], totals["scoring"], MOST_COUNTED["points"]
    )
    # A few of a dart's marks are wasted on a closed number, and about as many are found next door.
    marks = np.array([bed.multiplier * (bed.number == 20) for bed in ALL_BEDS], float)
    fit += _fit_mean(marks, at_twenty, totals["marks"], totals["marking"], MOST_COUNTED["marks"])
    belief = np.exp(fit - fit.max()).cumsum()
    low, mm, high = SPREADS[np.searchsorted(belief / belief[-1], (0.05, 0.5, 0.95))].tolist()
    return Estimate(
        mm, low, high, int(scoring.sum()) + at_doubles + totals["scoring"] + totals["marking"]
    )
