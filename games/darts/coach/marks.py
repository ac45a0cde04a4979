"""What each bed is worth in Tactics and Cricket: score until ahead, then close."""

import numpy as np

from tertulia.games.coach import Sight
from tertulia.games.darts import cricket, rules
from tertulia.games.darts.board import BULL, Bed
from tertulia.games.darts.coach.throwing import ALL_BEDS, Floats
from tertulia.games.darts.evolve import evolve, initial
from tertulia.games.darts.options import Options
from tertulia.games.darts.state import State
from tertulia.games.interface import Table

CUSHION = 20
"""The lead to build before going back to closing, while an opponent has something to score on."""
NEEDED_POINT = 2.0
SPARE_POINT = 0.05
THREAT = 1.3
"""How much more a mark counts on a number that an opponent can score on."""
WIN = 200


def position(options: Options, sight: Sight) -> State:
    """The leg as the rules hold it, with `sight.seat` to throw."""
    view = sight.state
    state = initial(options, Table(tuple(range(len(view["scores"]))), sight.seat))
    marks = tuple(
        tuple(held[str(number)] for number in state.numbers)
        for held in view["marks"][: state.sides]
    )
    visit = state.play.visit._replace(scores=tuple(view["scores"][: state.sides]))
    play = state.play._replace(marks=marks, visit=visit)
    return state._replace(play=play, left=frozenset(view["left"]))


def _worth(state: State, bed: Bed) -> float:
    side, marks = state.mover % state.sides, state.play.marks
    dart = rules.throw(state, bed)
    if not dart["marks"]:
        return 0
    rivals = [other for other in state.sides_in_play() if other != side]
    threatened = [
        marks[side][row] < 3 and any(marks[other][row] == 3 for other in rivals)
        for row in range(len(state.numbers))
    ]
    row = state.numbers.index(bed.number)
    closing = min(bed.multiplier, 3 - marks[side][row])
    # The bull is left for last, however easily a wide throw may find it.
    mark = 8 if bed.number == BULL else bed.number
    worth = closing * mark * (THREAT if threatened[row] else 1) + SPARE_POINT * dart["points"]

    def shortfall(scores: tuple[int, ...]) -> float:
        sign = -1 if state.options.cut_throat else 1
        wanted = CUSHION if any(threatened) else 1
        gaps = [max(0, wanted + sign * (scores[other] - scores[side])) for other in rivals]
        return sum(gaps) if state.options.cut_throat else max(gaps, default=0)

    after = evolve(state, dart)
    worth += NEEDED_POINT * (shortfall(state.scores) - shortfall(after.scores))
    if winners := cricket.leg_winners(state, after, side):
        worth += WIN if winners == [side] else -WIN
    return worth


def bed_worth(state: State) -> Floats:
    return np.array([_worth(state, bed) for bed in ALL_BEDS], float)
