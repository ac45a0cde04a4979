"""What is stored of a game of Scrabble. Tiles are spelled out here, never given as codes."""

from collections.abc import Iterable
from typing import Literal, TypedDict

from tertulia.games.scrabble.board import SIZE, Placement
from tertulia.games.scrabble.tiles import codes_of, spell


class PlacedTile(TypedDict):
    row: int
    col: int
    letter: str
    blank: bool


class Dealt(TypedDict):
    type: Literal["deal"]
    seat: int
    drawn: list[str]


class Played(TypedDict):
    type: Literal["play"]
    seat: int
    number: int
    tiles: list[PlacedTile]
    position: str
    words: list[str]
    score: int
    drawn: list[str]


class Exchanged(TypedDict):
    type: Literal["exchange"]
    seat: int
    number: int
    tiles: list[str]
    drawn: list[str]


class Passed(TypedDict):
    type: Literal["pass"]
    seat: int
    number: int


class Missed(TypedDict):
    type: Literal["timeout", "lostTurn"]
    seat: int


class Challenged(TypedDict):
    type: Literal["challenge"]
    seat: int
    words: list[str]
    invalid: list[str]
    """If there are any, the play comes off."""
    bonus: int
    losesTurn: bool


class Spent(TypedDict):
    type: Literal["clock"]
    seat: int
    ms: int


class Left(TypedDict):
    type: Literal["left"]
    seat: int
    reason: str


class Settled(TypedDict):
    """Points at the end: for others' tiles, against one's own, or for overtime."""

    type: Literal["out", "rack", "time"]
    seat: int
    tiles: list[str]
    score: int


class Reset(TypedDict):
    type: Literal["reset"]
    undone: int


class Ended(TypedDict):
    type: Literal["end"]
    winners: list[int]
    reason: str


Fact = (
    Dealt
    | Played
    | Exchanged
    | Passed
    | Missed
    | Challenged
    | Spent
    | Left
    | Settled
    | Reset
    | Ended
)


def placed_tiles(placement: Placement) -> list[PlacedTile]:
    return [
        {
            "row": square // SIZE,
            "col": square % SIZE,
            "letter": spell(code.upper()),
            "blank": code.islower(),
        }
        for square, code in sorted(placement.items())
    ]


def placement_of(tiles: Iterable[PlacedTile]) -> Placement:
    placement = {}
    for tile in tiles:
        code = codes_of([tile["letter"]])
        placement[tile["row"] * SIZE + tile["col"]] = code.lower() if tile["blank"] else code
    return placement
