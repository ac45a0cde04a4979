"""How often a checkout hint's first number is the one that professionals throw at.

Usage: TERTULIA_TEST_DATA=FOLDER python -m tests.benchmarks.darts_hints
"""

import csv
import os
from collections import Counter, defaultdict
from pathlib import Path

from tertulia.games.darts.board import BEDS
from tertulia.games.darts.checkout import checkout
from tertulia.games.darts.options import Options


def numbers_hit(legs):
    """By what was left and the darts in hand, wherever there was a choice of route."""
    hits = defaultdict(Counter)
    for *_, visits in legs:
        scores = [501, 501]
        for index, visit in enumerate(visits.split("|")):
            for darts, bed in zip((3, 2, 1), visit.split(">")[0].split(), strict=False):
                left = scores[index % 2]
                if bed in BEDS:
                    scores[index % 2] -= BEDS[bed].value
                    if darts > 1 and (left > 40 or left % 2):
                        hits[left, darts][BEDS[bed].number] += 1
    return hits


def main():
    path = Path(os.environ["TERTULIA_TEST_DATA"], "darts/pdc2017_legs.tsv")
    legs = list(csv.reader(path.read_text().splitlines()[1:], delimiter="\t"))
    for half, name in enumerate(("fitted", "held out")):
        darts = agreeing = 0
        for position, hits in numbers_hit(
            leg for leg in legs if int(leg[0]) // 2 % 2 == half
        ).items():
            if route := checkout(Options(mode="x01"), *position):
                darts += hits.total()
                if hits[BEDS[route[0]].number] == max(hits.values()):
                    agreeing += hits.total()
        print(f"{name}: the most thrown number for {agreeing / darts:.1%} of {darts} darts")


if __name__ == "__main__":
    main()
