from contextlib import suppress
from random import Random

import numpy as np
import pytest

from tertulia.games.coach import Sight
from tertulia.games.interface import IllegalMove
from tertulia.games.scrabble.board import lay
from tertulia.games.scrabble.coach import bots
from tertulia.games.scrabble.coach.endgame import Endgame
from tertulia.games.scrabble.coach.manners import inoffensive
from tertulia.games.scrabble.game import LEVELS, Scrabble
from tertulia.games.scrabble.inputs import Options
from tertulia.games.scrabble.shelf import common_english, shipped
from tertulia.games.scrabble.tiles import ENGLISH, SPANISH
from tertulia.games.scrabble.words import WordList
from tests.games.scrabble import kit
from tests.games.scrabble.sitting import GAME, Sitting, refusal


def sight_of(sitting, seat):
    history = [result for fact in sitting.facts if (result := sitting.game.result(fact, seat))]
    options = sitting.state.options.model_dump(by_alias=True)
    return Sight(options, seat, sitting.view(seat), history)


def bot_move(sitting, level, seed=0):
    return sitting.game.coach().move(sight_of(sitting, sitting.mover), level, Random(seed))


def dealt(seats, seed, game=GAME, **options):
    sitting = Sitting(*[""] * seats, game=game, **options)
    sitting.rng = Random(seed)
    sitting.apply(game.opening(sitting.state, sitting.rng))
    return sitting


def make(sitting, move):
    sitting.move(move["type"], **{key: value for key, value in move.items() if key != "type"})


def finish(sitting, levels):
    for turn in range(400):
        if sitting.outcome:
            return sitting
        make(sitting, bot_move(sitting, levels[sitting.mover], turn))
    raise AssertionError("The game does not end")


@pytest.mark.parametrize("seed", range(24))
def test_bots_move_legally_at_any_table_against_an_erratic_player(seed):
    rng = Random(seed)
    options, seats = kit.setup(rng)
    sitting = dealt(seats, seed, **options)
    levels = [rng.choice(LEVELS) for _ in range(seats)]
    while not sitting.outcome:
        seat = sitting.mover
        if seat == 1 and seats > 2 and rng.random() < 0.1:
            sitting.resign(seat)
        elif seat == 1:
            with suppress(IllegalMove):
                make(sitting, kit.move(GAME, sitting.state, seat, rng))
        else:
            make(sitting, bot_move(sitting, levels[seat], rng.random()))
    of_bots = [entry for entry in sitting.state.entries if entry.seat != 1]
    assert any(entry.kind == "play" for entry in of_bots)
    assert not any(entry.withdrawn for entry in of_bots if entry.kind == "play")
    assert all(entry.withdrawn for entry in of_bots if entry.kind == "challenge")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [1, 2])
def test_bots_keep_to_a_hosts_list_and_finish_when_it_allows_little(tmp_path, level, seats):
    game, words = Scrabble(tmp_path), ["AT", "TA", "EAT", "TEA", "QI"]
    game.shelf.add("en", "tiny", WordList.of(words))
    sitting = finish(dealt(seats, 1, game, wordList="tiny"), [level] * seats)
    assert sitting.outcome.reason == "stalled"
    assert {word for entry in sitting.state.entries for word in entry.words} <= set(words)


def test_a_bot_follows_a_replaced_list_and_passes_without_one(tmp_path):
    game = Scrabble(tmp_path)
    sitting = Sitting("CATDOGS", "EEEEIII", game=game, wordList="club")
    assert bot_move(sitting, "greedy") == {"type": "pass"}
    for word in "CAT", "DOG":
        game.shelf.add("en", "club", WordList.of([word]))
        assert "".join(tile["letter"] for tile in bot_move(sitting, "greedy")["tiles"]) == word


def test_hard_challenges_a_phony_and_accepts_a_valid_last_play():
    sitting = Sitting("CATDOGS", "EEEEIII", challenge="double")
    sitting.play("8G TACD")
    assert bot_move(sitting, "hard") == {"type": "challenge"}
    assert {bot_move(sitting, "easy", n)["type"] == "challenge" for n in range(12)} == {True, False}
    for word, answer in ("CAT", "pass"), ("TCA", "challenge"):
        sitting = Sitting("CAT", "EEEEIII", bag="", challenge="five")
        sitting.play(f"8G {word}")
        assert bot_move(sitting, "hard") == {"type": answer}


def test_hard_exchanges_a_bad_rack_that_greedy_plays():
    sitting = Sitting("UUUVVIW", "AEINRST", board=["8G CAT"])
    assert bot_move(sitting, "hard")["type"] == "exchange"
    assert bot_move(sitting, "greedy")["type"] == "play"


def test_hard_plays_rather_than_let_the_game_stall():
    sitting = Sitting("UUUVVIW", "AEINRST", board=["8G CAT"])
    sitting.passes(4)
    assert bot_move(sitting, "hard")["type"] == "play"


def test_hard_saves_a_blank_that_greedy_spends():
    sitting = Sitting("?HWFOBK", "AEINRST", board=["8G CAT"])
    assert any(tile["blank"] for tile in bot_move(sitting, "greedy")["tiles"])
    assert not any(tile["blank"] for tile in bot_move(sitting, "hard")["tiles"])


def test_a_leave_is_worth_more_when_the_unseen_tiles_suit_it(coach):
    strategy = coach.players("en").strategy

    def worth(gone):
        position = bots.position_in(Sitting("QZJXKVW", "A").view(0), 0)
        return strategy.weigh(position._replace(board=gone.ljust(225, ".")), {}, 0, "Q").worth

    assert worth("OOOO") > worth("UUUU") + 1


