"""The live chance of winning a leg of X01: a race between sides whose skill is only estimated."""

import math
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from tertulia.games.darts import x01
from tertulia.games.darts.coach.tables import RACERS, TOP, levels, still_playing
from tertulia.games.darts.options import Options
from tertulia.games.darts.state import State
from tertulia.games.darts.statistics import SCORING_ABOVE

RECENT_VISITS = 120
# What is assumed of scoring, in points a visit, before anything is seen.
USUAL_SCORING = 55
MATCHES_DIFFER = 25
OPPONENTS_DIFFER = 8
FORM_VARIES = 4


class Skill(NamedTuple):
    scoring: float
    doubt: float


def _skills(state: State) -> list[Skill]:
    """By side. People tend to play their like, so each side's visits tell of the others too."""
    points, counts = [0] * state.sides, [0] * state.sides
    for visit in islice(state.play.visits, RECENT_VISITS):
        if visit.start > SCORING_ABOVE and not x01.must_open(state.options, visit.start):
            points[visit.seat % state.sides] += visit.points
            counts[visit.seat % state.sides] += 1
    rough = (sum(points) + USUAL_SCORING) / (sum(counts) + 1)
    noise, gap = (12 + rough / 4) ** 2, OPPONENTS_DIFFER**2
    means = [total / max(count, 1) for total, count in zip(points, counts, strict=True)]
    weights = [count / (noise + count * gap) for count in counts]
    precision = sum(weights) + MATCHES_DIFFER**-2
    seen = sum(weight * mean for weight, mean in zip(weights, means, strict=True))
    shared = (seen + USUAL_SCORING * MATCHES_DIFFER**-2) / precision
    return [
        Skill(
            shared + weight * gap * (mean - shared),
            math.sqrt(gap * (1 - weight * gap) + FORM_VARIES**2),
        )
        for weight, mean in zip(weights, means, strict=True)
    ]


def _playing(options: Options, skill: Skill, left: int, darts: int) -> list[float]:
    """`still_playing`, over the racers that this side might be."""
    table = levels()
    scoring = min(max(skill.scoring, table[RACERS[0]].scoring), table[RACERS[-1]].scoring)
    weights = {
        average: math.exp(-(distance**2) / 2)
        for average in RACERS
        if abs(distance := (table[average].scoring - scoring) / skill.doubt) < 2.5
    }
    total = sum(weights.values())
    playing: list[float] = []
    for average, weight in weights.items():
        level = table[average]
        ahead = left + level.opening * x01.must_open(options, left)
        # Above the table, a side is taken to score its average until it gets there.
        extra = max(0, math.ceil((ahead - TOP) / level.scoring))
        ahead -= round(extra * level.scoring - bool(extra) * (3 - darts) * level.scoring / 3)
        curve = still_playing(options.out, average, min(ahead, TOP), 3 if extra else darts)
        playing += [0.0] * (extra + len(curve) - len(playing))
        for visits, chance in enumerate((1.0,) * extra + curve):
            playing[visits] += chance * weight / total
    return playing


def _race(curves: Sequence[Sequence[float]]) -> list[float]:
    """Each side's chance to finish first, if they throw in this order."""
    wins, playing, everyone = [0.0] * len(curves), [1.0] * len(curves), 1.0
    for visits in range(1, max(map(len, curves)) + 1):
        for side, curve in enumerate(curves):
            after = curve[visits] if visits < len(curve) else 0
            finishing = everyone * (1 - after / playing[side])
            wins[side] += finishing
            if not after:
                return [win / sum(wins) for win in wins]
            playing[side], everyone = after, everyone - finishing
    raise AssertionError("Every curve ends")


def winning_chances(state: State) -> list[float] | None:
    """By seat, for the leg being played. None outside X01, and for a side that plays alone."""
    if state.options.mode != "x01" or state.sides == 1:
        return None
    if state.outcome:
        winners = {seat % state.sides for seat in state.outcome.winners}
        return [float(seat % state.sides in winners) for seat in state.seats]
    order = sorted(state.sides_in_play(), key=lambda side: (side - state.mover) % state.sides)
    skills, in_hand = _skills(state), {order[0]: 3 - state.play.visit.darts}
    curves = [
        _playing(state.options, skills[side], state.scores[side], in_hand.get(side, 3))
        for side in order
    ]
    chances = dict(zip(order, _race(curves), strict=True))
    return [round(chances.get(seat % state.sides, 0), 3) for seat in state.seats]
