"""A match's figures and chart, and what a profile keeps of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from pydantic.alias_generators import to_camel

from tertulia.games.darts import x01
from tertulia.games.darts.board import BEDS
from tertulia.games.darts.state import State
from tertulia.games.darts.totals import Totals, ratio
from tertulia.games.interface import Json

Figures = dict[str, float | None]

STORED_NAMES = tuple(map(to_camel, Totals._fields))
SCORING_ABOVE = 200
"""With more than this left, a player throws for points and not to set up a finish."""


def totals_so_far(state: State, seat: int) -> Totals:
    """A seat's totals, with the visit that it is throwing."""
    totals, visit = state.play.totals[seat], state.play.visit
    return totals.after_visit(visit) if visit.seat == seat and visit.darts else totals


def average(totals: Totals, is_x01: bool) -> float | None:
    return ratio(3 * (totals.points if is_x01 else totals.marks), totals.darts)


def x01_figures(totals: Totals) -> Figures:
    return {
        "average": average(totals, is_x01=True),
        "firstNine": ratio(3 * totals.first_nine_points, totals.first_nine_darts),
        "checkoutRate": ratio(100 * totals.finishes, totals.chances),
        "doubleRate": ratio(100 * totals.doubles_hit, totals.darts_at_double),
        "highestFinish": totals.highest_finish or None,
        "bestVisit": totals.best_visit if totals.darts else None,
        "tons": totals.tons,
        "tonForties": totals.ton_forties,
        "maximums": totals.maximums,
    }


def cricket_figures(totals: Totals) -> Figures:
    return {
        "marksPerRound": average(totals, is_x01=False),
        "mostMarks": totals.most_marks if totals.darts else None,
    }


def figures(state: State, seat: int) -> Figures:
    # A chance to finish is not yet missed while its visit is being thrown.
    totals = totals_so_far(state, seat)._replace(chances=state.play.totals[seat].chances)
    return {
        **(x01_figures if state.options.mode == "x01" else cricket_figures)(totals),
        "bestLeg": totals.best_leg or None,
        "legsWon": totals.legs_won,
        "darts": totals.darts,
    }


def chart(state: State, latest_leg: bool) -> list[Json]:
    """Each leg that has a complete visit, oldest first, with the scores after every visit."""
    visits = iter(state.play.visits)
    if latest_leg and state.play.visits:
        number = state.play.visits.pop()[0].leg
        visits = takewhile(lambda visit: visit.leg == number, visits)
    winners = {leg.number: leg.side for leg in state.play.finished_legs}
    legs: dict[int, dict[str, Any]] = {}
    for visit in reversed(list(visits)):
        if visit.leg not in legs:
            legs[visit.leg] = {"leg": visit.leg, "side": winners.get(visit.leg), "visits": []}
        legs[visit.leg]["visits"].append(
            {
                "seat": visit.seat,
                "points": visit.points,
                "marks": visit.marks,
                "darts": visit.darts,
                "bust": visit.bust,
                "scores": list(visit.scores),
            }
        )
    return list(legs.values())


def stored(state: State, seat: int) -> Json:
    """What is kept with a finished game: the totals, and where single darts landed in X01."""
    options = state.options
    scoring: Counter[str] = Counter()
    finishing: dict[str, Counter[str]] = {}
    for entry, (visit, *_) in state.steps if options.mode == "x01" else ():
        if entry["type"] == "dart" and entry["seat"] == seat:
            left, bed = visit.scores[seat % state.sides], BEDS[entry["bed"]]
            if x01.at_double(options, left, bed, 3 - visit.darts):
                finishing.setdefault(str(left), Counter())[bed.name] += 1
            elif left > SCORING_ABOVE and not x01.must_open(options, left):
                scoring[bed.name] += 1
    return {
        "mode": options.mode,
        "start": options.start,
        "in": options.in_,
        "out": options.out,
        **dict(zip(STORED_NAMES, totals_so_far(state, seat), strict=True)),
        "scoringBeds": dict(scoring),
        "finishingBeds": {left: dict(beds) for left, beds in finishing.items()},
    }


def pooled(games: Iterable[Json]) -> Totals:
    """The totals of several stored games as one."""
    rows = [Totals(*(game[name] for name in STORED_NAMES)) for game in games]
    return Totals(*map(sum, zip(*rows, strict=True)))._replace(
        best_visit=max((row.best_visit for row in rows), default=0),
        most_marks=max((row.most_marks for row in rows), default=0),
        highest_finish=max((row.highest_finish for row in rows), default=0),
        best_leg=min((row.best_leg for row in rows if row.best_leg), default=0),
    )


def career(games: Sequence[Json]) -> Figures:
    countdowns = [game for game in games if game["mode"] == "x01"]
    # A leg's length only compares with legs from the same start.
    from_501 = pooled(game for game in countdowns if game["start"] == 501)
    return {
        **x01_figures(pooled(countdowns)),
        "bestLeg501": from_501.best_leg or None,
        **cricket_figures(pooled(game for game in games if game["mode"] != "x01")),
        "legsWon": pooled(games).legs_won,
    }
