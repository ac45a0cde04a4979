"""Visits, and the running totals that a seat's statistics come from."""

from typing import NamedTuple


class Visit(NamedTuple):
    seat: int
    leg: int
    """Counted over the match, from 1."""
    round: int
    """The seat's own count of visits in this leg, from 1."""
    start: int
    """The side's score before it."""
    on_finish: bool
    """Whether three darts could finish from `start`."""
    scores: tuple[int, ...]
    """By side, after its latest dart."""
    beds: tuple[str, ...] = ()
    """The darts that were entered one by one."""
    darts: int = 0
    points: int = 0
    marks: int = 0
    at_double: int = 0
    """How many of `beds` were thrown at a finishing bed."""
    bust: bool = False
    finish: bool = False


class Totals(NamedTuple):
    visits: int = 0
    darts: int = 0
    points: int = 0
    marks: int = 0
    first_nine_darts: int = 0
    first_nine_points: int = 0
    chances: int = 0
    finishes: int = 0
    darts_at_double: int = 0
    doubles_hit: int = 0
    tons: int = 0
    ton_forties: int = 0
    maximums: int = 0
    best_visit: int = 0
    most_marks: int = 0
    highest_finish: int = 0
    legs_won: int = 0
    best_leg: int = 0
    """The fewest darts in which the seat's side won a leg, or 0."""

    def after_visit(self, visit: Visit) -> "Totals":
        darts, points, early = visit.darts, visit.points, visit.round <= 3
        return Totals(
            self.visits + 1,
            self.darts + darts,
            self.points + points,
            self.marks + visit.marks,
            self.first_nine_darts + darts * early,
            self.first_nine_points + points * early,
            self.chances + visit.on_finish,
            self.finishes + visit.finish,
            self.darts_at_double + visit.at_double,
            self.doubles_hit + (visit.finish and bool(visit.beds)),
            self.tons + (100 <= points < 140),
            self.ton_forties + (140 <= points < 180),
            self.maximums + (points == 180),
            max(self.best_visit, points),
            max(self.most_marks, visit.marks),
            max(self.highest_finish, points * visit.finish),
            self.legs_won,
            self.best_leg,
        )

    def after_winning(self, darts: int) -> "Totals":
        return self._replace(
            legs_won=self.legs_won + 1, best_leg=min(self.best_leg or darts, darts)
        )


def ratio(amount: int, count: int) -> float | None:
    """To two decimals, rounding half up, which `round` does not."""
    return (200 * amount + count) // (2 * count) / 100 if count else None
