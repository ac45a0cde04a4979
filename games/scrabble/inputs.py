"""What clients send: options, moves and questions."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from tertulia.games.interface import IllegalMove, Input
from tertulia.games.scrabble.board import SIZE, Placement
from tertulia.games.scrabble.shelf import NAME_PATTERN, STANDARD
from tertulia.games.scrabble.tiles import BLANK, Alphabet, Language

# Looser than the rules, so that a mistake gets its own refusal code.
TileName = Annotated[str, Field(max_length=8)]
TypedWord = Annotated[str, Field(max_length=64)]


class Options(Input):
    language: Language = "en"
    challenge: Literal["void", "single", "double", "five", "ten"] = "void"
    ending: Literal["box", "tournament"] = "box"
    word_list: Annotated[str, Field(pattern=f"^{NAME_PATTERN}$")] = STANDARD
    clock_seconds: Annotated[int, Field(ge=1, le=86_400)] | None = None


class TileInput(Input):
    row: int
    col: int
    letter: TileName
    blank: bool = False


class PlayMove(Input):
    type: Literal["play"]
    tiles: Annotated[list[TileInput], Field(max_length=SIZE)]


class ExchangeMove(Input):
    type: Literal["exchange"]
    tiles: Annotated[list[TileName], Field(max_length=SIZE)]


class ChallengeMove(Input):
    type: Literal["challenge"]
    words: Annotated[list[TypedWord], Field(min_length=1, max_length=SIZE)] | None = None


class BareMove(Input):
    type: Literal["pass", "reset"]


Move = Annotated[PlayMove | ExchangeMove | ChallengeMove | BareMove, Field(discriminator="type")]


class PreviewQuestion(Input):
    type: Literal["preview"]
    tiles: Annotated[list[TileInput], Field(max_length=SIZE)]


class WordQuestion(Input):
    type: Literal["word"]
    word: TypedWord


Question = Annotated[PreviewQuestion | WordQuestion, Field(discriminator="type")]


def read_placement(tiles: Sequence[TileInput], alphabet: Alphabet) -> Placement:
    placement: dict[int, str] = {}
    for tile in tiles:
        row, col = tile.row, tile.col
        if not (0 <= row < SIZE and 0 <= col < SIZE):
            raise IllegalMove("off_board", f"Rows and columns run from 0 to {SIZE - 1}.")
        if row * SIZE + col in placement:
            raise IllegalMove("square_taken", "A square holds one tile.", row=row, col=col)
        code = alphabet.read_tile(tile.letter)
        if code == BLANK:
            raise IllegalMove("bad_letter", "Choose a letter for the blank.", letter=BLANK)
        placement[row * SIZE + col] = code.lower() if tile.blank else code
    return placement
