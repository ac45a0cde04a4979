import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tertulia.games.interface import Match
from tertulia.games.scrabble.gcg_lines import BadRecord
from tertulia.games.scrabble.gcg_reader import read_gcg
from tests.games.scrabble.random_games import random_game
from tests.games.scrabble.sitting import GAME, Sitting, refusal

SAMPLE = """#player1 inés Inés Peña
#player2 bo Bo
>inés: ACT?EIO 8H CAt +8 8
>bo: HEXIIII 9I EX +21 21
#note A bluff,
and a poor one.
>bo: HEXIIII -- -21 0
>inés: EIOQSUU -QU +0 8
>bo: HEXIIII I8 .X +17 17
>bo: HEIIIIN (challenge) +5 22
>inés: EIOSUUU - +0 8
>bo: HEIIIIN -4 +0 22
>inés: EIOSUUU (EIOSUUU) -7 1
>bo: (EIOSUUU) +7 29
>bo: (time) -10 19
"""


def gist(text):
    data = text if isinstance(text, bytes) else text.encode()
    record = GAME.open_record(data)
    moves = [
        (m["seat"], m["type"], m["score"], m["total"], m.get("tiles")) for m in record["moves"]
    ]
    return record["players"], moves, record["totals"], [m["play"] for m in record["mismatches"]]


def test_real_records_replay_with_one_wrong_score(outside_data):
    records = {f.name: read_gcg(f.read_bytes()) for f in (outside_data / "gcg").glob("*.gcg")}
    assert (len(records), sum(len(record.plays) for record in records.values())) == (115, 2545)
    wrong = [(n, m["recorded"], m["computed"]) for n, r in records.items() for m in r.mismatches]
    assert wrong == [("liwords_r20_peter.gcg", 115, 113)]
    assert records["magpie_success_six_pass.gcg"].totals == [-6, -16]
    assert records["macondo_name_iso8859-1.gcg"].players == ["césar", "hércules"]
    assert records["macondo_name_utf8_noheader.gcg"].players == ["césar", "doug"]


def test_every_kind_of_event():
    record = GAME.open_record(SAMPLE.encode())
    moves = record["moves"]
    kinds = "play play withdrawn exchange play bonus pass exchange rack out time"
    assert [move["type"] for move in moves] == kinds.split()
    assert (record["players"], record["totals"]) == (["Inés Peña", "Bo"], [1, 19])
    assert moves[0]["tiles"][2] == {"row": 7, "col": 9, "letter": "T", "blank": True}
    assert (moves[1]["note"], moves[1]["withdrawn"]) == ("A bluff,\nand a poor one.", True)
    assert (moves[3]["letters"], moves[7]["count"], moves[9]["rack"]) == (["Q", "U"], 4, [])
    assert record["mismatches"] == []


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("\n", "  \n\n  ").replace(" +", "\t +"),
        SAMPLE.encode("latin-1"),
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.replace(">inés", ">ine\u0301s"),
        SAMPLE.replace(">bo: ", ">Bo:"),
        "Club night, round 2\n#mystery pragma\n" + SAMPLE.rstrip(),
        SAMPLE.replace("8H", "8h").replace("I8", "i8").replace("HEXIIII", "hexiiii"),
        SAMPLE.replace(".X", "AX"),
        SAMPLE.replace(".X", "(A)X"),
        SAMPLE.replace("-7 1", "+-7 1"),
        SAMPLE.replace("+17 17", "+17 17 AX, and a comment +1"),
        SAMPLE.replace("and a poor", ">:( and a poor"),
        re.sub(r"(?m)^(>.*) \d+$", r"\1", SAMPLE),
        re.sub(r": [A-Z?]+ ", ": ", SAMPLE),
        re.sub(r": [A-Z?]{3}", ": ", SAMPLE),
    ],
    ids=range(17),
)
def test_files_as_people_save_them(saved):
    assert gist(saved) == gist(SAMPLE)


def test_players_need_not_be_declared():
    assert gist(SAMPLE.split("\n", 2)[2])[0] == ["inés", "bo"]
    assert gist(SAMPLE.split("\n", 1)[1])[0] == ["inés", "Bo"]


