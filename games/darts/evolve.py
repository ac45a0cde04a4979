"""How each fact changes the state."""

from tertulia.games.darts import x01
from tertulia.games.darts.board import BEDS
from tertulia.games.darts.chain import Chain
from tertulia.games.darts.facts import DartThrown, Entry, Fact, LegEnded
from tertulia.games.darts.options import Options
from tertulia.games.darts.state import Leg, Play, State, Step
from tertulia.games.darts.totals import Totals, Visit
from tertulia.games.interface import Outcome, Table
from tertulia.games.tuples import put


def initial(options: Options, table: Table) -> State:
    seats, first = len(table.owners), table.first
    sides = seats // 2 if options.pairs else seats
    play = Play(
        visit=Visit(first, leg=0, round=0, start=0, on_finish=False, scores=()),
        place=first,
        marks=(),
        legs=(0,) * sides,
        sets=(0,) * sides,
        leg_starter=first,
        set_starter=first,
        latest=(),
        leg_darts=(),
        totals=(Totals(),) * seats,
        visits=Chain(),
        finished_legs=Chain(),
    )
    state = State(options, table, options.numbers, sides, play, Chain())
    return state._replace(play=_begin_leg(state, play))


def evolve(state: State, fact: Fact) -> State:
    match fact["type"]:
        case "dart" | "visit" | "endTurn" | "timeout":
            steps = state.steps.plus(Step(fact, state.play))
            return state._replace(play=_enter(state, fact), steps=steps, request=None)
        case "leg":
            return state._replace(play=_end_leg(state, fact))
        case "undo":
            steps = state.steps
            for _ in range(fact["entries"]):
                step, steps = steps.pop()
            return _skip_leaver(state._replace(play=step.before, steps=steps, request=None))
        case "undoAsked":
            return state._replace(request=fact)
        case "undoDropped":
            return state._replace(request=None)
        case "left":
            return _skip_leaver(state._replace(left=state.left | {fact["seat"]}, request=None))
        case "end":
            outcome = Outcome(tuple(fact["winners"]), fact["reason"])
            return state._replace(play=_settle(state, state.play), request=None, outcome=outcome)


def _enter(state: State, entry: Entry) -> Play:
    play = state.play
    if entry["type"] == "dart":
        play = _throw(state, entry)
    elif entry["type"] == "visit":
        points = 0 if entry["bust"] else entry["total"]
        visit = play.visit._replace(
            scores=tuple(entry["scores"]),
            darts=entry["darts"],
            points=points,
            bust=entry["bust"],
            finish=points == play.visit.start,
        )
        play = play._replace(visit=visit)
    else:
        play = play._replace(visit=play.visit._replace(darts=3))
    return _pass_turn(state, play) if play.visit.darts == 3 else play


def _throw(state: State, dart: DartThrown) -> Play:
    play, bed, bust = state.play, BEDS[dart["bed"]], dart["bust"]
    visit, marks, side = play.visit, play.marks, dart["seat"] % state.sides
    if dart["marks"]:
        row = state.numbers.index(bed.number)
        held = min(3, marks[side][row] + dart["marks"])
        marks = put(marks, side, put(marks[side], row, held))
    at_double = x01.at_double(state.options, visit.scores[side], bed, 3 - visit.darts)
    visit = visit._replace(
        scores=tuple(dart["scores"]),
        beds=(*visit.beds, bed.name),
        darts=3 if bust else visit.darts + 1,
        points=0 if bust else visit.points + dart["points"],
        marks=visit.marks + dart["marks"],
        at_double=visit.at_double + at_double,
        bust=bust,
        finish=state.options.mode == "x01" and dart["scores"][side] == 0,
    )
    return play._replace(visit=visit, marks=marks)


def _settle(state: State, play: Play) -> Play:
    """Counts the visit being thrown, if it has begun, as complete."""
    visit = play.visit
    if not visit.darts:
        return play
    seat, side = visit.seat, visit.seat % state.sides
    return play._replace(
        visit=Visit(seat, visit.leg, visit.round, visit.start, False, visit.scores),
        latest=put(play.latest, seat, visit),
        leg_darts=put(play.leg_darts, side, play.leg_darts[side] + visit.darts),
        totals=put(play.totals, seat, play.totals[seat].after_visit(visit)),
        visits=play.visits.plus(visit),
    )


def _pass_turn(state: State, play: Play) -> Play:
    play = _settle(state, play)
    return _begin_visit(state, play, _following(state, play.place), play.visit)


def _following(state: State, place: int) -> int:
    """The next place in the order whose side is still in the match."""
    seats = len(state.seats)
    places = ((place + step) % seats for step in range(1, seats + 1))
    return next((later for later in places if state.members(later % state.sides)), place)


def _begin_visit(state: State, play: Play, place: int, before: Visit) -> Play:
    side = place % state.sides
    seat = next(iter(state.members(side)), place) if place in state.left else place
    latest, score = play.latest[seat], before.scores[side]
    on_finish = state.options.mode == "x01" and x01.can_finish(state.options, score, 3)
    visit = Visit(
        seat, before.leg, latest.round + 1 if latest else 1, score, on_finish, before.scores
    )
    return play._replace(visit=visit, place=place)


def _skip_leaver(state: State) -> State:
    """Passes the turn on if its thrower has left. A partner takes over a visit not yet begun."""
    play = state.play
    if state.mover not in state.left:
        return state
    if not play.visit.darts and state.members(play.place % state.sides):
        return state._replace(play=_begin_visit(state, play, play.place, play.visit))
    return state._replace(play=_pass_turn(state, play))


def _end_leg(state: State, fact: LegEnded) -> Play:
    play, side, decides = _settle(state, state.play), fact["side"], fact["decides"]
    darts = 0 if side is None else play.leg_darts[side]
    leg = Leg(play.visit.leg, side, decides, darts)
    play = play._replace(finished_legs=play.finished_legs.plus(leg))
    if side is not None:
        winners = state.members(side)
        play = play._replace(
            legs=put(play.legs, side, play.legs[side] + 1),
            sets=put(play.sets, side, play.sets[side] + (decides != "leg")),
            totals=tuple(
                totals.after_winning(darts) if seat in winners else totals
                for seat, totals in enumerate(play.totals)
            ),
        )
    if decides == "match":
        return play
    if decides == "set":
        starter = _following(state, play.set_starter)
        play = play._replace(legs=(0,) * state.sides, set_starter=starter)
    else:
        starter = _following(state, play.leg_starter)
    return _begin_leg(state, play._replace(leg_starter=starter))


def _begin_leg(state: State, play: Play) -> Play:
    options, sides = state.options, state.sides
    scores = (options.start if options.mode == "x01" else 0,) * sides
    play = play._replace(
        marks=((0,) * len(state.numbers),) * sides,
        latest=(None,) * len(state.seats),
        leg_darts=(0,) * sides,
    )
    before = play.visit._replace(leg=play.visit.leg + 1, scores=scores)
    return _begin_visit(state, play, play.leg_starter, before)
