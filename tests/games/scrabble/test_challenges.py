import pytest

from tests.games.scrabble.sitting import GAME, Sitting, refusal

MODES = ["single", "double", "five", "ten"]


def after(play, mode, seats=2, **arrangement):
    """Seat 0 has just played beside CAT. At 9I, HE and HO are good, and EX makes the bad TX."""
    racks = ["HEXOIII", "BBDDFFG", "LLLLNNN", "RRRRUUU"][:seats]
    game = Sitting(*racks, board=["8H CAT"], challenge=mode, **arrangement)
    game.play(play)
    return game


def gone_out(mode, seats=2, rack="HE", **options):
    game = Sitting(
        *[rack, "BQ", "D", "K"][:seats], bag="", board=["8H CAT"], challenge=mode, **options
    )
    game.play(f"9I {rack}")
    return game


@pytest.mark.parametrize("mode", MODES)
def test_one_bad_word_takes_the_play_back(mode):
    game = after("9I EX", mode)
    assert game.view()["moves"][0]["words"] == ["EX", "AE", "TX"]
    assert [game.view(seat)["canChallenge"] for seat in (0, 1, None)] == [False, True, False]
    assert game.move("challenge") == []
    view = game.view(0)
    assert (view["rack"], view["bag"], view["scores"]) == (list("HEXOIII"), 83, [0, 0])
    assert (view["board"][8], view["lastPlay"], game.mover) == ([None] * 15, None, 1)
    play, challenge, withdrawn = view["moves"]
    assert play["withdrawn"] and challenge["upheld"] and withdrawn["score"] == -play["score"]


@pytest.mark.parametrize("mode", MODES)
def test_nothing_tells_a_bad_play_from_a_good_one_until_the_end(mode):
    game = Sitting("TCAIIII", "BBDDFFG", challenge=mode)
    assert game.ask("preview", tiles=game.tiles("8H TCA"))["invalid"] is None
    for viewer in (0, 1, None):
        assert refusal(game.ask, "word", viewer, word="cat") == {"code": "no_checking"}
    game.play("8H TCA")
    game.move("pass")
    assert refusal(game.move, "challenge", seat=1) == {"code": "nothing_to_challenge"}
    assert game.scores == [10, 0]
    game.resign(1)
    assert game.ask("word", word="tca")["valid"] is False


@pytest.mark.parametrize(
    ("mode", "bonus", "mover"),
    [("single", 0, 1), ("double", 0, 0), ("five", 15, 1), ("ten", 30, 1)],
)
def test_a_failed_challenge(mode, bonus, mover):
    game = after("9I HE", mode)
    turn = GAME.turn(game.state)
    assert game.move("challenge") == []
    assert (game.scores, game.mover) == ([20 + bonus, 0], mover)
    assert (GAME.turn(game.state) == turn) == (mover == 1)
    assert refusal(game.move, "challenge", seat=1) == {"code": "nothing_to_challenge"}


def test_only_the_words_named_are_judged_and_paid_for():
    game = after("9I EX", "five")
    [score, _] = game.scores
    assert refusal(game.move, "challenge", words=["cat"]) == {
        "code": "word_not_played",
        "word": "CAT",
    }
    game.move("challenge", words=["ex", " AE", "EX"])
    assert game.scores == [score + 10, 0]


def test_who_may_not_challenge():
    assert refusal(after("9I HE", "void").move, "challenge") == {"code": "no_challenges"}
    game = after("9I HE", "single", seats=3)
    assert refusal(game.move, "challenge", seat=0) == {"code": "own_play"}
    game.resign(2)
    assert refusal(game.move, "challenge", seat=2) == {"code": "left_game"}


@pytest.mark.parametrize(
    "move", [Sitting.time_out, lambda game: game.move("exchange", tiles=["B"])]
)
def test_the_next_move_closes_the_window(move):
    game = after("9I EX", "single", seats=3)
    move(game)
    assert refusal(game.move, "challenge", seat=2) == {"code": "nothing_to_challenge"}


def test_a_challenger_out_of_turn_loses_their_next_turn():
    game = after("9I HO", "double", seats=3)
    game.move("challenge", seat=2)
    assert (game.mover, game.view()["lostTurns"]) == (1, [0, 0, 1])
    game.play("8K B")
    assert (game.mover, game.view()["lostTurns"]) == (0, [0, 0, 0])
    game.move("challenge")
    assert (game.mover, game.view()["board"][7][10]) == (0, None)


@pytest.mark.parametrize("accept", [Sitting.time_out, lambda game: game.move("pass")])
def test_the_last_play_waits_to_be_accepted(accept):
    game = gone_out("double", rack="EX", clockSeconds=600)
    [score, _] = game.scores
    assert (game.outcome, game.view()["goingOut"], game.view()["clockRunning"]) == (
        None,
        True,
        None,
    )
    assert (GAME.time_limit(game.state, False), GAME.time_limit(game.state, True)) == (60_000, None)
    assert refusal(game.play, "8K B") == {"code": "going_out"}
    accept(game)
    assert (game.outcome, game.scores) == (((0,), "out"), [score + 13, -13])


def test_the_game_goes_on_if_the_last_play_comes_off():
    game = gone_out("five", rack="EX")
    game.move("challenge")
    assert (game.outcome, game.view(0)["rack"], game.mover) == (None, ["E", "X"], 1)


@pytest.mark.parametrize("challenger", [1, 2, 3])
@pytest.mark.parametrize(("mode", "bonus"), [("single", 0), ("double", 0), ("five", 15)])
def test_a_failed_challenge_of_the_last_play_settles_all_racks(mode, bonus, challenger):
    game = gone_out(mode, seats=4)
    game.move("challenge", seat=challenger)
    assert (game.outcome, game.scores) == (((0,), "out"), [20 + bonus + 20, -13, -2, -5])


def test_a_pending_lost_turn_neither_accepts_the_last_play_nor_delays_the_end():
    game = Sitting("HEQ", "S", "D", "K", bag="", board=["8H CAT"], challenge="double")
    game.play("9I HE")
    game.move("challenge", seat=2)
    assert game.outcome is None, "everyone still holds tiles"
    game.play("8K S")
    assert (game.outcome, game.mover) == (None, 2)
    game.move("challenge")
    assert (game.outcome, game.scores) == (((1,), "out"), [10, 6 + 17, -2, -5])


def test_a_solo_game_waits_for_no_challenge():
    assert gone_out("double", seats=1).outcome == ((0,), "out")


def test_waiting_to_accept_the_last_play_is_no_step_toward_a_forfeit():
    assert GAME.turn(gone_out("double", rack="EX").state).optional
    assert not GAME.turn(Sitting("CAT", "QB").state).optional
