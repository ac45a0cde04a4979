"""Counting down: busts, in and out rules, whole visits and hints."""

import pytest

from tertulia.games.darts import x01
from tertulia.games.darts.board import BEDS
from tertulia.games.darts.checkout import checkout
from tertulia.games.darts.options import Options
from tertulia.games.interface import IllegalMove, Refusal
from tests.games.darts.oche import Oche

OUTS = ("double", "straight", "master")


def game(start=501, **options):
    return Oche(mode="x01", start=start, **options)


@pytest.mark.parametrize(
    ("out", "start", "darts"),
    [
        ("straight", 20, "S5 S16"),
        ("double", 20, "S5 S14"),
        ("master", 20, "S19"),
        ("double", 20, "S20"),
        ("double", 60, "T20"),
        ("double", 25, "S25"),
        ("master", 20, "S20"),
    ],
)
def test_a_bust_ends_the_visit_restores_the_score_and_counts_three_darts(out, start, darts):
    oche = game(start, out=out).throw(darts)
    assert (oche["scores"], oche.mover, oche["averages"]) == ([start, start], 1, [0, None])
    assert (oche.figures(0)["darts"], oche.history[-1]["bust"]) == (3, True)


@pytest.mark.parametrize(
    ("out", "start", "darts"),
    [
        ("straight", 20, "S19 S1"),
        ("double", 50, "D25"),
        ("master", 60, "T20"),
        ("master", 40, "D20"),
    ],
)
def test_finishes(out, start, darts):
    oche = game(start, out=out).throw(darts)
    assert (oche.outcome, oche["scores"], oche["checkout"]) == (
        ((0,), "checkout"),
        [0, start],
        None,
    )


def test_nothing_counts_before_the_first_double_which_does():
    oche = game(**{"in": "double"}).throw("T20 S25")
    assert (oche["scores"], oche["mustOpen"]) == ([501, 501], True)
    assert oche.throw("D25 - T20")["scores"] == [391, 501]


def test_a_bust_in_the_opening_visit_needs_a_new_double():
    oche = game(41, **{"in": "double"}).throw("D10 T20 - S1")
    assert oche["scores"] == [41, 41]


@pytest.mark.parametrize("typed", ["t20", " T 20 ", "T20\n"])
def test_beds_in_any_case_and_with_spaces(typed):
    assert game().send("dart", bed=typed).history[0]["bed"] == "T20"


@pytest.mark.parametrize("typed", ["", "T25", "S21", "S0", "20", "S２０", "ſ20"])
def test_unknown_beds_are_refused(typed):
    assert game().refusal("dart", bed=typed) == "bad_bed"


@pytest.mark.parametrize("total", [-1, 163, 166, 169, 172, 173, 175, 176, 178, 179, 181, 500])
def test_impossible_totals_are_refused(total):
    assert game().refusal("visit", total=total) == "impossible_total"


@pytest.mark.parametrize("left", [159, 162, 163, 165, 166, 168, 169, 171, 174, 177, 180])
def test_double_out_has_no_finish_from(left):
    assert game(left).refusal("visit", total=left) in ("impossible_finish", "impossible_total")
    assert game(left)["checkout"] is None


@pytest.mark.parametrize(
    ("left", "darts"), [(40, [1, 2, 3]), (60, [2, 3]), (99, [3]), (110, [2, 3])]
)
def test_a_finish_must_be_possible_with_the_darts_stated(left, darts):
    assert game(left)["finishDarts"] == darts
    assert game(left).send("visit", total=left, darts=darts[0]).figures(0)["darts"] == darts[0]
    if darts[0] > 1:
        assert game(left).refusal("visit", total=left, darts=darts[0] - 1).startswith("impossible")


@pytest.mark.parametrize(
    "visit", [{"total": 41}, {"total": 39}, {"total": 40, "bust": True, "darts": 2}]
)
def test_a_whole_visit_can_bust(visit):
    oche = game(40).send("visit", **visit)
    assert (oche["scores"], oche["averages"], oche.figures(0)["darts"]) == ([40, 40], [0, None], 3)


def test_only_a_finishing_visit_counts_fewer_than_three_darts():
    assert game().send("visit", total=60, darts=1)["averages"] == [60, None]


def test_a_total_cannot_follow_single_darts():
    assert game().throw("T20").refusal("visit", total=100) == "visit_begun"


@pytest.mark.parametrize("way_in", ["straight", "double"])
@pytest.mark.parametrize("out", OUTS)
@pytest.mark.parametrize("start", [41, 150, 171, 181, 182])
def test_whole_visits_agree_with_every_sequence_of_single_darts(way_in, out, start):
    options = Options.model_validate({"mode": "x01", "start": start, "in": way_in, "out": out})
    reached, bust_seen = {start}, False
    for darts in (1, 2, 3):
        throws = [
            (left, *x01.score_dart(options, left, bed))
            for left in reached - {0}
            for bed in BEDS.values()
        ]
        bust_seen |= any(bust for *_, bust in throws)
        reached |= {left - points for left, points, _ in throws}
        accepted = set()
        for total in range(182):
            try:
                if not x01.judge_visit(options, start, total, darts, bust=False):
                    accepted.add(start - total)
            except IllegalMove:
                continue
        assert accepted == reached
    assert x01.can_bust(options, start) == bust_seen


def test_a_start_that_nobody_can_finish_is_refused():
    with pytest.raises(Refusal, match="Nobody can finish"):
        game(3, **{"in": "double"})


@pytest.mark.parametrize("out", OUTS)
@pytest.mark.parametrize("way_in", ["straight", "double"])
def test_following_a_hint_finishes(way_in, out):
    for start in range(4, 182):
        oche = game(start, out=out, **{"in": way_in})
        route = oche["checkout"]
        assert bool(route) == x01.can_finish(oche.options, start, 3)
        if route:
            assert oche.throw(" ".join(route)).outcome == ((0,), "checkout")


def test_the_hint_follows_the_darts_in_hand():
    oche = game(170)
    assert oche["checkout"] == ["T20", "T20", "D25"]
    assert oche.throw("T20")["checkout"] == ["T20", "D25"]
    assert oche.throw("S20")["checkout"] is None


@pytest.mark.parametrize(
    ("left", "darts", "route"),
    [
        (40, 3, "D20"),
        (38, 3, "D19"),
        (41, 3, "S9 D16"),
        (50, 1, "D25"),
        (60, 3, "S20 D20"),
        (81, 3, "T19 D12"),
        (100, 3, "T20 D20"),
        (120, 3, "T20 S20 D20"),
        (161, 3, "T20 T17 D25"),
    ],
)
def test_hints_are_the_routes_that_players_know(left, darts, route):
    assert checkout(Options(mode="x01"), left, darts) == tuple(route.split())
