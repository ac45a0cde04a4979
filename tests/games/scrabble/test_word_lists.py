import pytest
from hypothesis import given
from hypothesis import strategies as st

from tertulia.games.scrabble import words
from tertulia.games.scrabble.game import Scrabble
from tertulia.games.scrabble.inputs import Options
from tertulia.games.scrabble.shelf import common_english, shipped
from tertulia.games.scrabble.tiles import ENGLISH, SPANISH, spell
from tertulia.games.scrabble.words import WordList, read_word_file
from tests.games.scrabble.sitting import Sitting, refusal

CLUB = Options.model_validate({"wordList": "club"})
WORDS = st.text("ABÑÇ", min_size=2, max_size=4)


def test_the_shipped_lists():
    english, common = shipped("en"), common_english()
    assert (len(english), len(common), len(shipped("es"))) == (270_030, 40_138, 636_598)
    assert all(word in english for word in ["PAWN", "HELL", "KNOB", "ESCORT", "OK", "EW", "ZEN"])
    assert not any(word in english for word in ["CS", "MS", "LONDON"])
    assert "QI" not in common and all(word in english for word in common)


@given(st.sets(WORDS), WORDS)
def test_a_list_holds_its_words_and_no_other(held, other):
    packed = WordList.of(held)
    assert (set(packed), len(packed)) == (held, len(held))
    assert all(word in packed for word in held)
    assert (other in packed) == (other in held)


@pytest.mark.parametrize(
    "text",
    [
        "CAMION\nCHORRO\nÑU\n",
        "CAMION [m]\n[CH]O[RR]O\nÑU (m.)\n",
        "\ufeffcamión\r\nChorro\r\n\r\nñu",
        "# Mi lista\n  camio\u0301n  \rchorro\rn\u0303u\rCAMION\r",
        "camión vehículo grande\nchorro\tde agua\nñu: un antílope\n",
        '"camión","vehículo"\nchorro;de agua\nñu,antílope\n',
    ],
)
def test_a_text_file_as_people_save_it(tmp_path, text):
    (tmp_path / "list").write_bytes(text.encode())
    found, skipped = read_word_file(tmp_path / "list", SPANISH)
    assert (sorted(map(spell, found)), skipped) == (["CAMION", "CHORRO", "ÑU"], [])


def test_lines_without_a_playable_word_are_reported(tmp_path):
    unplayable = ["a", "x-ray", "don't", "mp3", "etc.", "colo(u)r", "a" * 16, "þorn"]
    (tmp_path / "list").write_text("\n".join(["piñata", *unplayable]), "utf-8")
    found, skipped = read_word_file(tmp_path / "list", ENGLISH)
    assert (list(found), skipped) == (["PINATA"], unplayable)


@pytest.mark.parametrize("data", [b"", b"1\n2\n", "ñu".encode("latin-1"), "ñu".encode("utf-16")])
def test_a_file_that_is_no_list_is_refused(tmp_path, data):
    (tmp_path / "list").write_bytes(data)
    assert refusal(read_word_file, tmp_path / "list", SPANISH) == {"code": "bad_word_list"}


@pytest.mark.parametrize("limit", ["MAX_TEXT_BYTES", "MAX_LETTERS"])
def test_a_list_past_the_limits_is_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(words, limit, 5)
    (tmp_path / "list").write_text("cat\ndog")
    assert refusal(read_word_file, tmp_path / "list", ENGLISH) == {"code": "too_large"}


def test_a_running_server_sees_a_list_added_and_replaced(tmp_path):
    server, host = Scrabble(tmp_path), Scrabble(tmp_path).shelf
    assert refusal(server.check_table, CLUB, 2) == {"code": "word_list_missing", "name": "club"}
    game = Sitting("TCA", "B", game=server, wordList="club")
    for valid, invalid in (("CAT", "TCA"), ("TCA", "CAT")):
        host.add("en", "club", WordList.of([valid]))
        server.check_table(CLUB, 2)
        server.prepare(CLUB)()
        assert server.prepare(CLUB) is None
        assert [game.ask("word", word=word)["valid"] for word in (valid, invalid)] == [True, False]
    languages = server.describe()["languages"]
    assert [languages[code]["wordLists"] for code in ("en", "es")] == [
        ["standard", "club"],
        ["standard"],
    ]


@pytest.mark.parametrize("damaged", [False, True])
def test_a_game_opens_and_can_end_without_its_list(tmp_path, damaged):
    server = Scrabble(tmp_path)
    server.shelf.add("en", "club", WordList.of(["TCA", "TCAS"]))
    game = Sitting("TCA", "S", game=server, wordList="club")
    game.play("8H TCA")
    if damaged:
        path = server.shelf.path("en", "club")
        path.write_bytes(path.read_bytes()[:20])
    else:
        server.shelf.remove("en", "club")
    assert game.ask("word", word="tca")["valid"], "it is still in memory"

    game.game = restarted = Scrabble(tmp_path)
    if load := restarted.prepare(CLUB):
        load()
    assert refusal(game.play, "8K S") == {"code": "word_list_missing", "name": "club"}
    game.passes(6)
    assert "8H TCA +10" in game.export("a", "b").text


def test_a_name_cannot_leave_the_folder_or_hide_the_shipped_list(tmp_path):
    shelf = Scrabble(tmp_path).shelf
    for name in ("../x", "", "a\n", "standard"):
        assert refusal(shelf.add, "en", name, WordList.of(["AB"])) == {"code": "bad_word_list"}
    assert refusal(shelf.remove, "en", "standard") == {"code": "bad_word_list"}
    assert list(tmp_path.iterdir()) == []


def test_words_can_be_found_by_their_stem_and_left_out():
    words = WordList.of(["AB", "CA", "CAB", "CAT", "CATS", "COT", "CAÑA", "DOG"])
    assert list(words.starting_with("CA")) == ["CA", "CAB", "CAT", "CATS", "CAÑA"]
    kept = words.without(["CAB", "DOG", "CAT", "CAT", "AB", "ZOO"])
    assert list(kept) == ["CA", "COT", "CATS", "CAÑA"]
