"""A bot chooses a point on the board, and its dart lands somewhere near."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from tertulia.games.coach import Bout, Sight
from tertulia.games.darts import x01
from tertulia.games.darts.board import Bed
from tertulia.games.darts.coach.marks import bed_worth, position
from tertulia.games.darts.coach.plan import Arm, plan_for
from tertulia.games.darts.coach.tables import levels
from tertulia.games.darts.coach.throwing import AIMS, Point, aim_chances, throw
from tertulia.games.darts.options import Options
from tertulia.games.darts.totals import ratio

STANDARD = Options(mode="x01")
"""The game in which a level is an average."""
CORRECTION_VISITS = 60
MOST_CORRECTION = 9


def arm_with(spread: float) -> Arm:
    """With a single spread, a weak bot would score well and then miss doubles for ten visits."""
    return Arm(round(spread, 2), round(min(spread, math.sqrt(8 * spread)), 2))


def arm_of(level: int) -> Arm:
    return arm_with(levels()[level].spread)


def corrected(level: int, average: float, visits: int) -> int:
    """The level to throw at, so that a long match ends on the average that was asked for.

    The same arm averages more against a stronger opponent, who leaves it fewer darts at doubles.
    """
    owed = round((level - average) * visits / CORRECTION_VISITS)
    return level + max(-MOST_CORRECTION, min(owed, MOST_CORRECTION))


@lru_cache(maxsize=20_000)
def _x01_aim(options: Options, level: int, left: int, darts: int) -> tuple[Point, float]:
    arm = arm_of(level)
    return AIMS[plan_for(arm, options.out).aim(options, left, darts)], arm.spread(options, left)


def darts_in_hand(sight: Sight) -> int:
    visit = sight.state["visit"]
    return 3 - int(visit["darts"]) if visit and visit["seat"] == sight.seat else 3


def next_dart(options: Options, sight: Sight, level: int, rng: Random) -> Bed:
    if options.mode != "x01":
        arm = arm_of(level)
        # Every dart has a target here, so even the weakest bot takes some care.
        spread = min(arm.scoring, 1.5 * arm.finishing)
        rates = aim_chances(spread) @ bed_worth(position(options, sight))
        return throw(AIMS[rates.argmax()], spread, rng)
    if (options.start, options.in_, options.out) == (STANDARD.start, STANDARD.in_, STANDARD.out):
        own = (result for result in reversed(sight.history) if result["jugadorId"] == sight.seat)
        if latest := next(own, None):
            level = corrected(level, sight.state["averages"][sight.seat], latest["turno"])
    left = sight.state["scores"][sight.seat]
    return throw(*_x01_aim(options, level, left, darts_in_hand(sight)), rng)


@dataclass
class _Thrower:
    """A bot in self-play, with as much of the scoreboard as it looks at."""

    level: int
    points: int = 0
    darts: int = 0
    visits: int = 0

    def visit(self, start: int, rng: Random) -> int:
        """What is left after it."""
        left = start
        for in_hand in (3, 2, 1):
            level = corrected(self.level, ratio(3 * self.points, self.darts) or 0, self.visits)
            bed = throw(*_x01_aim(STANDARD, level, left, in_hand), rng)
            points, bust = x01.score_dart(STANDARD, left, bed)
            after = start if bust else left - points
            self.visits += in_hand == 3
            self.darts += in_hand if bust else 1
            self.points += left - after
            left = after
            if bust or not left:
                break
        return left


def selfplay(pair: tuple[int, int], legs: int, rng: Random) -> Iterator[Bout]:
    """One long match of 501, whose means are the averages that the scoreboard would show."""
    one, other = throwers = _Thrower(pair[0]), _Thrower(pair[1])
    for leg in range(legs):
        left, before, side = [STANDARD.start] * 2, (one.darts, other.darts), leg % 2
        while all(left):
            left[side] = throwers[side].visit(left[side], rng)
            side = 1 - side
        totals = 3 * (STANDARD.start - left[0]), 3 * (STANDARD.start - left[1])
        yield Bout(left.index(0), totals, (one.darts - before[0], other.darts - before[1]))
