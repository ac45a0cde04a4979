"""Finds the legal plays of a rack on a board, best first."""

from typing import NamedTuple

import numpy as np

from tertulia.games.interface import IllegalMove
from tertulia.games.scrabble.board import ACROSS, DOWN, EMPTY, EMPTY_BOARD, SIZE, Placement
from tertulia.games.scrabble.coach import kernels
from tertulia.games.scrabble.coach.anagrams import index_words, numbering
from tertulia.games.scrabble.coach.compiling import Ints
from tertulia.games.scrabble.coach.kernels import NOTHING, POINT, SUBSETS, TILE_BITS, WORTH
from tertulia.games.scrabble.tiles import BLANK, RACK_SIZE, Alphabet
from tertulia.games.scrabble.words import WordList

SCORE_ONLY = np.zeros(SUBSETS, np.int64)
_MOST_SUBSETS_OF_A_SIZE = 35
_FIRST_HEAP = 4096


class Choice(NamedTuple):
    """A play; or, with no tiles, an exchange of what is not kept; or, keeping all, a pass."""

    worth: float
    """The score, and what the rest of the rack is worth."""
    score: int
    tiles: Placement
    leave: str


def leave_of(rack: str, used: int) -> str:
    """What is left of a sorted rack without a subset."""
    return "".join([tile for index, tile in enumerate(rack) if not used >> index & 1])


class Generator:
    """Searches one word list. It reuses its arrays, so it serves one thread."""

    def __init__(self, words: WordList, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self.numbers = numbering(alphabet)
        self._anagrams = index_words(words, alphabet)
        self._squares = kernels.blank_squares()
        self._spans = np.zeros((1 << kernels.SPAN_BITS, kernels.SPAN_WIDTH), np.int64)
        self._bounds = np.zeros(len(self._spans), np.int64)
        shape = RACK_SIZE + 1, _MOST_SUBSETS_OF_A_SIZE, kernels.SUBSET_WIDTH
        self._subsets = np.zeros(shape, np.int64)
        self._sizes = np.zeros((RACK_SIZE + 1, 2), np.int64)

    def best(self, board: str, rack: str, count: int, kept: Ints = SCORE_ONLY) -> list[Choice]:
        """The `count` plays that are worth most. An opening is only played across.

        `kept` has, for each subset of the sorted rack, the worth of what playing it leaves.
        """
        rack = self.numbers.sort(rack)
        lines = SIZE if board == EMPTY_BOARD else 2 * SIZE
        return self._choices(board, rack, self._search(board, rack, count, kept, lines))

    def legal(self, board: str, rack: str, limit: int | None = None) -> list[Choice]:
        """All plays, or the first `limit` of them, highest score first."""
        rack = self.numbers.sort(rack)
        room = _FIRST_HEAP
        while True:
            room = min(room, limit or room)
            found = self._search(board, rack, room, SCORE_ONLY, 2 * SIZE)
            if room == limit or found[0, WORTH] == NOTHING:
                return self._choices(board, rack, found)
            room *= 8

    def survey(self, board: str, playable: int) -> Ints:
        """The letters that each square takes, out of a mask. The next call overwrites it."""
        numbers, squares = self.numbers, self._squares
        kernels.survey(numbers.of(board), playable, numbers.values, *self._anagrams, squares)
        return squares

    def _search(self, board: str, rack: str, count: int, kept: Ints, lines: int) -> Ints:
        # The compiled loops check no bounds.
        if len(board) != SIZE * SIZE or len(rack) > RACK_SIZE or rack.count(BLANK) > 2:
            raise IllegalMove("bad_rack", "A rack has up to seven tiles, and up to two blanks.")
        numbers, spans, sizes = self.numbers, self._spans, self._sizes
        tiles, blank, values = numbers.of(rack), numbers.blank, numbers.values
        playable = kernels.list_subsets(tiles, blank, values, kept, self._subsets, sizes)
        squares = self.survey(board, playable)
        listed = kernels.list_spans(squares, lines, tiles, values, sizes, spans, self._bounds)
        bounds = self._bounds[:listed]
        bounds.sort()
        found = np.empty((count, len(kernels.FOUND_FIELDS)), np.int64)
        kernels.fill_spans(
            squares,
            spans,
            bounds,
            self._subsets,
            sizes,
            kept,
            blank,
            values,
            *self._anagrams,
            found,
        )
        return found

    def _choices(self, board: str, rack: str, found: Ints) -> list[Choice]:
        if found[0, WORTH] == NOTHING:
            found = found[found[:, WORTH] > NOTHING]
        codes, choices = self.numbers.codes, []
        for worth, score, used, line, start, packed in sorted(found.tolist(), reverse=True):
            across = line < SIZE
            square = line * SIZE + start if across else start * SIZE + line - SIZE
            tiles = {}
            while packed:
                if board[square] == EMPTY:
                    packed, number = divmod(packed, 1 << TILE_BITS)
                    tiles[square] = codes[number]
                square += ACROSS if across else DOWN
            choices.append(Choice(worth / POINT, score, tiles, leave_of(rack, used)))
        return choices
