"""A word list indexed by the letters that each word holds, in any order.

Each letter has a random key, and a word's key is the sum of its letters' keys. So the words that
some tiles make together with some letters on the board are one addition and one look-up away.
"""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tertulia.games.scrabble.board import SIZE
from tertulia.games.scrabble.coach.compiling import Bytes, Ints
from tertulia.games.scrabble.tiles import BLANK, Alphabet
from tertulia.games.scrabble.words import WordList

AS_BLANK = 32
"""Added to a letter's number when a blank stands for it."""

# Fifteen 59-bit keys add up without overflow. Number 0 is no tile, and adds nothing.
LETTER_KEYS = np.array([0] + [Random(n).getrandbits(59) for n in range(1, AS_BLANK)], np.int64)


class Numbering:
    """Tiles as numbers from 1, dearest first, so that a sorted rack ends with its blanks."""

    def __init__(self, alphabet: Alphabet) -> None:
        letters = "".join(sorted(alphabet.letters, key=lambda code: -alphabet.values[code]))
        self.blank = len(letters) + 1
        self.codes = f".{letters}{BLANK}".ljust(AS_BLANK + 1, ".") + letters.lower()
        self.values = np.array([alphabet.values.get(code, 0) for code in self.codes], np.int64)
        self._table = bytes(max(self.codes.find(chr(byte)), 0) for byte in range(256))

    def of_bytes(self, codes: bytes) -> Bytes:
        return np.frombuffer(codes.translate(self._table), np.uint8)

    def of(self, codes: str) -> Bytes:
        return self.of_bytes(codes.encode("latin-1"))

    def sort(self, rack: str) -> str:
        return "".join(sorted(rack, key=self.codes.index))


numbering = cache(Numbering)


class Anagrams(NamedTuple):
    """A hash table. The low bits of a key choose both its bit in `sieve` and its bucket."""

    sieve: Bytes
    """Small enough for the processor's cache, and turns away nearly all keys of no word."""
    buckets: NDArray[np.int32]
    """The first row of each bucket, and then the number of rows."""
    keys: Ints
    spellings: Bytes
    """A row of letter numbers for each word."""


def index_words(words: WordList, alphabet: Alphabet) -> Anagrams:
    spellings = np.zeros((len(words), SIZE + 1), np.uint8)
    keys = np.zeros(len(words), np.int64)
    row = 0
    for length in range(2, SIZE + 1):
        group = numbering(alphabet).of_bytes(words.by_length[length]).reshape(-1, length)
        rows = slice(row, row + len(group))
        spellings[rows, :length] = group
        for letters in group.T:
            keys[rows] += LETTER_KEYS[letters]
        row = rows.stop
    count = 1 << row.bit_length()
    # Sorting the row with its bucket is a stable sort, and much quicker than asking for one.
    order = np.sort((keys & (count - 1)) * count + np.arange(row)) & (count - 1)
    buckets = np.zeros(count + 1, np.int32)
    buckets[1:] = np.bincount(keys & (count - 1), minlength=count).cumsum()
    sieve = np.zeros(count * 16, np.bool_)
    sieve[keys & (len(sieve) - 1)] = True
    packed = np.packbits(sieve, bitorder="little")
    return Anagrams(packed, buckets, keys[order], spellings.take(order, axis=0))
