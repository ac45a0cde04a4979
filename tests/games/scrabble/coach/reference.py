"""The 300 positions that MAGPIE solved, and the word list that it used."""

import csv
from pathlib import Path

UNMERGED_LIST = Path(__file__).parents[4] / "tools/node_modules/word-list/words.txt"


def reference_rows(folder):
    with (folder / "scrabble_positions.tsv").open() as lines:
        return list(csv.DictReader(lines, delimiter="\t"))
