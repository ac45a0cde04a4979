"""Learns what each leave is worth.

A rack is worth the best that it can do on a board: the score, plus the worth of what it leaves.
A leave is worth the average over the racks that it can grow into. Each round deals random racks
onto boards from the bot's own games, and so improves on the table of the round before.
"""

from functools import cache
from itertools import chain, combinations, combinations_with_replacement, takewhile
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
_ONES, _ZEROS = np.ones(RACK_SIZE + 1), np.zeros(RACK_SIZE + 1)


def empty_table(generator: Generator):
    return np.zeros(comb(generator.numbers.blank + LONGEST, LONGEST), np.int8)


def rows_of(tiles, columns):
    """The table's rows for some columns of racks that are sorted with the highest number first."""
    rows = np.zeros(len(tiles), np.int64)
    for place, column in enumerate(columns):
        rows += ROW_TERMS[place][tiles[:, column]]
    return rows


def states_of(players, rng):
    """An endless run of states from the bot's own games, while exchanges are still allowed."""
    while True:
        start = bots.deal(Options(language=players.alphabet.language), 0, rng)
        states = chain([start], bots.play_on(players, ("hard", "hard"), start, rng))
        yield from takewhile(lambda state: len(state.bag) >= RACK_SIZE, states)


def best_turn(generator, board, rack, table):
    """What a sorted rack is worth on a board, and the tiles that it puts down."""
    kept, full_set = np.zeros(SUBSETS, np.int64), full_set_of(generator)
    value_leaves(generator.numbers.of(rack), table, full_set, full_set, 0, _ONES, _ZEROS, kept)
    turns = [(play.worth, play.tiles) for play in generator.best(board, rack, 1, kept)]
    return max([(kept[1:].max() / POINT, {}), *turns], key=lambda turn: turn[0])


@cache
def full_set_of(generator):
    return np.bincount(generator.numbers.of(generator.alphabet.full_bag))


def sample_racks(players, count, rng):
    """Random racks, and how much better each did than the others on its board."""
    generator, table = players.generator, players.weights.leaves
    racks = np.zeros((count // RACKS_PER_BOARD, RACKS_PER_BOARD, RACK_SIZE), np.uint8)
    worths = np.zeros(racks.shape[:2])
    for row, state in zip(range(len(racks)), states_of(players, rng), strict=False):
        for column in range(RACKS_PER_BOARD):
            rack = generator.numbers.sort(rng.sample(players.alphabet.full_bag, RACK_SIZE))
            racks[row, column] = generator.numbers.of(rack)
            worths[row, column], _ = best_turn(generator, state.board, rack, table)
    worths -= worths.mean(axis=1, keepdims=True)
    worths *= RACKS_PER_BOARD / (RACKS_PER_BOARD - 1)
    return racks.reshape(-1, RACK_SIZE)[:, ::-1], worths.ravel()


def fit_table(generator, racks, worths):
    """Each leave is the sum of a term for each of its subsets. Rarely seen terms stay near 0."""
    size_of_table, blank = len(empty_table(generator)), generator.numbers.blank
    full_set = full_set_of(generator)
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
