"""A map of what aiming at each point of the board is worth, and its best point."""

from functools import lru_cache

import numpy as np

from tertulia.games.darts.coach.throwing import VALUES, Floats, Point, bed_at, expected_worth
from tertulia.games.interface import Json

REACH_MM = 180
STEP_MM = 5
_AXIS = np.arange(-REACH_MM, REACH_MM + 1, STEP_MM, dtype=float)
_NEARBY = np.arange(-STEP_MM, STEP_MM + 0.1, 0.5)
TREBLE_TWENTY = Point(0, 103)


def _worth_at(worth: Floats, spread: float, point: Point) -> float:
    return float(expected_worth(worth, spread, np.array([point.x]), np.array([point.y]))[0, 0])


def _peak(worth: Floats, spread: float, grid: Floats) -> Point:
    """Looks closely round each summit among the best few cells, since rivals can be level."""
    peaks = []
    for cell in np.argsort(-grid, axis=None)[:8]:
        row, column = divmod(int(cell), len(_AXIS))
        around = grid[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]
        if grid[row, column] < around.max():
            continue
        xs, ys = _AXIS[column] + _NEARBY, -_AXIS[row] + _NEARBY
        close = expected_worth(worth, spread, xs, ys)
        row, column = divmod(int(close.argmax()), len(xs))
        peaks.append((close.max(), Point(float(xs[column]), float(ys[row]))))
    return max(peaks)[1]


def describe(point: Point) -> Json:
    return {"x": round(point.x, 1), "y": round(point.y, 1), "bed": bed_at(point).name}


def _shades(grid: Floats) -> Json:
    """The worse half of the map is 0, which saves the shades for where the choice lies."""
    low = float(np.sort(grid, axis=None)[grid.size // 2])  # np.median would import numpy.ma
    shades = np.clip((grid - low) / max(grid.max() - low, 1e-12), 0, 1)
    return {"reachMm": REACH_MM, "rows": np.rint(99 * shades).astype(int).tolist()}


def heat_map(worth: Floats, spread: float) -> Json:
    return _shades(expected_worth(worth, spread, _AXIS, -_AXIS))


@lru_cache(maxsize=128)
def scoring_map(spread: float) -> Json:
    """Where to aim for points, and the points per dart there and at the treble 20."""
    points = VALUES.astype(float)
    grid = expected_worth(points, spread, _AXIS, -_AXIS)
    aim = _peak(points, spread, grid)
    return {
        "aim": describe(aim),
        "heat": _shades(grid),
        "perDart": round(_worth_at(points, spread, aim), 2),
        "atTreble20": round(_worth_at(points, spread, TREBLE_TWENTY), 2),
    }
