from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from tertulia.games.interface import IllegalMove, Outcome
from tertulia.games.pica_y_fija.digits import Options, clue, read_digits
from tests.games.pica_y_fija.duel import GAME, Duel


def refusal(action, *arguments):
    with pytest.raises(IllegalMove) as raised:
        action(*arguments)
    return raised.value.code


def test_a_secret_may_start_with_zero_and_hold_spaces():
    duel = Duel(" 01 23\n")
    assert duel.view(0)["secret"] == "0123"


@pytest.mark.parametrize("digits", ["", "123", "12345", "12a4", "-123", "١٢٣٤", "１２３４", "12³4"])
def test_secrets_and_guesses_are_four_plain_digits(digits):
    assert refusal(Duel().pick, 0, digits) == "bad_digits"
    assert refusal(Duel("0123", "4567").guess, 0, digits) == "bad_digits"


def test_digits_differ_unless_repeats_are_on():
    assert refusal(Duel().pick, 0, "1123") == "repeated_digit"
    assert refusal(Duel("0123", "4567").guess, 0, "1123") == "repeated_digit"
    assert Duel("0123", "1123", repeats=True).guess(0, "0111")["fijas"] == 1


@pytest.mark.parametrize("options", [{"length": 2}, {"length": 7}, {"repeats": 1}, {"size": 4}])
def test_bad_options_are_refused(options):
    with pytest.raises(ValidationError):
        Options.model_validate(options)


def test_both_pick_at_once_and_for_good():
    duel = Duel()
    assert duel.turn.seats == (0, 1) and duel.turn.setup
    key = duel.turn.key
    duel.pick(1, "4567")
    assert (duel.turn.seats, duel.turn.key) == ((0,), key)
    assert refusal(duel.pick, 1, "0123") == "secret_chosen"
    assert refusal(duel.guess, 1, "0123") == refusal(duel.guess, 0, "0123") == "secrets_pending"


@pytest.mark.parametrize("length", [3, 4, 5, 6])
@pytest.mark.parametrize("repeats", [False, True])
def test_the_server_picks_for_whoever_runs_out_of_time(length, repeats):
    duel = Duel(length=length, repeats=repeats)
    duel.time_out(0)
    secret = duel.view(0)["secret"]
    assert read_digits(secret, duel.state.options) == secret


@pytest.mark.parametrize("first", [0, 1])
def test_players_take_turns(first):
    duel = Duel("0123", "4567", first=first)
    assert refusal(duel.guess, 1 - first, "8901") == "not_your_turn"
    turns = [duel.guess(seat, "8901")["turno"] for seat in (first, 1 - first, first)]
    assert turns == [1, 1, 2]
    assert refusal(duel.guess, first, "8901") == "not_your_turn"


@pytest.mark.parametrize(
    ("secret", "guess", "picas", "fijas"),
    [
        ("1234", "1234", 0, 4),
        ("1234", "4321", 4, 0),
        ("1234", "1325", 2, 1),
        ("1234", "5678", 0, 0),
        ("1123", "0111", 1, 1),
        ("1122", "2211", 4, 0),
    ],
)
def test_clues(secret, guess, picas, fijas):
    result = Duel("0000", secret, repeats=True).guess(0, guess)
    assert (result["intento"], result["picas"], result["fijas"]) == (guess, picas, fijas)


@given(*[st.text("0123", min_size=6, max_size=6)] * 2)
def test_picas_are_the_shared_digits_less_the_fijas(secret, guess):
    picas, fijas = clue(secret, guess)
    assert fijas == sum(a == b for a, b in zip(secret, guess, strict=True))
    assert picas + fijas == (Counter(secret) & Counter(guess)).total()


def test_the_first_to_find_the_secret_wins():
    duel = Duel("0123", "4567")
    duel.guess(0, "4567")
    assert duel.outcome == Outcome((0,), "solved") and duel.turn.seats == ()


@pytest.mark.parametrize(
    ("answer", "outcome"), [("4567", Outcome((), "draw")), ("4568", Outcome((1,), "solved"))]
)
def test_last_chance_lets_the_second_player_answer(answer, outcome):
    duel = Duel("0123", "4567", first=1, lastChance=True)
    duel.guess(1, "0123")
    assert duel.outcome is None and "secrets" not in duel.view(0)
    duel.guess(0, answer)
    assert duel.outcome == outcome


def test_last_chance_is_lost_by_a_timeout():
    duel = Duel("0123", "4567", lastChance=True)
    duel.guess(0, "4567")
    duel.time_out(1)
    assert duel.outcome == Outcome((0,), "solved")


def test_the_starter_gets_no_last_chance():
    duel = Duel("0123", "4567", lastChance=True)
    duel.guess(0, "8901")
    duel.guess(1, "0123")
    assert duel.outcome == Outcome((1,), "solved")


def test_a_timeout_passes_the_turn_without_a_result_or_a_turno():
    duel = Duel("0123", "4567")
    duel.time_out(0)
    assert duel.history == [] and duel.turn.seats == (1,)
    duel.guess(1, "8901")
    assert duel.guess(0, "8901")["turno"] == 1


def test_secrets_are_shown_at_the_end_and_not_before():
    duel = Duel("0123", "4567")
    assert duel.view(0) == {"secret": "0123", "ready": [True, True]}
    assert duel.view(None) == {"secret": None, "ready": [True, True]}
    duel.resign(0)
    assert duel.outcome == Outcome((1,), "resigned")
    assert duel.view(None)["secrets"] == ["0123", "4567"]


def test_a_career_counts_only_secrets_that_were_found():
    duel = Duel("0123", "4567")
    for seat, digits in [(0, "8901"), (1, "8901"), (0, "4567")]:
        duel.guess(seat, digits)
    games = [GAME.statistics(duel.state, seat) for seat in (0, 1)]
    assert GAME.career(games) == {"solved": 1, "meanGuesses": 2, "fewestGuesses": 2}
