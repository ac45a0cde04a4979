"""Where darts land: scattered round the aim as a Gaussian, on the real board.

Lengths are in millimetres from the bull, with y upwards. A spread is the standard deviation along
each axis.
"""

import math
from bisect import bisect
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tertulia.games.darts.board import BEDS, CLOCKWISE, MISS, RADII_MM, Bed

Floats = NDArray[np.float64]

ALL_BEDS = tuple(BEDS.values())
VALUES = np.array([bed.value for bed in ALL_BEDS])
WIRES = tuple(RADII_MM.values())
RINGS = ("D25", "S25", "S{}", "T{}", "S{}", "D{}")
SECTOR = math.tau / len(CLOCKWISE)


class Point(NamedTuple):
    x: float
    y: float


def _point(radius: float, sectors: float) -> Point:
    """`sectors` counts clockwise from the middle of the 20."""
    return Point(radius * math.sin(sectors * SECTOR), radius * math.cos(sectors * SECTOR))


def _bed(ring: int, sector: int) -> Bed:
    return BEDS[RINGS[ring].format(CLOCKWISE[sector % len(CLOCKWISE)])]


def bed_at(point: Point) -> Bed:
    ring = bisect(WIRES, math.hypot(*point))
    return _bed(ring, round(math.atan2(*point) / SECTOR)) if ring < len(RINGS) else MISS


def throw(aim: Point, spread: float, rng: Random) -> Bed:
    return bed_at(Point(rng.gauss(aim.x, spread), rng.gauss(aim.y, spread)))


def _nodes(low: float, high: float, count: int) -> Floats:
    """Gauss-Legendre positions and weights."""
    positions, weights = np.polynomial.legendre.leggauss(count)
    return np.array([low + (positions + 1) * (high - low) / 2, weights * (high - low) / 2])


def _cover_board() -> tuple[Floats, Floats, Floats, NDArray[np.intp]]:
    """The x, y, area and ring of nodes that integrate over each bed, by sector and then node."""
    rings = [_nodes(low, high, 3 + int(high - low) // 4) for low, high in pairwise((0, *WIRES))]
    radii, widths = np.hstack(rings)
    ring = np.repeat(range(len(rings)), [nodes.shape[1] for nodes in rings])
    across, arcs = _nodes(-SECTOR / 2, SECTOR / 2, 12)
    angles = np.arange(len(CLOCKWISE))[:, None, None] * SECTOR + across[:, None]
    x, y = ((wave(angles) * radii).reshape(len(CLOCKWISE), -1) for wave in (np.sin, np.cos))
    return x, y, np.outer(arcs, radii * widths).ravel(), np.tile(ring, len(across))


_X, _Y, _AREA, _RING = _cover_board()
_BED_INDEX = np.array(
    [[ALL_BEDS.index(_bed(ring, sector)) for ring in range(len(RINGS))] for sector in range(20)]
)
_TURNED_INDEX = np.ravel(
    [np.roll(_BED_INDEX, -turn, axis=0) + turn * len(ALL_BEDS) for turn in range(len(CLOCKWISE))]
)
"""Where each ring of each sector falls in a table by turn and bed, as the board is turned."""
_IN_RING = np.eye(len(RINGS))[_RING]


def _density(offsets: Floats, spread: float) -> Floats:
    # In place, since a heat map's arrays are large enough for allocating them to be slow.
    density: Floats = np.square(offsets)
    density *= -0.5 / spread**2
    # The cap keeps clear of subnormal numbers, which are very slow to multiply.
    np.exp(np.maximum(density, -100, out=density), out=density)
    density /= spread * math.sqrt(math.tau)
    return density


def landings(radius: float, offset: float, spread: float) -> Floats:
    """The chance of each bed, for an aim at this place in each sector, clockwise from the 20."""
    aim = _point(radius, offset)
    mass = _density(_X - aim.x, spread) * _density(_Y - aim.y, spread) * _AREA
    turns = len(CLOCKWISE)
    cells = np.tile((mass @ _IN_RING).ravel(), turns)
    chances = np.bincount(_TURNED_INDEX, cells, turns * len(ALL_BEDS)).reshape(turns, -1)
    chances[:, ALL_BEDS.index(MISS)] = np.maximum(1 - chances.sum(axis=1), 0)
    shares: Floats = chances / chances.sum(axis=1, keepdims=True)
    return shares


_PLACES = [(0.0, 0.0), (11, 0), (25, 0), (40, 0), (55, 0), (70, 0), (85, 0), (169.5, 0)] + [
    (radius, offset) for radius in (103, 106, 120, 135, 150, 166) for offset in (0, -0.25, 0.25)
]
AIMS = tuple(_point(radius, turn + offset) for radius, offset in _PLACES for turn in range(20))
"""The points that a plan chooses from."""
AIMED_BEDS = np.array([ALL_BEDS.index(bed_at(aim)) for aim in AIMS])


@lru_cache(maxsize=128)
def aim_chances(spread: float) -> Floats:
    """The chance of each of `ALL_BEDS`, for each of `AIMS`."""
    return np.vstack([landings(radius, offset, spread) for radius, offset in _PLACES])


def expected_worth(worth: Floats, spread: float, xs: Floats, ys: Floats) -> Floats:
    """What a dart aimed at each point of a grid is worth, by y and then x, given each bed's."""
    off_board = float(worth[ALL_BEDS.index(MISS)])
    gains = ((worth - off_board)[_BED_INDEX[:, _RING]] * _AREA).ravel()
    rows = _density(ys[:, None] - _Y.ravel(), spread) * gains
    grid: Floats = rows @ _density(xs[:, None] - _X.ravel(), spread).T + off_board
    return grid
