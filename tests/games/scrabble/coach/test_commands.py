"""`solve`, `review` and `selfplay` through the real command line."""

import json
from functools import partial

import pytest
from numba.core.caching import CacheImpl

from tertulia.games.scrabble.board import score_play
from tertulia.games.scrabble.coach.compiling import compiled
from tertulia.games.scrabble.notation import read_play
from tertulia.games.scrabble.tiles import ENGLISH
from tests.games.scrabble.coach.reference import reference_rows
from tests.harness.process import run_command

EMPTY = "/".join(["." * 15] * 15)


@pytest.fixture
def tertulia(tmp_path):
    return partial(run_command, tmp_path)


def answers(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_solve_lists_every_play_in_notation(tertulia, outside_data, unmerged_list):
    rows = reference_rows(outside_data)[::15]
    lines = "".join(f"{row['board']}\t{row['rack']}\n" for row in rows)
    run = tertulia("solve", "--words", unmerged_list, "--top", 0, "--json", lines=lines)
    for row, answer in zip(rows, answers(run), strict=True):
        board, plays = row["board"].replace("/", ""), answer["plays"]
        assert (len(plays), plays[0]["score"]) == (int(row["plays"]), int(row["best_score"]))
        for play in plays:
            tiles = read_play(board, play["position"], play["word"], ENGLISH)
            assert score_play(board, tiles, ENGLISH).score == play["score"]


def test_solve_reads_untidy_lines_and_names_what_is_wrong(tertulia):
    faults = {
        EMPTY: "a board, a tab and a rack",
        f"{EMPTY[16:]}\tAT": "not 14",
        f".{EMPTY}\tAT": "Row 1 has 16 squares",
        f"?{EMPTY[1:]}\tAT": "lower case",
        f"{EMPTY}\tA1": "no '1' tile",
        f"{EMPTY}\tAEINRSTS": "up to seven",
        f"{EMPTY}\t???": "two blanks",
    }
    lines = [f"\ufeff{EMPTY}\tQUIZ", "", f" {EMPTY}  ziuq \t3", f"{EMPTY}\tVV", *faults]
    run = tertulia("solve", "--top", 1, "--json", lines="\r\n".join(lines))
    clean, untidy, stuck, *errors = answers(run)
    assert clean == untidy and [play["score"] for play in clean["plays"]] == [44]
    assert stuck == {"plays": []} and run.returncode == 1
    for number, (cause, answer) in enumerate(zip(faults.values(), errors, strict=True), 5):
        assert answer["error"].startswith(f"Line {number}: ") and cause in answer["error"]


def test_solve_in_spanish(tertulia):
    run = tertulia("solve", "--language", "es", "--top", 1, lines=f"{EMPTY}\t[ch]u[rr]o")
    assert run.stdout.split()[2:] == ["[CH]U[RR]O", "30"]


def test_review_adds_the_best_plays(tertulia, tmp_path):
    (file := tmp_path / "game.gcg").write_text(">a: AEINRST 8G AT +4 4")
    (answer,) = answers(tertulia("review", file, "--json"))
    assert [(turn["line"], turn["score"]) for turn in answer["best"]] == [(1, 66)]
    best = answer["best"][0]
    told = f"best: {best['position']} {best['word']} 66, better by {best['lost']}"
    assert told in tertulia("review", file).stdout


def test_selfplay(tertulia):
    (answer,) = answers(tertulia("selfplay", "scrabble", "--bots=hard,easy", "--games=4", "--json"))
    assert answer["wins"] == [4, 0] and answer["mean"][0] > 400 > answer["mean"][1]


def test_code_still_compiles_where_no_cache_can_be_written(monkeypatch):
    monkeypatch.setattr(CacheImpl, "_locator_classes", [])
    assert compiled(lambda number: number + 1)(1) == 2
