"""What clients see. Darts hides nothing, so everyone sees the same."""

from tertulia.games.darts import cricket, x01
from tertulia.games.darts.checkout import checkout
from tertulia.games.darts.facts import Fact
from tertulia.games.darts.state import State
from tertulia.games.darts.statistics import average, totals_so_far
from tertulia.games.darts.totals import Visit
from tertulia.games.interface import Json


def view(state: State) -> Json:
    options, play, request = state.options, state.play, state.request
    visit, is_x01 = play.visit, options.mode == "x01"
    sides = [seat % state.sides for seat in state.seats]
    names = list(map(str, state.numbers))
    counting_down = is_x01 and not state.outcome
    left = visit.scores[sides[visit.seat]]
    route = checkout(options, left, 3 - visit.darts) if counting_down else None
    leg = next(iter(play.finished_legs), None)
    return {
        "scores": [visit.scores[side] for side in sides],
        "legs": [play.legs[side] for side in sides],
        "sets": [play.sets[side] for side in sides],
        "marks": [dict(zip(names, play.marks[side], strict=True)) for side in sides],
        "averages": [average(totals_so_far(state, seat), is_x01) for seat in state.seats],
        "checkout": list(route) if route else None,
        "sides": sides,
        "numbers": list(state.numbers),
        "dead": cricket.dead_numbers(state),
        "left": sorted(state.left),
        "leg": visit.leg,
        "starter": play.leg_starter,
        "legDarts": [
            play.leg_darts[side] + visit.darts * (side == sides[visit.seat]) for side in sides
        ],
        "visit": None if state.outcome else _visit(visit),
        "visits": len(play.visits),
        "lastVisit": _visit(next(iter(play.visits), None)),
        "lastScores": [
            latest and (latest.points if is_x01 else latest.marks) for latest in play.latest
        ],
        "lastLeg": leg and leg._asdict(),
        "mustOpen": counting_down and x01.must_open(options, left),
        "canBust": counting_down and x01.can_bust(options, left),
        "finishDarts": [darts for darts in (1, 2, 3) if x01.can_finish(options, left, darts)]
        if route and not visit.darts
        else [],
        "entries": len(state.steps),
        "undoRequest": request
        and {"seat": request["seat"], "entries": request["entries"], "waiting": request["waiting"]},
    }


def _visit(visit: Visit | None) -> Json | None:
    if visit is None:
        return None
    return {
        "seat": visit.seat,
        "leg": visit.leg,
        "start": visit.start,
        "beds": list(visit.beds),
        "darts": visit.darts,
        "points": visit.points,
        "marks": visit.marks,
        "bust": visit.bust,
    }


def result(fact: Fact) -> Json | None:
    own: Json
    if fact["type"] == "dart":
        own = {"bed": fact["bed"], "points": fact["points"], "marks": fact["marks"]}
    elif fact["type"] == "visit":
        points = 0 if fact["bust"] else fact["total"]
        own = {"total": fact["total"], "darts": fact["darts"], "points": points}
    else:
        return None
    seat, scores = fact["seat"], fact["scores"]
    return {
        "jugadorId": seat,
        "turno": fact["number"],
        "type": fact["type"],
        **own,
        "bust": fact["bust"],
        "score": scores[seat % len(scores)],
    }
