"""Placing, scoring, exchanging and asking."""

from collections import Counter

import pytest

from tertulia.games.scrabble.tiles import SPANISH, spell
from tests.games.scrabble.sitting import GAME, Sitting, refusal


def at(*tiles):
    return [{"row": row, "col": col, "letter": letter} for row, col, letter in tiles]


@pytest.mark.parametrize(
    ("board", "tiles", "expected"),
    [
        ([], [], {"code": "no_tiles"}),
        ([], at((7, 7, "A")), {"code": "too_short"}),
        ([], at((0, 0, "A"), (0, 1, "T")), {"code": "not_on_star"}),
        ([], at((7, 7, "A"), (8, 8, "T")), {"code": "not_in_line"}),
        ([], at((7, 14, "A"), (8, 0, "T")), {"code": "not_in_line"}),
        ([], at((7, 7, "A"), (7, 9, "T")), {"code": "gap", "row": 7, "col": 8}),
        ([], at((7, 7, "A"), (9, 7, "T")), {"code": "gap", "row": 8, "col": 7}),
        ([], at((7, 7, "A"), (7, 7, "T")), {"code": "square_taken", "row": 7, "col": 7}),
        ([], at((7, 14, "A"), (7, 15, "T")), {"code": "off_board"}),
        ([], at((-1, 7, "A")), {"code": "off_board"}),
        ([], at((7, 7, "A"), (7, 8, "A")), {"code": "not_on_rack", "letter": "A"}),
        ([], at((7, 7, "A"), (7, 8, "?")), {"code": "bad_letter", "letter": "?"}),
        ([], at((7, 7, "A"), (7, 8, "CH")), {"code": "bad_letter", "letter": "CH"}),
        ([], at((7, 7, "A"), (7, 8, "")), {"code": "bad_letter", "letter": ""}),
        ([], at((7, 7, "T"), (7, 8, "C")), {"code": "invalid_words", "words": ["TC"]}),
        (["8H DOG"], at((7, 7, "A")), {"code": "square_taken", "row": 7, "col": 7}),
        (["8H DOG"], at((0, 0, "A"), (0, 1, "T")), {"code": "not_connected"}),
        (["8H DOG"], at((8, 10, "A")), {"code": "not_connected"}),
        (
            ["8H DOG"],
            at((8, 8, "A"), (8, 9, "T")),
            {"code": "invalid_words", "words": ["OA", "GT"]},
        ),
        (["8H DOGGEREL"], at((8, 0, "A")), {"code": "not_connected"}),
    ],
)
def test_each_misplacement_has_its_own_refusal(board, tiles, expected):
    game = Sitting("CATS?EI", "BBDDFFG", board=board)
    assert refusal(game.move, "play", tiles=tiles) == expected
    if expected["code"] == "invalid_words":
        assert game.ask("preview", tiles=tiles)["invalid"] == expected["words"]
    else:
        assert refusal(game.ask, "preview", tiles=tiles) == expected


@pytest.mark.parametrize(
    ("board", "rack", "play", "words", "score"),
    [
        ([], "CAT", "8H CAT", ["CAT"], 10),
        ([], "QUITE", "8D QUITE", ["QUITE"], (20 + 4) * 2),
        ([], "?UITE", "8D qUITE", ["QUITE"], 4 * 2),
        ([], "RETAINS", "H8 RETAINS", ["RETAINS"], 8 * 2 + 50),
        # The star has been used, and a blank on the board stays worth nothing.
        (["8H cAT"], "S", "8H ...S", ["CATS"], 3),
        # The H is on a double letter in both of its words.
        (["8H CAT"], "HE", "9I HE", ["HE", "AH", "TE"], 9 + 9 + 2),
        # So is the S on a double word.
        (["5B CAT"], "SO", "E5 SO", ["SO", "CATS"], 4 + 12),
        (["H5 AN"], "RETINS", "5E RET.INS", ["RETAINS"], 7 * 2 * 2),
        (["E1 AN"], "RELTION", "1B REL.TION", ["RELATION"], 9 * 3 + 50),
        (["D1 AN"], "RELTION", "1A REL.TION", ["RELATION"], 8 * 3 * 3 + 50),
        (["8H CAT", "K6 AS"], "S", "8K S", ["CATS", "ASS"], 6 + 3),
        (["8H CAT"], "O", "J9 O", ["TO"], 2),
    ],
)
def test_scores(board, rack, play, words, score):
    game = Sitting(rack, "BBDDFFG", board=board)
    preview = game.ask("preview", tiles=game.tiles(play))
    result = game.play(play)
    assert (result["words"], result["score"]) == (words, score)
    assert (preview["words"], preview["score"], preview["invalid"]) == (words, score, [])
    assert sum(preview["wordScores"]) + 50 * preview["bingo"] == score
    assert game.scores == [score, 0]


