"""The tile sets.

Inside this package a tile is one character, its code, so racks, words and boards are strings.
A code is the letter itself, except for the Spanish digraphs. `?` is a blank on a rack, and a
lower-case code is a blank on the board. Facts and views spell tiles out instead: see `spell`.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Literal

from tertulia.games.interface import IllegalMove

Language = Literal["en", "es"]

BLANK = "?"
RACK_SIZE = 7
# Latin-1 letters that have a lower case and that `Alphabet.encode` never lets through.
DIGRAPHS = {"CH": "Ç", "LL": "Ý", "RR": "Þ"}

_SPELLING = str.maketrans(
    {code: name for name, code in DIGRAPHS.items()}
    | {code.lower(): name.lower() for name, code in DIGRAPHS.items()}
)
_ACCENTS = re.compile("[\u0300-\u036f]")


def spell(codes: str) -> str:
    """A tile or a word as people write it."""
    return codes.translate(_SPELLING)


def names_of(codes: str) -> list[str]:
    return [spell(code) for code in codes]


def codes_of(names: Iterable[str]) -> str:
    """The reverse of `names_of`, for upper-case names that are known to be right."""
    return "".join([DIGRAPHS.get(name, name) for name in names])


def without(tiles: str, taken: str) -> str:
    """`tiles` less one of each in `taken`, where it has one."""
    for tile in taken:
        tiles = tiles.replace(tile, "", 1)
    return tiles


def from_rack(letters: Iterable[str]) -> str:
    """The rack tiles that these letters on the board were."""
    return "".join([BLANK if letter.islower() else letter for letter in letters])


class Alphabet:
    """One language's tiles."""

    def __init__(self, language: Language, table: str, exchange_minimum: int) -> None:
        """`table` has a letter, a count and a value for each tile, in alphabetical order."""
        rows = [entry.split() for entry in table.split(",")]
        self.language = language
        self.exchange_minimum = exchange_minimum
        """The fewest tiles in the bag that allow an exchange."""
        self.counts: Mapping[str, int] = {codes_of([name]): int(n) for name, n, _ in rows}
        self.letters = "".join(self.counts).replace(BLANK, "")
        self.values: Mapping[str, int] = dict.fromkeys(self.letters.lower(), 0) | {
            codes_of([name]): int(value) for name, _, value in rows
        }
        """By code, blanks on the board included."""
        self.digraphs = {name: code for name, code in DIGRAPHS.items() if code in self.counts}
        self.full_bag = "".join(code * count for code, count in self.counts.items())
        self._codes = {spell(code): code for code in self.counts}

    def value(self, tiles: str) -> int:
        return sum(map(self.values.__getitem__, tiles))

    def sort(self, tiles: str) -> str:
        """In alphabetical order, blanks last."""
        return "".join(sorted(tiles, key=self.full_bag.index))

    def encode(self, typed: str) -> str:
        """Text in any case, with or without accents, as codes. Other characters stay."""
        text = unicodedata.normalize("NFKD", typed.upper())
        if "Ñ" in self.counts:
            text = text.replace("N\u0303", "Ñ")
        # Thorn has no accent to lose, and must not pass for a digraph's code.
        text = _ACCENTS.sub("", text).replace("Þ", "þ")
        for name, code in self.digraphs.items():
            text = text.replace(name, code)
        return text

    def read_tile(self, typed: str) -> str:
        """The code of one tile, named in any case, or IllegalMove."""
        code = self._codes.get(typed) or self.encode(typed.strip())
        if code not in self.counts:
            raise IllegalMove("bad_letter", f"There is no {typed!r} tile.", letter=typed)
        return code


ENGLISH = Alphabet(
    "en",
    """A 9 1, B 2 3, C 2 3, D 4 2, E 12 1, F 2 4, G 3 2, H 2 4, I 9 1, J 1 8, K 1 5, L 4 1,
    M 2 3, N 6 1, O 8 1, P 2 3, Q 1 10, R 6 1, S 4 1, T 6 1, U 4 1, V 2 4, W 2 4, X 1 8,
    Y 2 4, Z 1 10, ? 2 0""",
    exchange_minimum=RACK_SIZE,
)
SPANISH = Alphabet(
    "es",
    """A 12 1, B 2 3, C 4 3, CH 1 5, D 5 2, E 12 1, F 1 4, G 2 2, H 2 4, I 6 1, J 1 8, L 4 1,
    LL 1 8, M 2 3, N 5 1, Ñ 1 8, O 9 1, P 2 3, Q 1 5, R 5 1, RR 1 8, S 6 1, T 4 1, U 5 1,
    V 1 4, X 1 8, Y 1 4, Z 1 10, ? 2 0""",
    exchange_minimum=1,
)
ALPHABETS: Mapping[str, Alphabet] = {"en": ENGLISH, "es": SPANISH}