def test_a_record_keeps_its_own_sums():
    record = read_gcg(b">a: 8H CAT +12 12\n>b: 8H ...S +6 -60")
    assert (record.plays, record.totals) == ([10, 6], [12, -60])
    assert record.mismatches == [
        {"line": 1, "play": 0, "position": "8H", "word": "CAT", "recorded": 12, "computed": 10}
    ]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (">a: 8H [CH]O[rr]O +14", "es"),
        (">a: 8H AÑO +20", "es"),
        (">a: 8H QUE +14", "es"),
        (">a: 8H QUE +24", "en"),
        ("#tile-distribution Spanish\n>a: 8H OSO +6", "es"),
    ],
)
def test_the_tile_set_is_recognised(text, language):
    record = read_gcg(text.encode())
    assert (record.alphabet.language, record.mismatches) == (language, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (">b: DOG 8H DOG +5 5", "8H holds C"),
        (">b: DOG 9H .OG +5 5", "9H, which is empty"),
        (">b: DOG 1A DOG +5 5", "must touch"),
        (">b: DOG 8N DOG +5 5", "runs off the board"),
        (">b: DOG 16A DOG +5 5", "16A is not a square"),
        (">b: DOG 8K D*G +5 5", "no '*' tile"),
        (">b: DOG 9H dog +5 5", "Lower case means a blank"),
        (">b: DOG 9H DOGGEREL +5 5", "over 7 tiles"),
        (">b: DOGGEREL 9H DOG +5 5", "over 7 tiles"),
        (">b: DOG 8H CAT +5 5", "at least one tile"),
        (">b: DOG 9H DOG", "is not a move"),
        (">b: DOG -- -10 0", "not this player's"),
        (">c: DOG - +0 0", "c is not one of the players"),
        (">b DOG - +0 0", "begin with >nick:"),
        ("b: DOG - +0 0", "does not begin with >"),
        ("#player1 c", "holds one game"),
        ("#tile-distribution polish", "only English and Spanish"),
    ],
)
def test_a_broken_record_names_the_line_and_the_cause(line, cause):
    with pytest.raises(BadRecord, match=f"^Line 4: .*{re.escape(cause)}") as refused:
        read_gcg(f"#player1 a\n#player2 b\n>a: CAT 8H CAT +10 10\n{line}".encode())
    assert refused.value.details["line"] == 4


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a GCG record"),
        (b"\r" * 200_000, "not a GCG record"),
        (("a" + "\u0301\u0316" * 240_000).encode(), "not a GCG record"),
        (b"<html>Not found</html>", "not a GCG record"),
        (SAMPLE.encode("utf-16"), "Save it as UTF-8"),
        (b"#note " + b"x" * 10**6, "1 MB"),
        (b">a: - +0 0\n" * 1001, "1000 moves"),
        (b"#player1 a\n#player2 a", "Two players have the nickname"),
    ],
    ids=range(8),
)
def test_what_is_no_record(data, cause):
    with pytest.raises(BadRecord, match=cause):
        read_gcg(data)


@given(
    st.integers(0, len(SAMPLE)),
    st.integers(0, 5),
    st.text(max_size=4) | st.text("[]().-+?0ßÿ", max_size=3),
)
def test_a_damaged_record_opens_or_is_refused(start, length, damage):
    with suppress(BadRecord):
        record = GAME.open_record((SAMPLE[:start] + damage + SAMPLE[start + length :]).encode())
        assert len(record["totals"]) == len(record["players"])


def test_our_exports_read_back_the_same():
    names = ("Ana María", "ana: maría", "🎲", "x\n>y: 8H ZZ +9")
    as_recorded = {"timeout": "pass", "lostTurn": "pass"}

    def facts_of(entry):
        kind = as_recorded.get(entry.kind, entry.kind)
        rack, letters = sorted(entry.rack), sorted(entry.letters)
        return entry.seat, kind, entry.score, entry.total, rack, letters, entry.placement

    for seed in range(200, 260):
        *_, (table, facts, state) = random_game(seed)
        players = names[: len(table.owners)]
        record = read_gcg(GAME.export(Match(state.options, table, players, facts)).text.encode())
        assert [facts_of(step.entry) for step in record.steps] == [
            facts_of(entry) for entry in state.entries if entry.kind not in ("challenge", "left")
        ]
        assert record.players == [name.replace("\n", " ") for name in players]
        assert record.alphabet is state.alphabet
        assert (record.totals, record.mismatches) == (list(state.scores), [])


def test_an_export_waits_for_the_end():
    game = Sitting("[CH]O?OAAA", "EEEEEES", language="es", challenge="five")
    game.play("8H [CH]O[rr]O")
    game.move("challenge")
    game.play("H7 E.E")
    assert refusal(game.export, "Ana", "Luis") == {"code": "not_finished"}
    game.resign(0)
    extension, text = game.export("Ana María", "Luis")
    assert extension == "gcg"
    assert re.sub(r"\S+ \(chall", "RACK (chall", text).splitlines() == [
        "#character-encoding UTF-8",
        "#player1 Ana_María Ana María",
        "#player2 Luis Luis",
        "#tile-distribution spanish",
        ">Ana_María: AAA[CH]OO? 8H [CH]O[rr]O +14 14",
        "#note Luis challenged CHORRO.",
        ">Ana_María: RACK (challenge) +5 19",
        ">Luis: EEEEEES H7 E.E +7 7",
        "#note Ana_María left the game (resigned).",
    ]
