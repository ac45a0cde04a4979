from random import Random

import numpy as np
import pytest

from tertulia.games.scrabble import rules
from tertulia.games.scrabble.board import EMPTY_BOARD
from tertulia.games.scrabble.coach import bots
from tertulia.games.scrabble.coach.generator import Generator, leave_of
from tertulia.games.scrabble.coach.kernels import POINT, SUBSETS
from tertulia.games.scrabble.inputs import Options
from tertulia.games.scrabble.tiles import ENGLISH, SPANISH, from_rack, without
from tertulia.games.scrabble.words import WordList, read_word_file, read_words
from tests.games.scrabble.coach.plain_search import all_plays, build_trie
from tests.games.scrabble.coach.reference import reference_rows
from tests.games.scrabble.sitting import GAME


def states_of_a_game(players, seed):
    rng = Random(seed)
    start = bots.deal(Options(language=players.alphabet.language), 0, rng)
    return [start, *bots.play_on(players, ("hard", "easy"), start, rng)][:-1]


def scores_by_tiles(choices):
    return {frozenset(choice.tiles.items()): choice.score for choice in choices}


def test_reproduces_the_reference_positions(outside_data, unmerged_list):
    generator = Generator(read_word_file(unmerged_list, ENGLISH).words, ENGLISH)
    rows = reference_rows(outside_data)
    assert len(rows) == 300
    for row in rows:
        board = row["board"].replace("/", "")
        scores = [play.score for play in generator.legal(board, row["rack"])]
        assert (len(scores), sum(scores)) == (int(row["plays"]), int(row["score_sum"]))
        assert generator.best(board, row["rack"], 1)[0].score == int(row["best_score"])
        assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_rules_accept_every_play_at_the_same_score(coach, language):
    players, rng, checked = coach.players(language), Random(0), 0
    for state in states_of_a_game(players, 5):
        rack = state.racks[state.mover]
        for choice in players.generator.legal(state.board, rack):
            move = GAME.moves.validate_python(bots.as_move(choice, rack))
            play = rules.examine(state, state.mover, move.tiles)
            assert rules.invalid_words(state, play.spelled_words, lambda: players.words) == []
            assert play.score == choice.score
            assert sorted(choice.leave) == sorted(without(rack, from_rack(choice.tiles.values())))
            if checked % 50 == 0:
                assert GAME.decide(state, state.mover, move, rng)[0]["score"] == choice.score
            checked += 1
    assert checked > 10_000


@pytest.mark.parametrize("language", ["en", "es"])
def test_finds_what_a_plain_search_finds_in_any_list(coach, language):
    """Most words on these boards are not in the list, as after an unchallenged phony."""
    players, rng = coach.players(language), Random(1)
    words = [word for word in players.words if rng.random() < (0.6 if len(word) < 5 else 0.1)]
    generator, trie = Generator(WordList.of(words), players.alphabet), build_trie(words)
    for turn, state in enumerate(states_of_a_game(players, 2)):
        blanks = (0, 1, 0, 2, 0)[turn % 5]
        letters = players.alphabet.full_bag.replace("?", "")
        rack = "?" * blanks + "".join(rng.sample(letters, rng.choice([2, 7, 7]) - blanks))
        found = generator.legal(state.board, rack)
        assert scores_by_tiles(found) == all_plays(trie, players.alphabet, state.board, rack)
        assert len(found) == len(scores_by_tiles(found))


def test_pruning_loses_no_play_whatever_the_leaves_are_worth(coach):
    players, rng = coach.players("en"), np.random.default_rng(3)
    generator = players.generator
    for state in states_of_a_game(players, 3)[1:]:
        rack = generator.numbers.sort(state.racks[state.mover])
        worths = {leave_of(rack, used): int(rng.integers(-40, 40)) for used in range(SUBSETS)}
        kept = np.array([POINT * worths[leave_of(rack, used)] for used in range(SUBSETS)])
        every = [play.score + worths[play.leave] for play in generator.legal(state.board, rack)]
        best = generator.best(state.board, rack, 7, kept)
        assert [play.worth for play in best] == sorted(every, reverse=True)[:7]


def test_a_digraph_takes_its_own_tile_or_a_blank():
    generator = Generator(read_words(["chao"], SPANISH).words, SPANISH)
    assert generator.legal(EMPTY_BOARD, "CHAO") == []
    assert {play.score for play in generator.legal(EMPTY_BOARD, SPANISH.encode("CHAO"))} == {14}
    assert {play.score for play in generator.legal(EMPTY_BOARD, "?AO")} == {4}


def test_a_word_may_fill_a_whole_line():
    generator = Generator(WordList.of(["OXYPHENBUTAZONE"]), ENGLISH)
    board = ".XY.HEN.UT..O..".ljust(225, ".")
    (play,) = generator.legal(board, "OPBAZNE")
    assert play.score == (41 + 3 + 10) * 27 + 50
