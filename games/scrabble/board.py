"""The board: where tiles may go, which words they form and what they score.

A board is a string of 225 tile codes, row by row, with `.` for an empty square. A square is an
index into it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from tertulia.games.interface import IllegalMove
from tertulia.games.scrabble.tiles import RACK_SIZE, Alphabet, spell

SIZE = 15
CENTRE = 7 * SIZE + 7
EMPTY = "."
EMPTY_BOARD = EMPTY * SIZE * SIZE
ACROSS, DOWN = 1, SIZE
BINGO_BONUS = 50

# d and t double and triple a letter; D and T, a word.
_TOP_ROWS = (
    "T..d...T...d..T",
    ".D...t...t...D.",
    "..D...d.d...D..",
    "d..D...d...D..d",
    "....D.....D....",
    ".t...t...t...t.",
    "..d...d.d...d..",
    "T..d...D...d..T",
)
PREMIUMS = "".join(_TOP_ROWS + _TOP_ROWS[-2::-1])
LETTER_FACTORS = tuple({"d": 2, "t": 3}.get(mark, 1) for mark in PREMIUMS)
WORD_FACTORS = tuple({"D": 2, "T": 3}.get(mark, 1) for mark in PREMIUMS)

Placement = Mapping[int, str]
"""The code that goes on each square, in lower case for a blank."""


class Word(NamedTuple):
    squares: range
    """Its step is ACROSS or DOWN."""
    letters: str
    """Codes, in lower case for blanks."""
    score: int


class Play(NamedTuple):
    tiles: Placement
    words: tuple[Word, ...]
    """The main word first."""
    score: int

    @property
    def spelled_words(self) -> list[str]:
        return [spell(word.letters.upper()) for word in self.words]


def lay(board: str, tiles: Placement) -> str:
    squares = list(board)
    for square, letter in tiles.items():
        squares[square] = letter
    return "".join(squares)


def lift(board: str, tiles: Placement) -> str:
    return lay(board, dict.fromkeys(tiles, EMPTY))


def score_play(board: str, tiles: Placement, alphabet: Alphabet) -> Play:
    """The words and score of a placement, or IllegalMove. No word list is consulted."""
    if not tiles:
        raise IllegalMove("no_tiles", "Place at least one tile.")
    squares = sorted(tiles)
    for square in squares:
        if board[square] != EMPTY:
            row, col = divmod(square, SIZE)
            raise IllegalMove("square_taken", "That square has a tile.", row=row, col=col)
    after = lay(board, tiles)
    main = _main_run(after, squares)
    crossing = (_run(after, square, ACROSS + DOWN - main.step) for square in squares)
    runs = [main, *(run for run in crossing if len(run) > 1)]
    if board == EMPTY_BOARD:
        if CENTRE not in tiles:
            raise IllegalMove("not_on_star", "The first word must cover the star.")
        if len(tiles) < 2:
            raise IllegalMove("too_short", "The first word needs at least two tiles.")
    elif len(runs) == 1 and len(main) == len(tiles):
        raise IllegalMove("not_connected", "A play must touch a tile on the board.")
    words = tuple(_score_word(after, run, tiles, alphabet) for run in runs)
    bonus = BINGO_BONUS if len(tiles) == RACK_SIZE else 0
    return Play(tiles, words, sum(word.score for word in words) + bonus)


def main_word(board: str, tiles: Placement) -> range:
    """The squares of a well-placed play's main word, for less work than scoring it."""
    squares = sorted(tiles)
    return _main_run(lay(board, tiles), squares)


def _main_run(board: str, squares: list[int]) -> range:
    first, last = squares[0], squares[-1]
    if first == last:
        return max(_run(board, first, ACROSS), _run(board, first, DOWN), key=len)
    if first // SIZE == last // SIZE:
        run = _run(board, first, ACROSS)
    elif all(square % SIZE == first % SIZE for square in squares):
        run = _run(board, first, DOWN)
    else:
        raise IllegalMove("not_in_line", "Place the tiles in one row or one column.")
    if last not in run:
        row, col = divmod(run[-1] + run.step, SIZE)
        raise IllegalMove("gap", "Leave no gap between the tiles.", row=row, col=col)
    return run


def _run(board: str, square: int, step: int) -> range:
    """The unbroken line of tiles through a square."""
    edge = square - square % SIZE if step == ACROSS else square % SIZE
    far_edge = edge + (SIZE - 1) * step
    first = last = square
    while first > edge and board[first - step] != EMPTY:
        first -= step
    while last < far_edge and board[last + step] != EMPTY:
        last += step
    return range(first, last + 1, step)


def _score_word(board: str, run: range, tiles: Placement, alphabet: Alphabet) -> Word:
    letters = board[run.start : run.stop : run.step]
    points, factor = alphabet.value(letters), 1
    for square in run:
        if square in tiles:
            points += alphabet.values[tiles[square]] * (LETTER_FACTORS[square] - 1)
            factor *= WORD_FACTORS[square]
    return Word(run, letters, points * factor)
