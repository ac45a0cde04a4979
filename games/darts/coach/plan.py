"""Where to aim in X01 to finish in the fewest visits, by dynamic programming over the score."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tertulia.games.darts import x01
from tertulia.games.darts.coach.throwing import AIMED_BEDS, ALL_BEDS, VALUES, Floats, aim_chances
from tertulia.games.darts.options import Options, Out

PLANNED_UP_TO = 260
"""Above this, a dart is thrown for points alone."""
FINISHING_UP_TO = 40
OPENING_WORTH = 60
"""Points that stand for getting in, so that a likely double beats a big one."""


class Arm(NamedTuple):
    """A thrower's spreads."""

    scoring: float
    finishing: float

    def spread(self, options: Options, left: int) -> float:
        careful = left <= FINISHING_UP_TO or x01.must_open(options, left)
        return self.finishing if careful else self.scoring


@cache
def busting(out: Out, left: int) -> NDArray[np.bool_]:
    return np.array([x01.busts(out, left, bed) for bed in ALL_BEDS])


class Plan:
    """Counts a bust as going back to the score before the dart, not before the visit.

    That spares a dimension, and means that no dart is ever thrown to bust on purpose.
    """

    def __init__(self, arm: Arm, out: Out) -> None:
        self.arm, self.out = arm, out
        self.later_visits = np.zeros((PLANNED_UP_TO + 1, 4))
        """Those expected after the present one, by score and then by darts in hand."""
        options = Options(out=out)
        for left in range(1, PLANNED_UP_TO + 1):
            if not x01.overshoots(out, left):
                self._solve(left, aim_chances(arm.spread(options, left)))

    def _solve(self, left: int, chances: Floats) -> None:
        """Policy iteration: a miss or a bust leads back to this same score."""
        busts = busting(self.out, left)
        chances = chances[~busts[AIMED_BEDS]]
        scoring = ~busts & (VALUES > 0)
        onward = chances[:, scoring] @ self.later_visits[left - VALUES[scoring], :3]
        miss, bust = chances[:, VALUES == 0].sum(axis=1), chances[:, busts].sum(axis=1)
        row, aims = self.later_visits[left], None
        for _ in range(20):
            # Each later_visits[left, darts] is `fixed + share * row[0]`.
            fixed, share, chosen = 0.0, 1.0, []
            for darts in (1, 2, 3):
                costs = onward[:, darts - 1] + miss * row[darts - 1] + bust * row[0]
                aim = int(costs.argmin() if aims else (miss + bust).argmin())
                fixed, share = (
                    onward[aim, darts - 1] + miss[aim] * fixed,
                    miss[aim] * share + bust[aim],
                )
                chosen.append((aim, fixed, share))
            fresh = (1 + fixed) / (1 - share)
            row[:] = fresh, *(fixed + share * fresh for _, fixed, share in chosen)
            if chosen == aims:
                return
            aims = chosen

    def worth(self, options: Options, left: int, darts: int) -> Floats:
        """How good it is for the next dart to land in each bed."""
        busts = busting(self.out, min(left, PLANNED_UP_TO))
        if x01.must_open(options, left):
            opens = ~busts & [bed.multiplier == 2 for bed in ALL_BEDS]
            return np.where(opens, VALUES + float(OPENING_WORTH), 0)
        if left > PLANNED_UP_TO:
            return VALUES.astype(float)
        after = self.later_visits[np.maximum(left - VALUES, 0), darts - 1]
        worth: Floats = -np.where(busts, self.later_visits[left, 0], after)
        return worth

    def rate_aims(self, options: Options, left: int, darts: int) -> Floats:
        """The expected worth of each of `AIMS`."""
        rates = aim_chances(self.arm.spread(options, left)) @ self.worth(options, left, darts)
        return np.where(busting(self.out, min(left, PLANNED_UP_TO))[AIMED_BEDS], -np.inf, rates)

    def aim(self, options: Options, left: int, darts: int) -> int:
        """The best of `AIMS`."""
        return int(self.rate_aims(options, left, darts).argmax())


@lru_cache(maxsize=256)
def plan_for(arm: Arm, out: Out) -> Plan:
    return Plan(arm, out)
