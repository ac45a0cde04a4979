import json
from collections import Counter, defaultdict
from itertools import permutations
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tertulia.games.interface import Refusal
from tertulia.games.pica_y_fija.coach.candidates import Candidates, Clue
from tertulia.games.pica_y_fija.coach.guessing import choose_guess
from tertulia.games.pica_y_fija.digits import Options, clue
from tertulia.games.pica_y_fija.game import LEVELS
from tests.games.pica_y_fija.duel import GAME, Duel

COACH = GAME.coach()
SECRETS = ["".join(digits) for digits in permutations("0123456789", 4)]


def solo(secret, guesses, **options):
    """Seat 0 makes these guesses while seat 1 lets its time run out."""
    duel = Duel(secret, secret, **options)
    for guess in guesses:
        duel.guess(0, guess)
        if not duel.outcome:
            duel.time_out(1)
    return duel


def bots_play(levels, rng, **options):
    duel = Duel(**options)
    while duel.turn.seats:
        seat = duel.turn.seats[0]
        duel.move(seat, COACH.move(duel.sight(seat), levels[seat], rng))
    return duel


@given(*[st.lists(st.text("01239", min_size=6, max_size=6), min_size=1, max_size=5)] * 2)
def test_arrays_give_the_clues_of_the_rules(secrets, guesses):
    held = Candidates.of(*secrets)
    expected = [[held.code(*clue(secret, guess)) for secret in secrets] for guess in guesses]
    assert held.codes(Candidates.of(*guesses)).tolist() == expected


def test_hard_needs_the_proven_minimum_and_never_more_than_seven():
    rng, needed = Random(1), Counter()

    def play(secrets, clues):
        guess, groups = choose_guess(Options(), clues, "hard", rng), defaultdict(list)
        for secret in secrets:
            groups[clue(secret, guess)].append(secret)
        needed[len(clues) + 1] += len(groups.pop((0, 4), []))
        for answer, group in groups.items():
            play(group, [*clues, Clue(guess, *answer)])

    play(SECRETS, [])
    assert needed.total() == 5040
    assert sum(guesses * count for guesses, count in needed.items()) == 26_274
    assert max(needed) == 7


def test_hard_varies_its_guesses():
    rng = Random(3)
    for clues in ([], [Clue("0123", 1, 0)]):
        assert len({choose_guess(Options(), clues, "hard", rng) for _ in range(50)}) > 40


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("length", [3, 4, 5, 6])
@pytest.mark.parametrize("repeats", [False, True])
def test_every_level_finishes_every_variant_without_repeating_itself(level, length, repeats):
    duel = bots_play((level, level), Random(length), length=length, repeats=repeats)
    assert duel.outcome.reason == "solved"
    guesses = [(result["jugadorId"], result["intento"]) for result in duel.history]
    assert len(set(guesses)) == len(guesses) < 50


def test_hard_spends_a_last_chance_on_a_possible_secret():
    for seed in range(20):
        duel = Duel("0145", "4567", lastChance=True)
        for seat, digits in [(0, "8901"), (1, "0123"), (0, "4567")]:
            duel.guess(seat, digits)
        assert clue(COACH.move(duel.sight(1), "hard", Random(seed))["digits"], "0123") == (0, 2)


def test_levels_are_in_order_of_strength():
    def means(*levels):
        bouts = list(COACH.selfplay(levels, 400, Random(1)))
        return [mean(bout.totals[side] for bout in bouts) for side in (0, 1)]

    easy, medium = means("easy", "medium")
    hard, _ = means("hard", "hard")
    assert 5.1 < hard < 5.35 and hard + 0.4 < medium < easy - 1 < 9


def test_levels_are_read_as_typed():
    assert [GAME.bot_level(level) for level in (None, " Hard ")] == ["medium", "hard"]
    for level in ("expert", 50, ""):
        with pytest.raises(Refusal, match="easy, medium or hard"):
            GAME.bot_level(level)


def test_a_review_agrees_with_counting_by_hand():
    guesses = ["0123", "0124", "5678", "5678", "9471", "1947"]
    review = COACH.review(solo("1947", guesses).match)
    assert json.loads(json.dumps(review)) == review
    left = SECRETS

    def expected_left(guess):
        groups = Counter(clue(secret, guess) for secret in left if secret != guess)
        return round(sum(size**2 for size in groups.values()) / len(left), 2)

    rows = review["seats"][0]["guesses"]
    for guess, row in zip(guesses, rows, strict=True):
        assert row["possible"] == len(left)
        assert row["expectedLeft"] == expected_left(guess)
        assert (row["contradicts"] is None) == (guess in left)
        assert [share > 0 for share in row["shares"][0]] == [
            any(secret[0] == digit for secret in left) for digit in "0123456789"
        ]
        if better := row["better"]:
            assert better["expectedLeft"] == expected_left(better["intento"]) < row["expectedLeft"]
        left = [secret for secret in left if clue(secret, guess) == clue("1947", guess)]
        assert row["left"] == len(left)
    assert [row["contradicts"] for row in rows[:4]] == [None, 1, 1, 1]
    assert [bool(row["better"]) for row in rows[:4]] == [False, True, True, True]


def test_a_review_finds_no_fault_with_the_optimal_strategy():
    for seed in range(5):
        review = COACH.review(bots_play(("hard", "hard"), Random(seed)).match)
        assert not any(row["better"] for seat in review["seats"] for row in seat["guesses"])


def test_a_review_finds_no_fault_with_hints():
    for secret in Random(1).sample(SECRETS, 10):
        guesses = ["0123", "4567"]
        while secret not in guesses:
            guesses.append(COACH.advise(solo(secret, guesses).sight(0), {}, [])["intento"])
        rows = COACH.review(solo(secret, guesses).match)["seats"][0]["guesses"]
        assert not any(row["better"] for row in rows[2:])


def test_a_game_resigned_before_the_secrets_has_an_empty_review():
    duel = Duel("0123")
    duel.resign(1)
    assert COACH.review(duel.match)["seats"] == [
        {"name": "Ana", "target": None, "guesses": []},
        {"name": "Bo", "target": "0123", "guesses": []},
    ]


@pytest.mark.parametrize(("secret", "repeats"), [("9471", False), ("900919", True)])
def test_following_the_hints_finds_the_secret(secret, repeats):
    guesses = []
    while secret not in guesses:
        sight = solo(secret, guesses, length=len(secret), repeats=repeats).sight(0)
        hint = COACH.advise(sight, {}, [])
        assert hint == COACH.advise(sight, {}, [])
        assert hint["secrets"] is None or secret in hint["secrets"]
        guesses.append(hint["intento"])
        assert len(guesses) <= 9
