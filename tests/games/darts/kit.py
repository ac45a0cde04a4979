"""What the tests that run on every game need to know about this one."""

from tertulia.games.darts.board import BEDS
from tertulia.games.darts.checkout import checkout


def setup(rng):
    """Random options, as a client sends them, and a number of seats."""
    seats = rng.choice((1, 2, 2, 2, 3, 4, 4, 8))
    options = {
        "mode": rng.choice(("tactics", "cricket", "x01", "x01")),
        "legs": rng.choice((1, 1, 2)) if seats < 8 else 1,
        "sets": rng.choice((1, 1, 2)) if seats < 3 else 1,
        "start": rng.choice((40, 101, 301)),
        "in": rng.choice(("straight", "double")),
        "out": rng.choice(("double", "straight", "master")),
        "bull": rng.random() < 0.5,
        "cutThroat": rng.random() < 0.5,
        "pairs": seats >= 4 and rng.random() < 0.5,
    }
    return options, seats


def entry(state, rng):
    """A dart, visit or change of turn for the seat to move. Mostly a legal one."""
    side, visit, luck = state.mover % state.sides, state.play.visit, rng.random()
    if luck < 0.04:
        return {"type": "endTurn"}
    if luck < 0.25:
        return {"type": "dart", "bed": rng.choice(list(BEDS))}
    if state.options.mode != "x01":
        marks = state.play.marks
        rows = range(len(state.numbers))
        open_rows = [row for row in rows if marks[side][row] < 3]
        open_rows = open_rows or [row for row in rows if any(held[row] < 3 for held in marks)]
        number = state.numbers[rng.choice(open_rows or rows)]
        return {"type": "dart", "bed": rng.choice("SD" if number == 25 else "SDTT") + str(number)}
    left = state.scores[side]
    if luck < 0.5 and not visit.darts:
        total = rng.choice((min(left, 180), rng.randint(0, 140)))
        return {"type": "visit", "total": total, "darts": rng.choice((2, 3, 3, 3))}
    route = checkout(state.options, left, 3)
    return {"type": "dart", "bed": route[0] if route else rng.choice(("T20", "D20"))}


def move(game, state, seat, rng):
    """A move for a seat that is to move, as a client sends it. Mostly a legal one."""
    if state.request and rng.random() < 0.5:
        return {"type": "answerUndo", "accept": rng.random() < 0.5}
    if state.steps and rng.random() < 0.06:
        return {"type": rng.choice(("undo", "askUndo"))}
    return entry(state, rng)


def questions(view, rng):
    """Things to `ask`, made from one viewer's view alone."""
    return [{"type": "statistics"}, {"type": "chart", "latestLeg": rng.random() < 0.5}]


def disguise(game, options, table, facts, viewer, rng):
    """The facts of an unfinished game, one for one, changing only what `viewer` cannot see."""
    return list(facts)
