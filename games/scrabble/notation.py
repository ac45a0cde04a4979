"""Plays as GCG writes them: `8D` is across and `D8` is down, lower case is a blank, a dot is a
tile that was already there, and a digraph is `[CH]`.
"""

import re
import unicodedata

from tertulia.games.interface import IllegalMove
from tertulia.games.scrabble.board import ACROSS, DOWN, EMPTY, SIZE, Placement, Play
from tertulia.games.scrabble.tiles import BLANK, DIGRAPHS, Alphabet

COLUMNS = "ABCDEFGHIJKLMNO"
POSITION = re.compile("([0-9]{1,2})([A-Z])|([A-Z])([0-9]{1,2})", re.IGNORECASE | re.ASCII)

_TILE = re.compile(r"\[([^\[\]]{1,2})\]|(.)", re.DOTALL)
_BRACKETED = str.maketrans(
    {code: f"[{name}]" for name, code in DIGRAPHS.items()}
    | {code.lower(): f"[{name.lower()}]" for name, code in DIGRAPHS.items()}
)


def write_position(square: int, step: int) -> str:
    row, col = divmod(square, SIZE)
    return f"{row + 1}{COLUMNS[col]}" if step == ACROSS else f"{COLUMNS[col]}{row + 1}"


def read_position(text: str) -> tuple[int, int]:
    """The first square and the step to the next."""
    if found := POSITION.fullmatch(text):
        row, col = int(found[1] or found[4]) - 1, COLUMNS.find((found[2] or found[3]).upper())
        if 0 <= row < SIZE and col >= 0:
            return row * SIZE + col, ACROSS if found[1] else DOWN
    raise IllegalMove("off_board", f"{text} is not a square of the board.")


def write_tiles(codes: str) -> str:
    return codes.translate(_BRACKETED)


def read_tiles(text: str, alphabet: Alphabet) -> str:
    """The codes of a word or a row of the board. Dots stay, and so does letter case."""
    codes = []
    for digraph, letter in _TILE.findall(unicodedata.normalize("NFC", text)):
        name = digraph or letter
        code = name if name == EMPTY else alphabet.read_tile(name)
        codes.append(code.lower() if name.islower() else code)
    return "".join(codes)


def read_rack(text: str, alphabet: Alphabet) -> str:
    """The codes of loose tiles, whose case means nothing."""
    codes = read_tiles(text, alphabet).upper()
    if EMPTY in codes:
        raise IllegalMove("bad_letter", "There is no '.' tile.", letter=EMPTY)
    return codes


def write_play(play: Play) -> tuple[str, str]:
    """The position and the word."""
    return write_placement(play.tiles, play.words[0].squares)


def write_placement(tiles: Placement, squares: range) -> tuple[str, str]:
    word = "".join([tiles.get(square, EMPTY) for square in squares])
    return write_position(squares.start, squares.step), write_tiles(word)


def read_play(board: str, position: str, word: str, alphabet: Alphabet) -> Placement:
    """The tiles that a play puts down. Those played through are dots, or spelled out."""
    start, step = read_position(position)
    letters = read_tiles(word, alphabet)
    if BLANK in letters:
        raise IllegalMove("bad_letter", "Write a blank as its letter, in lower case.", letter=BLANK)
    if (start % SIZE if step == ACROSS else start // SIZE) + len(letters) > SIZE:
        raise IllegalMove("off_board", f"{word} at {position} runs off the board.")
    tiles = {}
    for index, letter in enumerate(letters):
        square = start + index * step
        there = board[square]
        if there == EMPTY and letter != EMPTY:
            tiles[square] = letter
        elif there == EMPTY:
            where = write_position(square, step)
            raise IllegalMove("gap", f"{word} plays through {where}, which is empty.")
        elif letter != EMPTY and letter.upper() != there.upper():
            where, held = write_position(square, step), write_tiles(there.upper())
            raise IllegalMove("square_taken", f"{word} does not fit: {where} holds {held}.")
    return tiles
