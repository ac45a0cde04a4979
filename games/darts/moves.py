"""What a client may send."""

from typing import Annotated, Literal

from pydantic import Field

from tertulia.games.interface import Input


class Scoring(Input):
    unless_final: bool = False
    """Refuse the move if it would end the match, so that a client can ask first."""


class Dart(Scoring):
    type: Literal["dart"]
    bed: Annotated[str, Field(max_length=32)]


class WholeVisit(Scoring):
    type: Literal["visit"]
    total: Annotated[int, Field(ge=-99_999, le=99_999)]
    darts: Annotated[int, Field(ge=1, le=3)] = 3
    bust: bool = False


class EndTurn(Scoring):
    type: Literal["endTurn"]


class Undo(Input):
    type: Literal["undo", "askUndo"]
    own: bool = False
    """Go back to before the caller's own latest entry, rather than one entry."""


class AnswerUndo(Input):
    type: Literal["answerUndo"]
    accept: bool


Move = Annotated[Dart | WholeVisit | EndTurn | Undo | AnswerUndo, Field(discriminator="type")]


class Question(Input):
    type: Literal["statistics", "chart", "chances"]
    latest_leg: bool = False
