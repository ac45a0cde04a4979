"""Where one player should aim their next dart, given their own spread."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np

from tertulia.games.coach import Sight
from tertulia.games.darts import x01
from tertulia.games.darts.board import BEDS, BULL, Bed
from tertulia.games.darts.coach import heat
from tertulia.games.darts.coach.bot import darts_in_hand
from tertulia.games.darts.coach.marks import bed_worth, position
from tertulia.games.darts.coach.plan import Arm, Plan, plan_for
from tertulia.games.darts.coach.spread import estimate
from tertulia.games.darts.coach.throwing import AIMED_BEDS, AIMS, ALL_BEDS, aim_chances
from tertulia.games.darts.options import Options
from tertulia.games.darts.statistics import SCORING_ABOVE
from tertulia.games.interface import Json


def _match_so_far(options: Options, sight: Sight) -> Json:
    """What the history tells of this player, in the shape of stored statistics."""
    scoring: Counter[str] = Counter()
    finishing: dict[str, Counter[str]] = {}
    totals: Counter[str] = Counter()
    for result in sight.history:
        if result["jugadorId"] != sight.seat or result["bust"]:
            continue
        left = result["score"] + result["points"]
        for_points = left > SCORING_ABOVE and not x01.must_open(options, left)
        totals.update(darts=result.get("darts", 1), marks=result.get("marks", 0))
        if options.mode != "x01":
            continue
        if for_points:
            totals.update(points=result["points"], scoring=result.get("darts", 1))
        if result["type"] == "visit":
            continue
        if for_points:
            scoring[result["bed"]] += 1
        elif x01.at_double(options, left, BEDS[result["bed"]], 3):
            finishing.setdefault(str(left), Counter())[result["bed"]] += 1
    average = sight.state["averages"][sight.seat] or 0
    # Ending a turn early counts darts that have no result, and the average includes them.
    darts = round(3 * totals["marks"] / average) if totals["marks"] else totals["darts"]
    return {
        **options.model_dump(by_alias=True),
        "darts": darts,
        "marks": totals["marks"],
        "firstNinePoints": totals["points"],
        "firstNineDarts": totals["scoring"],
        "scoringBeds": scoring,
        "finishingBeds": finishing,
    }


def personal_checkout(plan: Plan, options: Options, left: int, darts: int) -> Json | None:
    """The best of the routes that finish in this visit, and the chance of finishing by it."""

    def keeps_a_finish(left: int, darts: int, bed: Bed) -> bool:
        points, _ = x01.score_dart(options, left, bed)
        return points > 0 and (points == left or x01.can_finish(options, left - points, darts - 1))

    def wanted(left: int, darts: int) -> Bed:
        """Both bulls are aimed at in the middle, so there the route names the better one."""
        bed = ALL_BEDS[int(AIMED_BEDS[aim(left, darts)])]
        if bed.number != BULL:
            return bed
        worth = dict(zip(ALL_BEDS, plan.worth(options, left, darts), strict=True))
        bulls = (bull for bull in ALL_BEDS if bull.number == BULL)
        return max(bulls, key=lambda bull: (keeps_a_finish(left, darts, bull), worth[bull]))

    @cache
    def aim(left: int, darts: int) -> int:
        allowed = np.array([keeps_a_finish(left, darts, bed) for bed in ALL_BEDS])[AIMED_BEDS]
        return int(np.where(allowed, plan.rate_aims(options, left, darts), -np.inf).argmax())

    @cache
    def chance(left: int, darts: int) -> float:
        if not left or not x01.can_finish(options, left, darts):
            return float(not left)
        shares = aim_chances(plan.arm.spread(options, left))[aim(left, darts)]
        outcomes = (x01.score_dart(options, left, bed) for bed in ALL_BEDS)
        return sum(
            float(share) * chance(left - points, darts - 1)
            for share, (points, bust) in zip(shares, outcomes, strict=True)
            if not bust
        )

    if not x01.can_finish(options, left, darts):
        return None
    route: list[str] = []
    rest = left
    while rest:
        bed = wanted(rest, darts - len(route))
        route.append(bed.name)
        rest -= bed.value
    return {"route": route, "chance": round(chance(left, darts), 4)}


def advise(options: Options, sight: Sight, career: Sequence[Json]) -> Json:
    spread = estimate([_match_so_far(options, sight), *career])
    left, darts = sight.state["scores"][sight.seat], darts_in_hand(sight)
    about = {"seat": sight.seat, "spread": spread._asdict(), "checkout": None}
    if options.mode != "x01":
        goal, worth = "marks", bed_worth(position(options, sight))
        aim = int((aim_chances(spread.mm) @ worth).argmax())
    elif (left > SCORING_ABOVE and not x01.must_open(options, left)) or not left:
        return {**about, "goal": "points", **heat.scoring_map(spread.mm)}
    else:
        plan = plan_for(Arm(spread.mm, spread.mm), options.out)
        goal = "open" if x01.must_open(options, left) else "finish"
        worth, aim = plan.worth(options, left, darts), plan.aim(options, left, darts)
        about["checkout"] = personal_checkout(plan, options, left, darts)
    return {
        **about,
        "goal": goal,
        "aim": heat.describe(AIMS[aim]),
        "heat": heat.heat_map(worth, spread.mm),
    }
