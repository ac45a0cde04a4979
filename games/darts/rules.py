"""What entries, timeouts and leaving make happen."""

from typing import Literal

from tertulia.games.darts import cricket, x01
from tertulia.games.darts.board import Bed, read_bed
from tertulia.games.darts.evolve import evolve
from tertulia.games.darts.facts import DartThrown, Entry, Fact, Left, VisitThrown
from tertulia.games.darts.moves import Dart, EndTurn, WholeVisit
from tertulia.games.darts.state import State
from tertulia.games.interface import IllegalMove, NotYourTurn


def enter(state: State, seat: int, move: Dart | WholeVisit | EndTurn) -> list[Fact]:
    if seat != state.mover:
        raise NotYourTurn
    entry: Entry
    if move.type == "dart":
        entry = throw(state, read_bed(move.bed))
    elif move.type == "visit":
        entry = _whole_visit(state, move)
    else:
        entry = {"type": "endTurn", "seat": seat}
    facts = with_consequences(state, entry)
    last = facts[-1]
    if move.unless_final and last["type"] == "end":
        raise IllegalMove("ends_match", "This entry would end the match.", winners=last["winners"])
    return facts


def throw(state: State, bed: Bed) -> DartThrown:
    """The mover's next dart."""
    seat, side = state.mover, state.mover % state.sides
    if state.options.mode == "x01":
        scores, marks = list(state.scores), 0
        points, bust = x01.score_dart(state.options, scores[side], bed)
        scores[side] = state.play.visit.start if bust else scores[side] - points
    else:
        (points, marks, scores), bust = cricket.score_dart(state, side, bed), False
    return {
        "type": "dart",
        "seat": seat,
        "number": state.play.totals[seat].visits + 1,
        "bed": bed.name,
        "points": points,
        "marks": marks,
        "bust": bust,
        "scores": scores,
    }


def _whole_visit(state: State, move: WholeVisit) -> VisitThrown:
    if state.options.mode != "x01":
        raise IllegalMove("darts_only", "Tactics and Cricket are entered dart by dart.")
    if state.play.visit.darts:
        raise IllegalMove("visit_begun", "Finish this visit dart by dart, or undo its darts.")
    seat, side, scores = state.mover, state.mover % state.sides, list(state.scores)
    bust = x01.judge_visit(state.options, scores[side], move.total, move.darts, move.bust)
    if not bust:
        scores[side] -= move.total
    return {
        "type": "visit",
        "seat": seat,
        "number": state.play.totals[seat].visits + 1,
        "total": move.total,
        "darts": 3 if scores[side] else move.darts,
        "bust": bust,
        "scores": scores,
    }


def leave(state: State, seat: int, reason: str) -> list[Fact]:
    if seat in state.left:
        raise IllegalMove("already_left", "That player has left the match.")
    left: Left = {"type": "left", "seat": seat, "reason": reason}
    after = evolve(state, left)
    sides = after.sides_in_play()
    if len(sides) > 1:
        return with_consequences(state, left)
    winners = after.members(sides[0]) if sides else []
    return [left, {"type": "end", "winners": winners, "reason": reason}]


def with_consequences(state: State, fact: Entry | Left) -> list[Fact]:
    """`fact`, and then the end of the leg and of the match, if it brings them."""
    options, thrower = state.options, state.mover % state.sides
    if options.mode == "x01":
        finished = (fact["type"] == "dart" or fact["type"] == "visit") and 0 in fact["scores"]
        winners = [thrower] if finished else None
    elif max(map(sum, state.play.marks)) < 3 * len(state.numbers) - 3:
        winners = None  # Nobody is within one dart of closing everything.
    else:
        winners = cricket.leg_winners(state, evolve(state, fact), thrower)
    if winners is None:
        return [fact]
    side = winners[0] if winners else None
    decides = _what_is_decided(state, side)
    facts: list[Fact] = [fact, {"type": "leg", "side": side, "decides": decides}]
    if decides == "match":
        seats = [] if side is None else evolve(state, fact).members(side)
        reason = "draw" if side is None else "checkout" if options.mode == "x01" else "closed"
        facts.append({"type": "end", "winners": seats, "reason": reason})
    return facts


def _what_is_decided(state: State, side: int | None) -> Literal["leg", "set", "match"]:
    options, play = state.options, state.play
    if side is None:
        return "match" if options.legs == options.sets == 1 else "leg"
    if play.legs[side] + 1 < options.legs:
        return "leg"
    return "set" if play.sets[side] + 1 < options.sets else "match"
