"""The state of a match. Each version shares all that did not change with the one before."""

from typing import NamedTuple

from tertulia.games.darts.chain import Chain
from tertulia.games.darts.facts import Entry, UndoAsked
from tertulia.games.darts.options import Options
from tertulia.games.darts.totals import Totals, Visit
from tertulia.games.interface import Outcome, Table


class Leg(NamedTuple):
    """A finished leg."""

    number: int
    side: int | None
    decides: str
    darts: int
    """Thrown by the winning side."""


class Play(NamedTuple):
    """All that an undo restores."""

    visit: Visit
    """The one being thrown. It also holds the present leg's number and scores."""
    place: int
    """The seat whose place in the order this is. If that seat has left, its partner throws."""
    marks: tuple[tuple[int, ...], ...]
    """By side, then in the order of `State.numbers`."""
    legs: tuple[int, ...]
    sets: tuple[int, ...]
    leg_starter: int
    set_starter: int
    latest: tuple[Visit | None, ...]
    """Each seat's last complete visit in this leg."""
    leg_darts: tuple[int, ...]
    """By side, in complete visits."""
    totals: tuple[Totals, ...]
    """By seat, over complete visits."""
    visits: Chain[Visit]
    finished_legs: Chain[Leg]


class Step(NamedTuple):
    entry: Entry
    before: Play


class State(NamedTuple):
    options: Options
    table: Table
    numbers: tuple[int, ...]
    sides: int
    play: Play
    steps: Chain[Step]
    left: frozenset[int] = frozenset()
    request: UndoAsked | None = None
    outcome: Outcome | None = None

    @property
    def seats(self) -> range:
        return range(len(self.table.owners))

    @property
    def mover(self) -> int:
        return self.play.visit.seat

    @property
    def scores(self) -> tuple[int, ...]:
        """By side."""
        return self.play.visit.scores

    def members(self, side: int) -> list[int]:
        """The seats of a side that have not left."""
        return [seat for seat in self.seats[side :: self.sides] if seat not in self.left]

    def sides_in_play(self) -> list[int]:
        return [side for side in range(self.sides) if not self.left or self.members(side)]
