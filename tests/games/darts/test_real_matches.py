"""Professional and league legs, and the table of checkout routes."""

import csv
import json
from decimal import ROUND_HALF_UP, Decimal

import pytest

from tertulia.games.darts.board import BEDS
from tertulia.games.darts.checkout import checkout
from tertulia.games.darts.options import Options
from tests.games.darts.oche import Oche

SIDES = ("home", "away")


def rows(path):
    with path.open() as lines:
        return list(csv.reader(lines, delimiter="\t"))[1:]


def half_up(number, places):
    return Decimal(number).quantize(Decimal(places), ROUND_HALF_UP)


def test_every_professional_leg_replays(outside_data):
    legs = rows(outside_data / "darts/pdc2017_legs.tsv")
    assert len(legs) == 7002
    for _, leg, starter, winner, visits in legs:
        first = SIDES.index(starter)
        oche, darts, remainders = Oche(first=first, mode="x01"), [0, 0], [501, 501]
        for index, visit in enumerate(visits.split("|")):
            seat = (first + index) % 2
            beds, remainder = visit.split(">")
            for bed in beds.split():
                oche.send("dart", seat, bed="MISS" if bed == "0" else bed)
                darts[seat] += 1
            remainders[seat] = int(remainder)
            assert list(oche.state.scores) == remainders, leg
        assert oche.outcome == ((SIDES.index(winner),), "checkout"), leg
        averages = [Decimal(3 * (501 - remainders[seat])) / darts[seat] for seat in (0, 1)]
        assert oche["averages"] == [float(half_up(each, "0.01")) for each in averages], leg


@pytest.mark.parametrize("index", range(6))
def test_league_legs_give_the_published_figures(outside_data, index):
    leg = json.loads((outside_data / "darts/dartconnect_visits.json").read_text())[index]
    cricket, winner = leg["game"] == "Cricket", SIDES.index(leg["winner"])
    oche = Oche(first=SIDES.index(leg["starter"]), mode="cricket" if cricket else "x01")
    visits = [list(leg[side]) for side in SIDES]
    last_darts = (leg["winner_darts"] - 1) % 3 + 1
    while any(visits):
        seat = oche.mover
        visit = visits[seat].pop(0)
        darts = 3 if any(visits) else last_darts
        if cricket:
            beds = visit.replace("SB", "S25").replace("DB", "D25").split()
            oche.throw(" ".join(["MISS"] * (darts - len(beds)) + beds))
        else:
            oche.send("visit", total=visit, darts=darts)
    assert oche.outcome.winners == (winner,)
    assert oche.figures(winner)["bestLeg"] == leg["winner_darts"]
    for seat, side in enumerate(SIDES):
        published, average = leg["published"], str(oche["averages"][seat])
        if cricket:
            assert oche["scores"][seat] == published[f"{side}_points"]
            assert str(half_up(average, "0.1")) == published[f"{side}_mpr"]
        else:
            assert oche["scores"][seat] == 501 - sum(leg[side])
            assert published[f"{side}_avg"] in (None, average)


@pytest.mark.parametrize(
    ("rule", "out", "last_beds"),
    [("any", "straight", "SDT"), ("double", "double", "D"), ("master", "master", "DT")],
)
def test_hints_are_legal_and_given_exactly_where_a_route_exists(outside_data, rule, out, last_beds):
    table = rows(outside_data / "darts/checkout_route_counts.tsv")
    fewest = {int(row[1]): int(row[2]) for row in table if row[0] == rule and int(row[3])}
    options = Options(mode="x01", out=out)
    assert len(fewest) > 160
    for left in [*range(1, 200), *fewest]:
        for darts in (1, 2, 3):
            route = checkout(options, left, darts)
            assert bool(route) == (fewest.get(left, 4) <= darts), (left, darts)
            if route:
                assert len(route) <= darts
                assert sum(BEDS[bed].value for bed in route) == left
                assert route[-1][0] in last_beds
