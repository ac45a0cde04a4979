"""What the seat to move knows."""

from typing import NamedTuple

from tertulia.games.interface import Json
from tertulia.games.scrabble.board import EMPTY
from tertulia.games.scrabble.tiles import DIGRAPHS, codes_of


class Position(NamedTuple):
    board: str
    rack: str
    bag: int
    max_exchange: int
    rivals: int = 1
    scoreless: int = 0
    """How many of the latest turns were passes or exchanges."""


def _code(square: Json) -> str:
    letter: str = square["letter"]
    code = DIGRAPHS.get(letter, letter)
    return code.lower() if square["blank"] else code


def position_in(view: Json, scoreless: int) -> Position:
    """Reads the protocol's `state`, as a seated player gets it."""
    board = "".join([_code(square) if square else EMPTY for row in view["board"] for square in row])
    rivals = view["left"].count(False) - 1
    rack = codes_of(view["rack"])
    return Position(board, rack, view["bag"], view["maxExchange"], rivals, scoreless)
