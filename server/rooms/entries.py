"""The entries of a room's log, as they are stored. One command makes one entry."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from tertulia.games.interface import Json

Facts = Sequence[Json]


class Seat(TypedDict, total=False):
    """Empty while it is open. Names are looked up, so that the log holds nobody's."""

    player: str
    bot: str | int
    label: str
    """What the creator called a seat on a shared device."""


class Tally(TypedDict):
    wins: list[int]
    draws: int


class Opened(TypedDict):
    kind: Literal["opened"]
    game: str
    options: Json
    turn_seconds: int | None
    public: bool
    rated: bool
    creator: str
    created_at: int
    seats: list[Seat]
    first: int
    tally: Tally
    facts: NotRequired[Facts]


class Seated(TypedDict):
    """With the game's opening facts, if this was the last free seat."""

    kind: Literal["seated"]
    seat: int
    player: str
    facts: NotRequired[Facts]


class Vacated(TypedDict):
    kind: Literal["vacated"]
    seat: int


class Moved(TypedDict):
    kind: Literal["moved"]
    seat: int
    id: str | None
    """The client's name for the command. A bot has none."""
    facts: Facts


class TimedOut(TypedDict):
    kind: Literal["timed_out"]
    seats: list[int]
    left: list[int]
    facts: Facts


class Left(TypedDict):
    kind: Literal["left"]
    left: list[int]
    facts: Facts


class Closed(TypedDict):
    kind: Literal["closed"]
    reason: str


class Rematch(TypedDict):
    kind: Literal["rematch"]
    offers: list[int]
    next: str | None


Entry = Opened | Seated | Vacated | Moved | TimedOut | Left | Closed | Rematch
SEATING = frozenset({"opened", "seated", "vacated"})
"""The kinds that change who sits where."""