def test_the_board_and_the_tiles_are_the_standard_ones():
    about = GAME.describe()
    premiums = about["premiums"]
    assert Counter(p for row in premiums for p in row if p) == {
        "TW": 8,
        "DW": 17,
        "TL": 12,
        "DL": 24,
    }
    assert premiums == [list(column) for column in zip(*premiums, strict=True)] == premiums[::-1]
    for language, points in (("en", 187), ("es", 192)):
        tiles = about["languages"][language]["tiles"]
        assert sum(tile["count"] for tile in tiles) == 100
        assert sum(tile["count"] * tile["value"] for tile in tiles) == points
    by_value = {}
    for code, count in SPANISH.counts.items():
        by_value.setdefault(SPANISH.values[code], []).append(f"{spell(code)}{count}")
    assert {value: " ".join(tiles) for value, tiles in by_value.items()} == {
        0: "?2",
        1: "A12 E12 I6 L4 N5 O9 R5 S6 T4 U5",
        2: "D5 G2",
        3: "B2 C4 M2 P2",
        4: "F1 H2 V1 Y1",
        5: "CH1 Q1",
        8: "J1 LL1 Ñ1 RR1 X1",
        10: "Z1",
    }


def test_a_play_refills_the_rack_and_shows_on_the_board():
    game = Sitting("CAT?EIO", "BBDDFFG", bag="ZZZZZ")
    tiles = [*at((7, 7, "c"), (7, 8, " á ")), {"row": 7, "col": 9, "letter": "b", "blank": True}]
    [result] = game.move("play", tiles=tiles[::-1])
    assert (result["jugadorId"], result["turno"], result["position"]) == (0, 1, "8H")
    view = game.view(0)
    assert view["board"][7][6:10] == [None] + [
        {"letter": letter, "blank": letter == "B"} for letter in "CAB"
    ]
    assert (view["rack"], view["bag"], view["lastPlay"]) == (list("TEIOZZZ"), 2, 0)
    assert view["moves"][0]["words"] == ["CAB"]
    assert +Counter(view["unseen"]) == Counter("BBDDFFGZZ")
    assert (game.view()["rack"], sum(game.view()["unseen"].values())) == (None, 16)
    assert refusal(game.move, "pass", seat=0) == {"code": "not_your_turn"}


def test_a_preview_and_a_word_check_work_out_of_turn():
    game = Sitting("CATSEIO", "DOGBBFF")
    assert game.ask("preview", viewer=1, tiles=game.tiles("8H DOG"))["score"] == 10
    assert game.ask("word", viewer=1, word=" pawn ") == {"word": "PAWN", "valid": True}
    for word in ("", "a", "zzq", "犬犬", "cat s", "a" * 16):
        assert game.ask("word", word=word)["valid"] is False


