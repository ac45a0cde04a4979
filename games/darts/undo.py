"""Taking entries back, and whose consent that needs."""

from itertools import islice

from tertulia.games.darts.facts import Entry, Fact, Undone
from tertulia.games.darts.moves import Undo
from tertulia.games.darts.state import State
from tertulia.games.interface import IllegalMove


def undo(state: State, seat: int, move: Undo) -> list[Fact]:
    caller = _owner_in_play(state, seat)
    entries = _reach(state, caller, move.own)
    waiting = sorted({owner for entry in entries for owner in _guardians(state, entry)} - {caller})
    if not waiting:
        return [_take_back(seat, entries)]
    if move.type == "undo":
        raise IllegalMove("needs_consent", "Undoing that needs your opponent's consent.")
    if state.request:
        raise IllegalMove("undo_pending", "An undo has already been asked for.")
    return [{"type": "undoAsked", "seat": seat, "entries": len(entries), "waiting": waiting}]


def answer(state: State, seat: int, accept: bool) -> list[Fact]:
    caller, request = _owner_in_play(state, seat), state.request
    withdraws = request and not accept and state.table.owners[request["seat"]] == caller
    if not request or not (withdraws or caller in request["waiting"]):
        raise IllegalMove("no_undo_asked", "No undo is waiting for your answer.")
    if not accept:
        return [{"type": "undoDropped", "seat": seat}]
    waiting = [owner for owner in request["waiting"] if owner != caller]
    if waiting:
        return [{**request, "waiting": waiting}]
    steps = islice(state.steps, request["entries"])
    return [_take_back(request["seat"], [step.entry for step in steps])]


def _humans(state: State) -> set[int]:
    """The owners who still have a seat in the match."""
    owners, bots = state.table.owners, state.table.bots
    return {owners[seat] for seat in state.seats if seat not in state.left and seat not in bots}


def _owner_in_play(state: State, seat: int) -> int:
    if state.table.owners[seat] not in _humans(state):
        raise IllegalMove("already_left", "You have left the match.")
    return state.table.owners[seat]


def _reach(state: State, caller: int, own: bool) -> list[Entry]:
    entries = []
    for entry, _ in state.steps:
        entries.append(entry)
        seat = entry["seat"]
        if not own or (state.table.owners[seat] == caller and seat not in state.table.bots):
            return entries
    raise IllegalMove("nothing_to_undo", "There is nothing to undo.")


def _guardians(state: State, entry: Entry) -> set[int]:
    """Who must agree to lose an entry: its maker, or everyone if no player answers for it."""
    seat = entry["seat"]
    if seat in state.table.bots:
        return set()
    if entry["type"] == "timeout" or seat in state.left:
        return _humans(state)
    return {state.table.owners[seat]}


def _take_back(seat: int, entries: list[Entry]) -> Undone:
    results = sum(entry["type"] in ("dart", "visit") for entry in entries)
    return {"type": "undo", "seat": seat, "entries": len(entries), "results": results}
