"""Learns what each leave is worth.

A rack is worth the best that it can do on a board: the score, plus the worth of what it leaves.
A leave is worth the average over the racks that it can grow into. Each round deals random racks
onto boards from the bot's own games, and so improves on the table of the round before.
"""

from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np

from tertulia.games.scrabble.coach import bots
from tertulia.games.scrabble.coach.generator import Generator
from tertulia.games.scrabble.coach.kernels import POINT, SUBSETS
from tertulia.games.scrabble.coach.leaves import LONGEST, ROW_TERMS, STEPS_PER_POINT, value_leaves
from tertulia.games.scrabble.inputs import Options
from tertulia.games.scrabble.tiles import RACK_SIZE

RACKS_PER_BOARD = 32
# By size, how many samples weigh as much as the guess that a leave is the sum of its parts.
DOUBT = (0, 1, 20, 100, 250, 400, 500)


def empty_table(generator: Generator):
    return np.zeros(comb(generator.numbers.blank + LONGEST, LONGEST), np.int8)


def rows_of(tiles, columns):
    """The table's rows for some columns of racks that are sorted with the highest number first."""
    rows = np.zeros(len(tiles), np.int64)
    for place, column in enumerate(columns):
        rows += ROW_TERMS[place][tiles[:, column]]
    return rows


def boards_of(players, rng):
    options = Options(language=players.alphabet.language)
    while True:
        for state in bots.play_on(players, ("hard", "hard"), bots.deal(options, 0, rng), rng):
            if len(state.bag) < RACK_SIZE:
                break
            yield state.board


def sample_racks(players, table, count, rng):
    """Random racks, and how much better each did than the others on its board."""
    generator, full_bag = players.generator, players.alphabet.full_bag
    numbers, full_set = generator.numbers, np.bincount(generator.numbers.of(full_bag))
    kept, ones, zeros = np.zeros(SUBSETS, np.int64), np.ones(RACK_SIZE + 1), np.zeros(RACK_SIZE + 1)
    racks = np.zeros((count // RACKS_PER_BOARD, RACKS_PER_BOARD, RACK_SIZE), np.uint8)
    worths = np.zeros(racks.shape[:2])
    for row, board in zip(range(len(racks)), boards_of(players, rng), strict=False):
        for column in range(RACKS_PER_BOARD):
            rack = numbers.sort(rng.sample(full_bag, RACK_SIZE))
            racks[row, column] = tiles = numbers.of(rack)
            value_leaves(tiles, table, full_set, full_set, 0, ones, zeros, kept)
            plays = [play.worth for play in generator.best(board, rack, 1, kept)]
            worths[row, column] = max([kept[1:].max() / POINT, *plays])
    worths -= worths.mean(axis=1, keepdims=True)
    worths *= RACKS_PER_BOARD / (RACKS_PER_BOARD - 1)
    return racks.reshape(-1, RACK_SIZE)[:, ::-1], worths.ravel()


def fit_table(generator, racks, worths):
    """Each leave is the sum of a term for each of its subsets. Rarely seen terms stay near 0."""
    size_of_table, blank = len(empty_table(generator)), generator.numbers.blank
    full_set = np.bincount(generator.numbers.of(generator.alphabet.full_bag))
    terms, table = np.zeros(size_of_table), np.zeros(size_of_table)
    racks = np.asfortranarray(racks)
    for size in range(1, LONGEST + 1):
        totals, counts = np.zeros(size_of_table), np.zeros(size_of_table)
        for columns in combinations(range(RACK_SIZE), size):
            rows = rows_of(racks, columns)
            totals += np.bincount(rows, worths, size_of_table)
            counts += np.bincount(rows, minlength=size_of_table)
        every = combinations_with_replacement(range(blank, 0, -1), size)
        leaves = np.fromiter(every, np.dtype((np.uint8, (size,))))
        copies = (leaves[:, :, None] == leaves[:, None, :]).sum(axis=2)
        leaves = np.asfortranarray(leaves[(copies <= full_set[leaves]).all(axis=1)])
        parts = np.zeros(len(leaves))
        for part in range(1, size):
            for columns in combinations(range(size), part):
                parts += terms[rows_of(leaves, columns)]
        rows = rows_of(leaves, range(size))
        terms[rows] = (totals[rows] - parts * counts[rows]) / (counts[rows] + DOUBT[size])
        table[rows] = parts + terms[rows]
    return np.clip(np.round(table * STEPS_PER_POINT), -127, 127).astype(np.int8)
