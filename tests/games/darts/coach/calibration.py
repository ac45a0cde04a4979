"""The live chance of winning, set against what happened in professional legs."""

from itertools import groupby
from statistics import fmean

from tests.games.darts.oche import Oche
from tests.games.darts.test_real_matches import SIDES, rows


def professional_matches(outside_data):
    legs = rows(outside_data / "darts/pdc2017_legs.tsv")
    return [list(match) for _, match in groupby(legs, key=lambda leg: leg[0])]


def predictions(matches, every_dart):
    """The home player's chance before each visit or dart, and whether they won the leg."""
    for legs in matches:
        oche = None
        for _, _, starter, winner, visits in legs:
            # Where a leg is missing from the record, the match starts afresh.
            if oche is None or oche.mover != SIDES.index(starter):
                oche = Oche(first=SIDES.index(starter), mode="x01", legs=99)
            for visit in visits.split("|"):
                for thrown, bed in enumerate(visit.split(">")[0].split()):
                    if every_dart or not thrown:
                        yield oche.ask("chances")["chances"][0], winner == "home"
                    oche.send("dart", bed="MISS" if bed == "0" else bed)


def tenths(predicted):
    """The mean prediction and result of each tenth, cut by rank and cut by value."""
    ranked = sorted(predicted, key=lambda pair: pair[0])
    cuts = {
        "rank": [ranked[len(ranked) * n // 10 : len(ranked) * (n + 1) // 10] for n in range(10)],
        "value": [
            list(part) for _, part in groupby(ranked, lambda pair: min(int(10 * pair[0]), 9))
        ],
    }
    return {
        name: [tuple(map(fmean, zip(*part, strict=True))) for part in parts]
        for name, parts in cuts.items()
    }
