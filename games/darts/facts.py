"""What is stored of a match.

A side is a player or a pair: with `n` sides, seat `s` belongs to side `s % n`.
"""

from typing import Literal, TypedDict


class DartThrown(TypedDict):
    type: Literal["dart"]
    seat: int
    number: int
    """The seat's own count of visits."""
    bed: str
    points: int
    marks: int
    """Those that closed or scored."""
    bust: bool
    scores: list[int]
    """By side, after the dart."""


class VisitThrown(TypedDict):
    type: Literal["visit"]
    seat: int
    number: int
    total: int
    """As entered, even in a bust."""
    darts: int
    bust: bool
    scores: list[int]


class TurnEnded(TypedDict):
    type: Literal["endTurn", "timeout"]
    seat: int


class LegEnded(TypedDict):
    type: Literal["leg"]
    side: int | None
    """The winner, or None for a draw."""
    decides: Literal["leg", "set", "match"]


class Undone(TypedDict):
    type: Literal["undo"]
    seat: int
    entries: int
    results: int
    """How many of those entries were darts or visits."""


class UndoAsked(TypedDict):
    type: Literal["undoAsked"]
    seat: int
    entries: int
    waiting: list[int]
    """The owners who have yet to agree."""


class UndoDropped(TypedDict):
    type: Literal["undoDropped"]
    seat: int


class Left(TypedDict):
    type: Literal["left"]
    seat: int
    reason: str


class Ended(TypedDict):
    type: Literal["end"]
    winners: list[int]
    reason: str


Entry = DartThrown | VisitThrown | TurnEnded
"""What one undo takes back, with the leg that it ended."""

Fact = Entry | LegEnded | Undone | UndoAsked | UndoDropped | Left | Ended
