"""Going out, stalling, leaving and the clock."""

import pytest

from tertulia.games.scrabble.inputs import Options
from tests.games.scrabble.sitting import GAME, Sitting, refusal

MINUTE = 60_000


@pytest.mark.parametrize(("ending", "scores"), [("box", [23, -13]), ("tournament", [36, 0])])
def test_going_out(ending, scores):
    game = Sitting("CAT", "QB?", bag="", ending=ending)
    game.play("8H CAT")
    assert (game.outcome, game.scores) == (((0,), "out"), scores)
    assert game.view()["racks"] == [[], ["Q", "B", "?"]]
    assert GAME.turn(game.state).seats == ()


def test_emptying_the_bag_is_not_going_out():
    game = Sitting("CAT", "QB", bag="S")
    game.play("8H CAT")
    assert (game.outcome, game.view(0)["rack"]) == (None, ["S"])


@pytest.mark.parametrize(("ending", "winners"), [("box", (1,)), ("tournament", ())])
def test_a_tie_after_going_out(ending, winners):
    game = Sitting("CAT", "D", bag="", ending=ending)
    game.state = game.state._replace(scores=(100, 114))
    game.play("8H CAT")
    assert game.scores[0] == game.scores[1]
    assert game.outcome.winners == winners


def test_the_tournament_ending_is_for_two():
    GAME.check_table(Options(ending="tournament"), 2)
    for seats in (1, 3, 4):
        assert (
            refusal(GAME.check_table, Options(ending="tournament"), seats)["code"] == "bad_options"
        )


@pytest.mark.parametrize(
    ("language", "seats", "passes"),
    [("en", 1, 6), ("en", 2, 6), ("en", 3, 9), ("en", 4, 12), ("es", 2, 4), ("es", 3, 6)],
)
def test_passing_stalls_the_game(language, seats, passes):
    game = Sitting(*["A", "BD", "Z", "EE"][:seats], language=language)
    game.passes(passes)
    assert (game.outcome, game.scores) == (((0,), "stalled"), [-1, -5, -10, -2][:seats])


def test_every_scoreless_turn_counts_towards_a_stall():
    game = Sitting("??TQ", "BBDDFFG", bag="Z" * 20, challenge="double")
    assert game.play("8H at")["score"] == 0
    game.move("challenge")
    game.play("8J Q")
    game.move("challenge")
    game.move("exchange", tiles=["B"])
    game.time_out()
    game.passes(1)
    assert game.outcome.reason == "stalled"


@pytest.mark.parametrize(
    ("language", "seats", "passes", "moves"),
    [("en", 2, 5, ["pass", "exchange"]), ("en", 1, 5, ["pass"]), ("es", 2, 3, ["pass"])],
)
def test_the_view_warns_of_the_moves_that_would_stall_the_game(language, seats, passes, moves):
    game = Sitting(*"AE"[:seats], language=language)
    for _ in range(passes):
        assert game.view()["stallingMoves"] == []
        game.passes(1)
    assert game.view()["stallingMoves"] == moves
    game.passes(1)
    assert (game.outcome.reason, game.view()["stallingMoves"]) == ("stalled", [])


def test_a_score_starts_the_count_again():
    game = Sitting("BBDDFFG", "CATIIII")
    game.passes(5)
    game.play("8H CAT")
    game.passes(6)
    assert game.outcome.reason == "stalled"


def test_spanish_allows_twelve_scoreless_turns():
    game = Sitting("A", "E", language="es")
    for _ in range(3):
        game.passes(3)
        game.move("exchange", tiles=game.view(game.mover)["rack"])
    assert game.outcome.reason == "stalled"


@pytest.mark.parametrize(("racks", "winners"), [("AE", ()), ("AEZ", (0, 1)), ("AEI", ())])
def test_level_scores(racks, winners):
    game = Sitting(*racks)
    game.passes(3 * len(racks))
    assert game.outcome.winners == winners


def test_a_timeout_is_a_pass_but_no_turno():
    game = Sitting("A", "B")
    assert game.time_out() == []
    game.passes(1)
    assert game.move("pass")[0]["turno"] == 1


def test_the_others_play_on_when_one_leaves():
    game = Sitting("AA", "BB", "CC", "DD", bag="")
    game.resign(0)
    assert (game.mover, game.view()["bag"], game.view()["left"][0]) == (1, 2, True)
    assert refusal(game.resign, 0) == {"code": "left_game"}
    turn = GAME.turn(game.state)
    game.resign(2)
    assert GAME.turn(game.state) == turn
    game.passes(1)
    assert game.mover == 3
    game.resign(3)
    assert game.outcome == ((1,), "resigned")


def test_a_player_who_left_cannot_win():
    game = Sitting("CATIIII", "B", "D")
    game.play("8H CAT")
    game.resign(0)
    game.passes(6)
    assert (game.scores, game.outcome) == ([10, -3, -2], ((2,), "stalled"))


@pytest.mark.parametrize(
    ("over", "penalty"), [(0, 0), (1, 10), (MINUTE, 10), (MINUTE + 1, 20), (10 * MINUTE - 1, 100)]
)
def test_each_started_minute_of_overtime_costs_ten(over, penalty):
    game = Sitting("CAT", "D", bag="", clockSeconds=60)
    game.wait(MINUTE + over)
    assert game.view()["clocks"] == [-over, MINUTE]
    game.play("8H CAT")
    assert game.scores == [12 - penalty, -2]
    assert game.outcome.winners == ((0,) if penalty < 20 else (1,))


def test_ten_minutes_over_loses():
    game = Sitting("A", "B", clockSeconds=60)
    game.wait(MINUTE)
    game.time_out()
    assert (game.outcome, game.view()["clockRunning"]) == (None, 1), "the turn timer only passes"
    assert GAME.time_limit(game.state, False) == 11 * MINUTE
    game.wait(11 * MINUTE)
    game.time_out()
    assert game.outcome == ((0,), "overtime")


def test_without_a_clock_time_is_not_recorded():
    state = Sitting("A", "B").state
    assert (GAME.spend(state, 5), GAME.time_limit(state, False)) == ([], None)


def test_a_career_counts_standing_plays_of_games_with_opponents():
    complete = Sitting("RETAINS", "Q", bag="")
    complete.play("H8 RETAINS")
    resigned = Sitting("CATXIII", "Q", challenge="single")
    resigned.play("8H CAT")
    resigned.passes(1)
    resigned.play("8K X")
    resigned.move("challenge")
    resigned.resign(0)
    solo = Sitting("QUIZ", bag="")
    solo.play("8H QUIZ")
    games = [GAME.statistics(game.state, 0) for game in (complete, resigned, solo)]
    expected = {"meanScore": 76, "bestScore": 76, "meanPlay": 38, "bestPlay": 66, "bingos": 1}
    assert GAME.career(games) == expected
    assert GAME.career([]) == dict.fromkeys(expected) | {"bingos": 0}
