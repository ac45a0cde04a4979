from random import Random

import pytest

from tertulia.games.interface import Match
from tertulia.games.scrabble.game import Scrabble
from tertulia.games.scrabble.gcg_reader import read_gcg
from tertulia.games.scrabble.words import WordList
from tests.games.scrabble import kit
from tests.games.scrabble.coach.test_bots import dealt, finish
from tests.games.scrabble.sitting import GAME


def review_of(sitting):
    names = tuple(f"P{seat}" for seat in sitting.table.owners)
    return GAME.coach().review(Match(sitting.state.options, sitting.table, names, sitting.facts))


def verdicts_of(coach, text):
    return [move["review"] for move in coach.review_record(text.encode())["moves"]]


@pytest.mark.parametrize("language", ["en", "es"])
def test_hard_gives_up_nothing_and_easy_a_lot(coach, language):
    sitting = finish(dealt(2, 4, language=language), ["hard", "easy"])
    review = review_of(sitting)
    hard, easy = review["summary"]
    assert hard["lostPerTurn"] < 0.5 and easy["lostPerTurn"] > 8
    assert sum(easy["grades"].values()) == easy["turns"] == sitting.state.turns_played[1]
    assert review["totals"] == sitting.scores
    for move in review["moves"]:
        if move["type"] == "play":
            verdict = move["review"]
            worths = [choice["worth"] for choice in verdict["best"]]
            assert worths == sorted(worths, reverse=True)
            assert verdict["played"]["tiles"] == move["tiles"]
            assert verdict["top"]["score"] >= move["score"]
    exported = coach.review_record(sitting.export("Ana", "Bo").text.encode())
    assert exported["summary"] == review["summary"]


@pytest.mark.parametrize("seed", range(8))
def test_any_game_can_be_reviewed(seed):
    options, seats = kit.setup(Random(seed))
    sitting = dealt(seats, seed, **options)
    sitting.time_out()
    if seats > 2:
        sitting.resign(0)
    review = review_of(finish(sitting, ["medium", "greedy", "easy", "hard"]))
    assert review["moves"][0]["review"]["played"]["type"] == "pass"
    assert all(move["review"]["best"] for move in review["moves"] if move["type"] == "play")
    assert len(review["summary"]) == seats


def test_a_missed_bingo_is_a_blunder(coach):
    review = coach.review_record(b">a: AEINRST 8G AT +4 4")
    verdict = review["moves"][0]["review"]
    assert (verdict["best"][0]["score"], verdict["best"][0]["bingo"]) == (66, True)
    assert verdict["played"]["leave"] == list("EINRS")
    assert verdict["grade"] == "blunder"
    assert review["summary"][0]["missedBingos"] == 1


def test_a_withdrawn_play_counts_as_a_pass(coach):
    phony, withdrawal = verdicts_of(coach, ">a: AEINRST 8B TSRNIEA +66 66\n>a: AEINRST -- -66 0")
    assert (phony["played"]["type"], phony["unlisted"], withdrawal) == ("pass", ["TSRNIEA"], None)


def test_what_a_record_leaves_out_is_not_judged(coach):
    text = ">a: 8G CAT +10 10\n>b: - +0 0\n>a: QVVWUUI -4 +0 10\n>b: ??? - +0 0"
    partial, no_rack, hidden_exchange, three_blanks = verdicts_of(coach, text)
    assert (partial["partial"], partial["lost"], partial["best"][0]["score"]) == (True, None, 10)
    assert no_rack is None and three_blanks is None
    assert (hidden_exchange["best"][0]["type"], hidden_exchange["lost"]) == ("exchange", None)


def test_an_endless_stall_is_not_searched(coach):
    verdicts = verdicts_of(coach, ">a: AEINR?? - +0 0\n>b: AEINRST - +0 0\n" * 400)
    assert sum(verdict is not None for verdict in verdicts) == 12


def test_a_record_is_judged_by_the_list_that_it_names(tmp_path):
    game, record = Scrabble(tmp_path), b"#lexicon CLUB\n>a: AEINRST 8G AT +4 4"
    assert game.coach().review_record(record)["wordList"] == "standard"
    game.shelf.add("en", "club", WordList.of(["AT"]))
    review = game.coach().review_record(record)
    assert (review["wordList"], review["moves"][0]["review"]["top"]["score"]) == ("club", 4)


def test_no_real_play_of_listed_words_outscores_the_top_play(coach, outside_data):
    compared = 0
    for path in sorted(outside_data.glob("gcg/*.gcg")):
        for move in coach.review_of(read_gcg(path.read_bytes()), unabridged=True)["moves"]:
            if move["type"] == "play" and move["review"] and not move["review"]["unlisted"]:
                assert move["review"]["top"]["score"] >= move["computed"], path.name
                compared += 1
    assert compared > 2000
