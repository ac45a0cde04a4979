"""Turns, legs, sets, pairs and leaving."""

from random import Random

import pytest

from tertulia.games.interface import IllegalMove, Refusal
from tests.games.darts import kit
from tests.games.darts.oche import GAME, Oche


def sprint(seats=2, **options):
    """A match in which D20 wins a leg."""
    return Oche(seats, mode="x01", start=40, **options)


def test_the_turn_passes_after_three_darts_and_results_count_visits():
    oche = Oche(first=1).throw("S20 S19 S18 - T20")
    assert [(each["jugadorId"], each["turno"]) for each in oche.history] == [(1, 1)] * 3 + [(1, 2)]
    assert oche.refusal("dart", 0, bed="S20") == "not_your_turn"


@pytest.mark.parametrize("end", [Oche.time_out, lambda oche: oche.send("endTurn")])
def test_ending_a_turn_counts_the_rest_as_misses(end):
    oche = end(Oche(mode="x01").throw("T20"))
    assert (oche.mover, oche["averages"], len(oche.history)) == (1, [60, None], 1)


def test_the_starter_alternates_by_leg_and_by_set():
    oche, starters = sprint(legs=2, sets=3), []
    while not oche.outcome:
        starters.append(oche.mover)
        oche.throw("D20" if oche.mover == 0 else "- D20")
    assert starters == [0, 1, 1, 0, 0, 1]
    assert (oche["sets"], oche["legs"], oche["scores"]) == ([3, 0], [2, 0], [0, 40])


def test_a_set_clears_the_legs():
    oche = sprint(legs=2, sets=2).throw("D20 D20 D20")
    assert (oche["sets"], oche["legs"], oche["lastLeg"]["decides"]) == ([1, 0], [0, 0], "set")


def test_each_turn_has_a_new_key_even_for_the_same_seat():
    oche = sprint(1, legs=2)
    keys = [GAME.turn(oche.throw(darts).state).key for darts in ("", "S1", "-", "S1 D19", "S1")]
    assert keys[0] == keys[1] != keys[2] != keys[3]
    assert GAME.turn(oche.send("undo").send("undo").state).key == keys[2]


def test_an_entry_that_would_end_the_match_can_be_held_for_confirmation():
    oche = sprint(legs=2).send("dart", bed="D20", unlessFinal=True).throw("-")
    assert oche.refusal("visit", total=40, unlessFinal=True) == "ends_match"
    assert oche.visits(40).outcome.winners == (0,)


def test_pairs_take_turns_on_one_score_and_win_together():
    oche = sprint(4, pairs=True).throw("S20 - - D10")
    assert (oche.outcome.winners, oche["scores"]) == ((0, 2), [0, 40, 0, 40])
    assert oche.figures(0)["bestLeg"] == oche.figures(2)["bestLeg"] == 4


@pytest.mark.parametrize("seats", [1, 2, 3, 5, 7])
def test_pairs_need_an_even_table_of_four_or_more(seats):
    with pytest.raises(Refusal, match="Pairs need"):
        Oche(seats, pairs=True)


@pytest.mark.parametrize("reason", ["resigned", "timeouts"])
def test_leaving_loses(reason):
    assert sprint().leave(1, reason).outcome == ((0,), reason)
    assert sprint(1).leave(0, reason).outcome == ((), reason)


def test_the_others_play_on_without_a_leaver_and_still_alternate():
    oche, starters = sprint(3, legs=3).throw("S1").leave(0), []
    with pytest.raises(IllegalMove, match="has left"):
        oche.leave(0)
    for _ in range(3):
        starters.append(oche.throw("D20").mover)
    assert (starters, oche["left"]) == ([1, 2, 1], [0])
    assert oche.leave(1).outcome == ((2,), "resigned")


def test_a_partner_throws_for_a_leaver_and_wins_alone():
    oche = sprint(4, pairs=True).leave(0)
    assert [oche.mover] + [oche.throw("-").mover for _ in range(4)] == [2, 1, 2, 3, 2]
    assert oche.throw("D20").outcome.winners == (2,)


@pytest.mark.parametrize("seed", range(60))
def test_any_match_ends_and_reopens_from_its_facts(seed):
    rng = Random(seed)
    options, seats = kit.setup(rng)
    oche = Oche(first=rng.randrange(seats), owners=range(seats), **options)
    for _ in range(5000):
        try:
            if rng.random() < 0.01:
                oche.leave(rng.randrange(seats))
            else:
                oche.send(**kit.move(GAME, oche.state, oche.mover, rng))
        except IllegalMove:
            continue
        if oche.outcome:
            break
        assert oche.mover not in oche["left"]
    assert oche.outcome
    assert oche.reopened() == oche.state
