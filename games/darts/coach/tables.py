"""What tools/build_darts_tables.py computed. The server reads this too, so it needs no NumPy."""

import json
import lzma
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from tertulia.games.darts.options import Out

LEVELS_FILE = Path(__file__).with_name("levels.json")
AVERAGES = range(20, 111)
"""Wider than the bot's levels, to leave it room to correct its average."""
RACERS = AVERAGES[::10]
"""The averages whose finishing is tabled."""
TOP = 501
VISITS = 30
HORIZON = 80


class Level(NamedTuple):
    spread: float
    scoring: float
    """Points in a visit that is thrown for points alone."""
    opening: int
    """The points that having to double in costs."""


@cache
def levels() -> dict[int, Level]:
    rows = json.loads(LEVELS_FILE.read_bytes())
    return {average: Level(*row) for average, row in zip(AVERAGES, rows, strict=True)}


def finishing_file(out: Out) -> Path:
    return Path(__file__).with_name(f"finishing-{out}.xz")


@cache
def _finishing(out: Out) -> bytes:
    """By racer, score, darts in hand and visit: 255 times the root of the chance to finish then."""
    return lzma.decompress(finishing_file(out).read_bytes())


@lru_cache(maxsize=2048)
def still_playing(out: Out, average: int, left: int, darts: int) -> tuple[float, ...]:
    """The chance of not having finished after 0, 1, 2… visits, until that is all but none."""
    start = ((RACERS.index(average) * TOP + left - 1) * 3 + darts - 1) * VISITS
    chances = _finishing(out)[start : start + VISITS]
    playing = [1.0]
    while playing[-1] > 1e-3 and len(playing) < HORIZON:
        chance = chances[min(len(playing), VISITS) - 1]
        playing.append(playing[-1] * (1 - (chance / 255) ** 2))
    return tuple(playing)