def best_result(generator, board, rack, other, passed=False):
    """Every line to the end of the game, with no pruning. Only a stuck player passes."""
    results = [
        play.score - best_result(generator, lay(board, play.tiles), other, play.leave)
        if play.leave
        else play.score + 2 * ENGLISH.value(other)
        for play in generator.legal(board, rack)
    ]
    if results:
        return max(results)
    if passed:
        return ENGLISH.value(other) - ENGLISH.value(rack)
    return -best_result(generator, board, other, rack, True)


@pytest.mark.parametrize("seed", range(4))
def test_a_wide_endgame_search_is_exact(coach, seed):
    players, rng = coach.players("en"), Random(seed)
    *_, end = bots.play_on(players, ("easy", "easy"), bots.deal(Options(), 0, rng), rng)
    rack, other = (rng.choice("UIY") + rng.choice("CVQJKGB") for _ in range(2))
    endgame = Endgame(players.generator, [200] * 8)
    plays = players.generator.legal(end.board, rack)
    found = max(endgame.worth(end.board, play, other) for play in plays)
    assert found == best_result(players.generator, end.board, rack, other)
    assert endgame.rank(end.board, rack, other, 1)[0].worth >= found - 1e-9


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(("level", "mean"), [("easy", 250), ("medium", 340)])
def test_gentle_levels_score_as_promised(coach, language, level, mean):
    bouts = bots.bouts(coach.players(language), [level, level], 40, Random(1))
    assert np.mean([bout.totals for bout in bouts]) == pytest.approx(mean, abs=20)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_gentle_levels_keep_to_common_english(level):
    sitting = finish(dealt(2, 1), [level, level])
    assert all(word in common_english() for e in sitting.state.entries for word in e.words)


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize(("language", "word"), [("en", "TIT"), ("es", "PUTA")])
def test_gentle_levels_play_no_coarse_word(level, language, word):
    sitting = Sitting(word, "EEEEIII", language=language)
    moves = [bot_move(sitting, level, seed) for seed in range(20)]
    plays = [move["tiles"] for move in moves if move["type"] == "play"]
    assert plays
    assert word not in ["".join(tile["letter"] for tile in tiles) for tiles in plays]


@pytest.mark.parametrize(
    ("language", "rack", "board", "word"),
    [
        ("en", "WOGSIII", [], "WOGS"),
        ("en", "SSSSSSS", ["8G YID"], "YIDS"),
        ("es", "SUDACAS", [], "SUDACAS"),
        ("es", "ÑOCOIII", [], "COÑO"),
    ],
)
def test_a_slur_is_legal_but_only_greedy_may_choose_it(coach, language, rack, board, word):
    sitting = Sitting(rack, "EEEEIII", board=board, language=language)
    every = coach.players(language, unabridged=True).generator.legal(sitting.state.board, rack)

    def forms_it(move):
        return (
            move["type"] == "play" and word in sitting.ask("preview", tiles=move["tiles"])["words"]
        )

    slur, *_ = filter(forms_it, (bots.as_move(choice, rack) for choice in every))
    assert sitting.ask("preview", tiles=slur["tiles"])["invalid"] == []
    assert not coach.players(language).challenges("hard", [word], Random(0))
    top = sitting.ask("preview", tiles=bot_move(sitting, "greedy")["tiles"])["score"]
    assert top == max(choice.score for choice in every)
    offered = [bot_move(sitting, level) for level in LEVELS if level != "greedy"]
    offered += coach.advise(sight_of(sitting, 0), {"count": 20}, [])["best"]
    if not board:
        verdict = coach.review_record(f">a: {rack} - +0 0".encode())["moves"][0]["review"]
        offered += [*verdict["best"], verdict["top"]]
    assert not any(map(forms_it, offered))


@pytest.mark.parametrize(
    ("alphabet", "innocent"),
    [
        (ENGLISH, "SPICES SPIKE SHITAKE JEWEL SQUAWK HONK ABBOT COOL DARKEST GYPSUM NIGHT"),
        (SPANISH, "COÑAC PUTATIVO FOLLAJE BOLLERIA SUDACION CHICO MARISCO"),
    ],
)
def test_words_that_only_resemble_slurs_stay(alphabet, innocent):
    words = shipped(alphabet.language)
    kept = inoffensive(words, alphabet)
    assert all(word in kept for word in alphabet.encode(innocent).split())
    assert 0 < len(words) - len(kept) < len(words) / 1000


def test_hard_beats_greedy_and_a_seed_repeats_its_games(coach):
    bouts = list(coach.selfplay(("hard", "greedy"), 120, Random(2)))
    assert sum(bout.winner == 0 for bout in bouts) > 0.57 * len(bouts)
    assert np.mean([bout.totals[0] for bout in bouts]) > 440
    assert list(coach.selfplay(("hard", "greedy"), 3, Random(2))) == bouts[:3]


def test_a_hint_lists_moves_that_the_seat_can_make(coach):
    sitting = Sitting("AEINRST", "EEEEIII", board=["8G CAT"])
    best = coach.advise(sight_of(sitting, 0), {"count": 3}, [])["best"]
    assert [choice["bingo"] for choice in best] == [True] * 3
    assert sitting.move("play", tiles=best[0]["tiles"])[0]["score"] == best[0]["score"]


def test_a_hint_names_each_word_once(coach):
    best = coach.advise(sight_of(Sitting("QUIZEEE", "AEINRST"), 0), {}, [])["best"]
    assert best[0]["spelled"] == "QUIZ"
    assert len({choice.get("spelled") for choice in best}) == len(best) == 5


def test_levels_are_named_in_any_case():
    assert [GAME.bot_level(level) for level in (None, " Hard ")] == ["medium", "hard"]
    assert refusal(GAME.bot_level, 7) == {"code": "bad_level"}
