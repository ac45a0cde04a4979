"""Computes each bot level's spreads, and how soon each kind of player finishes from each score.

    python tools/build_darts_tables.py

Both come from exact Markov chains over the Gaussian model. No recorded game is used.
"""

import json
import lzma
from typing import get_args

import numpy as np
from rich.progress import track

from tertulia.games.darts.coach import tables
from tertulia.games.darts.coach.bot import arm_of, arm_with
from tertulia.games.darts.coach.plan import busting, plan_for
from tertulia.games.darts.coach.tables import TOP
from tertulia.games.darts.coach.throwing import ALL_BEDS, VALUES, aim_chances
from tertulia.games.darts.options import Options, Out


def visit_chain(arm, out):
    """By darts in hand, the chance that the visit leads from each score to each other.

    Also how many darts a whole visit from each score counts as.
    """
    options, plan = Options(out=out, start=TOP), plan_for(arm, out)
    moves, throws = [np.eye(TOP + 1)], []
    for darts in (1, 2, 3):
        dart = np.zeros((TOP + 1, TOP + 1))
        dart[0, 0] = 1
        for left in range(1 if out == "straight" else 2, TOP + 1):
            chances = aim_chances(arm.spread(options, left))[plan.aim(options, left, darts)]
            safe = ~busting(out, left)
            np.add.at(dart[left], left - VALUES[safe], chances[safe])
        moves.append(dart @ moves[-1])
        throws.append(dart)
    first, second = throws[2], throws[1]
    counted = 3 - first[:, 0] - first @ second[:, 0]
    counted[0] = 0
    # What is missing from a row went bust, and so stays where it was.
    return [move + np.diag(1 - move.sum(axis=1)) for move in moves[1:]], counted


def match_average(arm):
    """The three-dart average in 501 between two players with this arm, who start in turn."""
    (*_, visit), counted = visit_chain(arm, "double")
    scores, now = np.arange(TOP + 1), np.eye(TOP + 1)[TOP]
    points = darts = 0
    while now[1:].sum() > 1e-7:
        after = now @ visit
        # This visit is thrown only if the opponent is still playing too.
        thrown = (now[1:].sum() + after[1:].sum()) / 2
        points += thrown * (now - after) @ scores
        darts += thrown * now @ counted
        now = after
    return 3 * points / darts


def describe_level(spread):
    arm = arm_with(spread)
    per_dart = (aim_chances(arm.scoring) @ VALUES).max()
    doubles = aim_chances(arm.finishing) * [bed.multiplier == 2 for bed in ALL_BEDS]
    best = doubles[(doubles @ VALUES).argmax()]
    opening = max(0, (per_dart - best @ VALUES) / best.sum())
    return tables.Level(arm.scoring, round(3 * per_dart, 1), round(opening))


def finishing_chances(arm, out):
    """By score, darts in hand and visit, the chance to finish then if not before."""
    moves, _ = visit_chain(arm, out)
    later = (np.arange(TOP + 1) > 0).astype(float)
    playing = [np.ones((3, TOP + 1))]
    for _ in range(tables.VISITS):
        playing.append(np.array([move @ later for move in moves]))
        later = playing[-1][2]
    curves = np.array(playing).T[1:]
    return np.clip(1 - curves[..., 1:] / np.maximum(curves[..., :-1], 1e-300), 0, 1)


if __name__ == "__main__":
    spreads = np.geomspace(130, 5.5, 90)
    averages = [match_average(arm_with(spread)) for spread in track(spreads, "Levels")]
    rows = [describe_level(spread) for spread in np.interp(tables.AVERAGES, averages, spreads)]
    tables.LEVELS_FILE.write_text("[\n" + ",\n".join(f"  {json.dumps(r)}" for r in rows) + "\n]\n")
    for out in track(get_args(Out), "Finishing"):
        chances = np.array([finishing_chances(arm_of(level), out) for level in tables.RACERS])
        packed = np.rint(255 * np.sqrt(chances)).astype(np.uint8).tobytes()
        tables.finishing_file(out).write_bytes(lzma.compress(packed))
