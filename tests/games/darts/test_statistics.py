"""Figures, the chart and the profile."""

import json

import pytest
from pydantic import ValidationError

from tests.games.darts.oche import GAME, Oche

NINE_DARTER = "T20 T20 T20 - T20 T20 T20 - T20 T19 D12"


def test_the_average_rounds_half_up():
    assert Oche(1, mode="x01").visits(98, 42, 64, 45, 44, 81, 87, 40)["averages"] == [62.63]


def test_figures_pool_the_legs():
    oche = Oche(1, mode="x01", legs=2).visits(180, 140, 100, 41).send("visit", total=40, darts=1)
    oche.visits(60, 60, 60, 180, 101).throw("MISS S20 D10")
    assert oche.figures(0) == {
        "average": 96.97,
        "firstNine": 100,
        "checkoutRate": 50,
        "doubleRate": 33.33,
        "highestFinish": 40,
        "bestVisit": 180,
        "tons": 2,
        "tonForties": 1,
        "maximums": 2,
        "bestLeg": 13,
        "legsWon": 2,
        "darts": 31,
    }


def test_a_visit_counts_while_it_is_thrown_and_not_once_it_is_bust():
    oche = Oche(mode="x01", start=130).throw("T20 T20")
    assert (oche["averages"], oche["legDarts"]) == ([180, None], [2, 0])
    assert oche.figures(0)["checkoutRate"] is None
    figures = oche.throw("T20").figures(0)
    assert (figures["average"], figures["tons"], figures["firstNine"]) == (0, 0, 0)


def test_marks_per_round_counts_the_marks_that_closed_or_scored():
    figures = Oche().throw("T20 T20 S5 T20 - T20").figures(0)
    assert (figures["marksPerRound"], figures["mostMarks"]) == (4.5, 6)


def test_the_chart_lists_every_visit_by_leg():
    oche = Oche(mode="x01", start=100, legs=2).visits(60, 120, 40, 26)
    legs = oche.ask("chart")["legs"]
    assert [(leg["leg"], leg["side"]) for leg in legs] == [(1, 0), (2, None)]
    assert [visit["scores"] for visit in legs[0]["visits"]] == [[40, 100], [40, 100], [0, 100]]
    assert oche.ask("chart", latestLeg=True)["legs"] == legs[1:]
    with pytest.raises(ValidationError):
        oche.ask("weather")


def test_the_view_does_not_grow_with_the_match():
    oche, sizes = Oche(mode="x01", legs=18), []
    for _ in range(34):
        sizes.append(len(json.dumps(oche.throw(NINE_DARTER).view)))
    assert max(sizes) < sizes[1] + 25


def test_stored_statistics_say_where_darts_landed():
    oche = Oche(1, mode="x01", start=301).throw("T20 S5 T20 T20 T20 S16 S20 MISS D10")
    stored = GAME.statistics(oche.state, 0)
    assert stored["scoringBeds"] == {"T20": 2, "S5": 1}
    assert stored["finishingBeds"] == {"40": {"S20": 1}, "20": {"MISS": 1, "D10": 1}}


def test_a_career_pools_games_of_one_kind():
    matches = [
        Oche(mode="x01").throw(NINE_DARTER),
        Oche(mode="x01", start=40).throw("D20"),
        Oche(mode="cricket").throw("T20 T20 S19").leave(1),
    ]
    career = GAME.career(json.loads(json.dumps([GAME.statistics(m.state, 0) for m in matches])))
    assert (career["average"], career["highestFinish"], career["maximums"]) == (162.3, 141, 2)
    assert (career["bestLeg501"], career["marksPerRound"], career["legsWon"]) == (9, 7, 2)
    assert GAME.career([])["average"] is None
