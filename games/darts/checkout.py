"""Checkout routes as players choose them.

A route is the one most likely to finish for a good player who has favourite beds, drops a missed
treble into its single, and minds what a failed attempt leaves for the next visit.
"""

from functools import cache

from tertulia.games.darts import x01
from tertulia.games.darts.board import BEDS, BULL, MISS, SCORING_BEDS, Bed
from tertulia.games.darts.options import Options, Out

Route = tuple[str, ...]

# Percentages. They stand for taste as much as skill, and are fitted to professionals' choices.
TREBLE_CHANCE = {20: 44, 19: 39, 18: 39, 17: 37, 16: 34, 15: 35, 14: 37, 13: 36, 10: 37}
DOUBLE_CHANCE = {20: 41, 18: 38, 16: 42, 14: 38, 12: 36, 10: 36, 8: 39, 4: 39}
NEXT_VISIT_WORTH = 0.43
HIGHEST_FINISH = 180


def checkout(options: Options, left: int, darts: int) -> Route | None:
    if not x01.can_finish(options, left, darts):
        return None
    return _route(options.out, left, darts, x01.must_open(options, left))


@cache
def _landings(aim: Bed) -> tuple[tuple[Bed, float], ...]:
    single = BEDS[f"S{aim.number}"]
    if aim.number == BULL:
        return (BEDS["D25"], 27), (single, 47), (BEDS["S3"], 13), (BEDS["S10"], 13)
    if aim.multiplier == 1:
        return (aim, 87), (MISS, 13)
    if aim.multiplier == 2:
        hit = DOUBLE_CHANCE.get(aim.number, 30 if aim.number % 2 else 31)
        return (aim, hit), (single, 25), (MISS, 75 - hit)
    hit = TREBLE_CHANCE.get(aim.number, 32 if aim.number > 10 else 30)
    return (aim, hit), (single, 91 - hit), (MISS, 9)


def _worth_of_aim(out: Out, left: int, darts: int, aim: Bed, again: bool) -> float:
    worth = 0.0
    for bed, chance in _landings(aim):
        if not x01.busts(out, left, bed):
            worth += chance / 100 * _worth(out, left - bed.value, darts - 1, again)
    return worth


@cache
def _worth(out: Out, left: int, darts: int, again: bool) -> float:
    """The chance of finishing with `darts`, and a share of the next visit's if there is one."""
    if not left:
        return 1
    if not darts:
        return NEXT_VISIT_WORTH * _worth(out, left, 3, False) if again else 0
    if not again and left > 60 * darts:
        return 0
    return max(_worth_of_aim(out, left, darts, aim, again) for aim in _aims(out, left))


@cache
def _aims(out: Out, left: int) -> tuple[Bed, ...]:
    """The beds that a player would consider, which never include a double just to score."""
    safe = [bed for bed in SCORING_BEDS if not x01.busts(out, left, bed)]
    finishing = [bed for bed in safe if bed.value == left]
    if finishing and left <= 40 and finishing[0].multiplier < 3:
        return (finishing[0],)
    return tuple(
        bed for bed in safe if bed in finishing or bed.multiplier != 2 or bed.number == BULL
    )


@cache
def _route(out: Out, left: int, darts: int, opening: bool) -> Route | None:
    if not left:
        return ()
    if left > 60 * darts:
        return None
    aims = _aims(out, left)
    if opening:
        aims = tuple(b for b in SCORING_BEDS if b.multiplier == 2 and not x01.busts(out, left, b))
    elif out == "straight" and left <= 20 * darts:
        # Nobody risks a narrow bed when big singles are enough.
        aims = (BEDS[f"S{min(left, 20)}"],)
    routes = [
        (_worth_of_aim(out, left, darts, aim, True), -len(rest), aim.value, (aim.name, *rest))
        for aim in aims
        if (rest := _route(out, left - aim.value, darts - 1, False)) is not None
    ]
    return max(routes)[-1] if routes else None


_ready: set[Out] = set()


def is_ready(out: Out) -> bool:
    return out in _ready


def work_out_routes(out: Out) -> None:
    """Fills the caches, so that no dart has to wait for a search."""
    for left in range(2, HIGHEST_FINISH + 1):
        for darts in (1, 2, 3):
            _route(out, left, darts, False)
    _ready.add(out)