def test_spanish_digraphs_are_single_tiles():
    game = Sitting("[CH]O[RR]OCH?", "AAAAEEE", language="es")
    assert refusal(game.play, "8H OCHO") == {"code": "split_digraph", "letter": "CH"}
    assert refusal(game.play, "8H OcHO") == {"code": "split_digraph", "letter": "CH"}
    [result] = game.move("play", tiles=at((7, 7, "ch"), (7, 8, "ó"), (7, 9, "Rr"), (7, 10, "o")))
    assert (result["words"], result["score"]) == (["CHORRO"], 30)
    assert game.view()["board"][7][9] == {"letter": "RR", "blank": False}


def test_a_spanish_blank_may_be_a_digraph_but_not_k_or_w():
    game = Sitting("CA?E", "AAAAEEE", language="es", challenge="single")
    for letter in "KWÞ":
        tiles = [*at((7, 7, "A")), {"row": 7, "col": 8, "letter": letter, "blank": True}]
        assert refusal(game.move, "play", tiles=tiles) == {"code": "bad_letter", "letter": letter}
    result = game.play("8H CA[ll]E")
    assert (result["words"], result["score"]) == (["CALLE"], 10)


def test_accents_are_ignored_but_enye_is_a_letter():
    game = Sitting("A", "E", language="es")
    assert game.ask("word", word="pingüino") == {"word": "PINGUINO", "valid": True}
    assert game.ask("word", word="sen\u0303ál") == {"word": "SEÑAL", "valid": True}
    assert game.ask("word", word="senal")["valid"] is False


def test_an_exchange_draws_first_and_tells_others_only_how_many():
    game = Sitting("QQQ?AAA", "BBDDFFG", bag="EEEEEEE")
    [public] = game.move("exchange", tiles=["q", "Q", "?"])
    assert game.view(0)["rack"] == list("QAAAEEE")
    assert sorted(game.state.bag) == sorted("EEEEQQ?")
    assert public == {"jugadorId": 0, "turno": 1, "type": "exchange"} | {
        "score": 0,
        "words": [],
        "count": 3,
    }
    assert GAME.result(game.facts[-1], 1) == public
    assert GAME.result(game.facts[-1], 0)["tiles"] == ["Q", "Q", "?"]
    assert game.mover == 1


@pytest.mark.parametrize(
    ("language", "bag", "most"),
    [("en", 7, 7), ("en", 6, 0), ("es", 2, 2), ("es", 1, 1), ("es", 0, 0)],
)
def test_an_exchange_needs_enough_in_the_bag(language, bag, most):
    game = Sitting("AAAAAAA", "EEEEEEE", bag="O" * bag, language=language)
    assert game.view()["maxExchange"] == most
    assert refusal(game.move, "exchange", tiles=[])["code"] == "no_tiles"
    assert refusal(game.move, "exchange", tiles=["E"])["code"] == "not_on_rack"
    if most < 7:
        assert refusal(game.move, "exchange", tiles=["A"] * (most + 1))["code"] == "bag_too_small"
    if most:
        game.move("exchange", tiles=["A"] * most)
        assert game.view(0)["rack"].count("O") == most


def test_a_solo_exchange_is_not_a_turn():
    game = Sitting("CATQQQQ")
    turn = GAME.turn(game.state)
    for _ in range(20):
        game.move("exchange", tiles=game.view(0)["rack"][-1:])
    assert (GAME.turn(game.state), game.outcome, game.view()["moves"]) == (turn, None, [])
    assert game.play("8H CAT")["turno"] == 1


def test_only_a_solo_game_can_be_reset():
    assert refusal(Sitting("A", "B").move, "reset") == {"code": "solo_only"}
    game = Sitting("CATQQQQ", clockSeconds=60)
    game.wait(5000)
    results = [game.play("8H CAT"), *game.move("exchange", tiles=["Q"]), *game.move("pass")]
    turn = GAME.turn(game.state)
    assert game.move("reset") == []
    view = game.view(0)
    assert sum(map(GAME.undone, game.facts)) == len(results)
    assert (view["scores"], view["bag"], len(view["rack"]), view["moves"]) == ([0], 93, 7, [])
    assert (view["board"][7][7], view["clocks"]) == (None, [60_000])
    assert GAME.turn(game.state) != turn
