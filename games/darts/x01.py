"""X01: counting down to exactly zero."""

from functools import cache

from tertulia.games.darts.board import BULL, SCORING_BEDS, Bed
from tertulia.games.darts.options import Options, Out
from tertulia.games.interface import IllegalMove

FINISHING_MULTIPLIERS: dict[Out, tuple[int, ...]] = {
    "straight": (1, 2, 3),
    "double": (2,),
    "master": (2, 3),
}


def must_open(options: Options, left: int) -> bool:
    """Whether a side with `left` still needs its first double."""
    return options.in_ == "double" and left == options.start


def overshoots(out: Out, left: int) -> bool:
    """Whether coming down to `left` is a bust on any bed."""
    return left < 0 or (left == 1 and out != "straight")


def busts(out: Out, left: int, bed: Bed) -> bool:
    """Whether a dart that counts is a bust, with `left` before it."""
    if left == bed.value:
        return bed.multiplier not in FINISHING_MULTIPLIERS[out]
    return overshoots(out, left - bed.value)


def score_dart(options: Options, left: int, bed: Bed) -> tuple[int, bool]:
    """A dart's points, and whether it is a bust."""
    if must_open(options, left) and bed.multiplier != 2:
        return 0, False
    return (0, True) if busts(options.out, left, bed) else (bed.value, False)


@cache
def _totals(darts: int, opening: bool, out: Out) -> frozenset[int]:
    """What up to `darts` can score, ending on a bed of `out` and, if `opening`, from a double."""
    if not darts:
        return frozenset()
    last = [bed for bed in SCORING_BEDS if bed.multiplier in FINISHING_MULTIPLIERS[out]]
    alone = {bed.value for bed in last if bed.multiplier == 2 or not opening}
    before = _totals(darts - 1, opening, "straight")
    return frozenset(alone | {total + bed.value for total in before for bed in last})


def can_finish(options: Options, left: int, darts: int) -> bool:
    return left in _totals(darts, must_open(options, left), options.out)


def can_bust(options: Options, left: int) -> bool:
    most = max(_totals(3, must_open(options, left), "straight"))
    return left < most or (left <= most + 1 and options.out != "straight")


def judge_visit(options: Options, left: int, total: int, darts: int, bust: bool) -> bool:
    """Whether a whole visit is a bust, or IllegalMove if nobody could have thrown it."""
    count = ("One dart", "Two darts", "Three darts")[darts - 1]
    if total and total not in _totals(darts, False, "straight"):
        message = f"{count} cannot score {total}."
        raise IllegalMove("impossible_total", message, total=total, darts=darts)
    if total and total not in _totals(darts, must_open(options, left), "straight"):
        message = f"{count} cannot score {total} starting with a double."
        raise IllegalMove("impossible_opening", message, total=total, darts=darts)
    if bust or overshoots(options.out, left - total):
        return True
    if total == left and not can_finish(options, left, darts):
        message = f"{count} cannot finish {total} with {options.out} out."
        raise IllegalMove("impossible_finish", message, total=total, darts=darts, out=options.out)
    return False


def at_double(options: Options, left: int, bed: Bed, darts: int) -> bool:
    """Whether a dart that hit `bed`, one of `darts` in hand, was thrown to finish."""
    if options.mode != "x01" or not can_finish(options, left, 1):
        return False
    # Above 40, a player with darts to spare usually sets up an easier finish instead.
    return left <= 40 or darts == 1 or bed.value == left or (left, bed.number) == (50, BULL)
