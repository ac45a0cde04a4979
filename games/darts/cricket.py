"""Tactics and Cricket: closing numbers, and scoring on those that an opponent has open."""

from typing import NamedTuple

from tertulia.games.darts.board import Bed
from tertulia.games.darts.state import State


class Hit(NamedTuple):
    points: int
    marks: int
    scores: list[int]


def score_dart(state: State, side: int, bed: Bed) -> Hit:
    scores = list(state.scores)
    if bed.number not in state.numbers:
        return Hit(0, 0, scores)
    row, marks = state.numbers.index(bed.number), state.play.marks
    closing = min(bed.multiplier, 3 - marks[side][row])
    exposed = [other for other in state.sides_in_play() if other != side and marks[other][row] < 3]
    surplus = bed.multiplier - closing if exposed else 0
    for taker in exposed if state.options.cut_throat else [side]:
        scores[taker] += surplus * bed.number
    return Hit(surplus * bed.number, closing + surplus, scores)


def dead_numbers(state: State) -> list[int]:
    """Those that everyone has closed."""
    marks = [state.play.marks[side] for side in state.sides_in_play()]
    rows = zip(state.numbers, *marks, strict=True)
    return [number for number, *held in rows if min(held, default=0) == 3]


def has_closed(state: State, side: int) -> bool:
    return min(state.play.marks[side]) == 3


def leg_winners(before: State, after: State, thrower: int) -> list[int] | None:
    """The side that has now won the leg, no side for a draw, or None while it goes on."""
    sides = after.sides_in_play()
    closed = [side for side in sides if has_closed(after, side)]
    if not closed:
        return None
    best = (min if after.options.cut_throat else max)(after.scores[side] for side in sides)
    leaders = [side for side in sides if after.scores[side] == best]
    through = [side for side in leaders if side in closed]
    if not through:
        return None
    if len(leaders) == 1:
        return leaders
    if after.options.mode == "cricket":
        if thrower in through:
            return [thrower]
        return through if len(through) == 1 else []
    level_on_closing = thrower in through and not has_closed(before, thrower)
    return [] if level_on_closing or closed == sides else None
