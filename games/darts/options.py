"""What a match can be set to."""

from typing import Annotated, Literal

from pydantic import Field

from tertulia.games.darts.board import BULL
from tertulia.games.interface import Input

Out = Literal["double", "straight", "master"]


class Options(Input):
    mode: Literal["tactics", "cricket", "x01"] = "tactics"
    legs: Annotated[int, Field(ge=1, le=99)] = 1
    sets: Annotated[int, Field(ge=1, le=99)] = 1
    start: Annotated[int, Field(ge=2, le=10_001)] = 501
    in_: Annotated[Literal["straight", "double"], Field(alias="in")] = "straight"
    out: Out = "double"
    bull: bool = True
    cut_throat: bool = False
    pairs: bool = False

    @property
    def numbers(self) -> tuple[int, ...]:
        """The numbers to close, from the top of the scoreboard. X01 has none."""
        if self.mode == "x01":
            return ()
        numbers = range(20, 9 if self.mode == "tactics" else 14, -1)
        return (*numbers, BULL) if self.bull else tuple(numbers)
