"""Times our search for the best play against a plain Python trie search, in one run.

TERTULIA_TEST_DATA=FOLDER python -m tests.benchmarks.scrabble_moves
"""

import os
from pathlib import Path
from statistics import mean, median

from tertulia.games.scrabble.board import EMPTY_BOARD
from tertulia.games.scrabble.coach.generator import Generator
from tertulia.games.scrabble.game import Scrabble
from tertulia.games.scrabble.gcg_lines import BadRecord
from tertulia.games.scrabble.shelf import shipped
from tertulia.games.scrabble.tiles import ALPHABETS, ENGLISH
from tertulia.games.scrabble.words import read_word_file
from tests.benchmarks.stopwatch import timed
from tests.games.scrabble.coach.plain_search import all_plays, build_trie
from tests.games.scrabble.coach.reference import UNMERGED_LIST, reference_rows


def report(name, times):
    print(
        f"{name:18} median {median(times):8.3f}  mean {mean(times):8.3f}  worst {max(times):8.2f}"
    )


def main():
    folder = Path(os.environ["TERTULIA_TEST_DATA"])
    words = read_word_file(UNMERGED_LIST, ENGLISH).words
    generator, trie = Generator(words, ENGLISH), build_trie(words)
    generator.best(EMPTY_BOARD, "AT", 1)
    positions = [(row["board"].replace("/", ""), row["rack"]) for row in reference_rows(folder)]
    ours = [timed(generator.best, board, rack, 1) for board, rack in positions]
    every = [timed(generator.legal, board, rack)[0] for board, rack in positions]
    plain = [
        timed(lambda *position: max(all_plays(trie, ENGLISH, *position).values()), *position)
        for position in positions
    ]
    assert [plays[0].score for _, plays in ours] == [score for _, score in plain]
    print(f"CPU milliseconds, {len(positions)} positions")
    report("plain, best play", plain_times := [ms for ms, _ in plain])
    report("ours, best play", our_times := [ms for ms, _ in ours])
    report("ours, all plays", every)
    print(f"The median best play is {median(plain_times) / median(our_times):.0f} times as fast.")
    for language, alphabet in ALPHABETS.items():
        print(f"Indexing {language}: {timed(Generator, shipped(language), alphabet)[0]:.0f} ms")
    coach, reviews = Scrabble(folder).coach(), []
    coach.warm_up({})
    for path in sorted(folder.glob("gcg/*.gcg")):
        try:
            reviews.append(timed(coach.review_record, path.read_bytes())[0])
        except BadRecord as error:
            print(f"{path.name}: {error}")
    report(f"{len(reviews)} reviews", reviews)


if __name__ == "__main__":
    main()
