"""Tactics, Cricket and cut-throat."""

import pytest

from tests.games.darts.oche import Oche

BOTH = pytest.mark.parametrize("mode", ["tactics", "cricket"])


def throw_for(oche, seat, darts):
    """Throws for one seat while the others miss everything."""
    for bed in darts.split():
        while oche.mover != seat:
            oche.throw("-")
        oche.throw(bed)
    return oche


def close_all_but(oche, seat, *spared):
    numbers = [number for number in oche["numbers"] if number not in spared]
    beds = ["S25 D25" if number == 25 else f"T{number}" for number in numbers]
    return throw_for(oche, seat, " ".join(beds))


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ({}, [*range(20, 9, -1), 25]),
        ({"bull": False}, [*range(20, 9, -1)]),
        ({"mode": "cricket"}, [20, 19, 18, 17, 16, 15, 25]),
    ],
)
def test_the_numbers_in_play(options, numbers):
    assert Oche(**options)["marks"] == [dict.fromkeys(map(str, numbers), 0)] * 2


@pytest.mark.parametrize(
    ("bed", "marks"), [("S20", 1), ("D20", 2), ("T20", 3), ("S25", 1), ("D25", 2)]
)
def test_marks_by_bed(bed, marks):
    assert Oche().throw(bed)["marks"][0][bed[1:]] == marks


def test_other_numbers_use_a_dart_and_mark_nothing():
    oche = Oche(bull=False).throw("T9 D25 MISS")
    assert (oche.mover, sum(oche["marks"][0].values()), oche["averages"]) == (1, 0, [0, None])


@BOTH
def test_the_closing_darts_surplus_scores(mode):
    oche = Oche(mode=mode).throw("S19 T19")
    assert (oche["scores"], oche["marks"][0]["19"]) == ([19, 0], 3)
    assert oche.throw("D19")["scores"] == [57, 0]


def test_a_number_that_everyone_has_closed_neither_scores_nor_counts():
    oche = Oche().throw("T20 - S20 T20 T20 T20 -")
    assert (oche["scores"], oche["averages"]) == ([0, 0], [1.5, 3])
    assert oche["dead"] == [20]


def test_a_number_scores_while_any_opponent_has_it_open():
    assert Oche(3).throw("T20 - T20 S20")["scores"] == [0, 20, 0]


def test_visits_cannot_be_entered_as_totals():
    assert Oche().refusal("visit", total=60) == "darts_only"


@BOTH
def test_closing_everything_while_ahead_wins_at_that_dart(mode):
    oche = close_all_but(Oche(mode=mode).throw("T20 S20"), 0, 20)
    assert oche.outcome == ((0,), "closed")
    assert (oche["scores"], oche["legs"], oche["visit"]) == ([20, 0], [1, 0], None)


@pytest.mark.parametrize(
    ("mode", "outcome"), [("tactics", ((), "draw")), ("cricket", ((0,), "closed"))]
)
def test_closing_everything_while_level(mode, outcome):
    assert close_all_but(Oche(mode=mode), 0).outcome == outcome


@BOTH
def test_behind_plays_on_and_may_still_score_and_win(mode):
    oche = close_all_but(Oche(first=1, mode=mode).throw("T20 S20"), 0)
    assert oche.outcome is None
    assert throw_for(oche, 0, "S19").outcome is None
    assert throw_for(oche, 0, "S19").outcome == ((0,), "closed")


@BOTH
def test_a_leader_who_closes_last_wins(mode):
    oche = close_all_but(Oche(first=1, mode=mode).throw("T20 S20"), 0)
    assert close_all_but(oche, 1, 20).outcome == ((1,), "closed")


def level_by_scoring(mode):
    oche = close_all_but(Oche(first=1, mode=mode).throw("T20 T20 T20 - T20"), 0)
    assert oche["scores"] == [0, 180]
    return throw_for(oche, 0, "T15 T15 T15 T15")


def test_drawing_level_by_scoring_wins_cricket():
    assert level_by_scoring("cricket").outcome == ((0,), "closed")


def test_drawing_level_by_scoring_plays_on_in_tactics():
    assert level_by_scoring("tactics").outcome is None
    assert throw_for(level_by_scoring("tactics"), 0, "S10").outcome == ((0,), "closed")
    assert close_all_but(level_by_scoring("tactics"), 1, 20).outcome == ((), "draw")


@pytest.mark.parametrize("length", [{"legs": 2}, {"sets": 2}])
def test_nobody_takes_a_drawn_leg_and_a_longer_match_goes_on(length):
    oche = close_all_but(Oche(**length), 0)
    assert (oche.outcome, oche["legs"], oche["sets"], oche["leg"]) == (None, [0, 0], [0, 0], 2)
    assert (oche.mover, oche["lastLeg"]["side"], oche["marks"][0]["20"]) == (1, None, 0)


def test_cut_throat_gives_points_to_each_opponent_with_the_number_open():
    assert Oche(4, cutThroat=True).throw("T20 - T20 D20")["scores"] == [0, 0, 40, 40]


def test_cut_throat_is_won_by_the_lowest_score_even_off_another_players_dart():
    oche = Oche(3, first=2, mode="cricket", cutThroat=True)
    throw_for(oche, 1, "T20")
    throw_for(oche, 2, "T20 S20 T19")
    close_all_but(oche, 0)
    throw_for(oche, 2, "T18 D18")
    assert (oche["scores"], oche.outcome) == ([20, 36, 0], None)
    assert throw_for(oche, 1, "T17 D17").outcome == ((0,), "closed")


def test_a_closed_player_wins_when_the_only_one_ahead_leaves():
    oche = Oche(3, first=2, mode="cricket").throw("T20 T20 -")
    close_all_but(throw_for(oche, 0, "T19 S19"), 0, 19)
    assert oche.outcome is None
    assert oche.leave(2).outcome == ((0,), "closed")


def test_a_leavers_open_numbers_give_no_points():
    assert Oche(3).leave(2).throw("T20 - T20 T20")["scores"] == [0, 0, 0]


@BOTH
def test_a_lone_player_wins_by_closing(mode):
    oche = close_all_but(Oche(1, mode=mode).throw("T20 T20"), 0, 20)
    assert (oche.outcome, oche["scores"]) == (((0,), "closed"), [0])


def test_partners_share_marks_and_points_but_not_averages():
    oche = Oche(4, mode="cricket", pairs=True).throw("D20 - - T20 -")
    assert (oche["scores"], oche["averages"]) == ([40, 0, 40, 0], [2, 0, 3, None])
    assert [marks["20"] for marks in oche["marks"]] == [3, 0, 3, 0]
