"""What one viewer is told of a room. `mine` is their seats, and is empty for a spectator."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tertulia.games.interface import Json
from tertulia.server.players.player import Player
from tertulia.server.rooms.decisions import claimable
from tertulia.server.rooms.entries import Entry, Seat
from tertulia.server.rooms.room import Room, facts_of
from tertulia.server.rooms.state import RoomState

Event = tuple[str, Json]
Seats = tuple[int, ...]


class Attendance(NamedTuple):
    away_ms: list[int | None]
    spectators: int


def seat_view(seat: Seat, people: Mapping[str, Player]) -> dict[str, Any] | None:
    if "bot" in seat:
        name = seat.get("label", f"Bot ({seat['bot']})")
        return {"id": None, "name": name, "account": False, "bot": seat["bot"]}
    if "player" not in seat:
        return None
    player = people.get(seat["player"]) or Player(seat["player"], "?")
    name = seat.get("label", player.name)
    # A label can say anything, so it never carries an account's mark.
    account = player.account and name == player.name
    return {"id": player.id, "name": name, "account": account, "bot": None}


def names(room: Room) -> tuple[str, ...]:
    views = [seat_view(seat, room.people) for seat in room.state.setup.seats]
    return tuple(view["name"] if view else "" for view in views)


def game_view(state: RoomState, mine: Seats) -> Json | None:
    if state.play is None:
        return None
    return state.setup.game.view(state.play, mine[0] if mine else None)


def history(room: Room, mine: Seats, latest: int | None = None) -> list[Json]:
    game, viewer = room.state.setup.game, mine[0] if mine else None
    results: list[Json] = []
    undone = 0
    for seq, facts in reversed(room.facts.items()):
        for fact in reversed(facts):
            if (result := game.result(fact, viewer)) is None:
                undone += game.undone(fact)
            elif undone:
                undone -= 1
            else:
                results.append({"sala": room.code, "seq": seq, **result})
        if latest and len(results) >= latest:
            break
    return results[::-1]


def remaining_ms(state: RoomState, now: int) -> int | None:
    if state.deadline is None:
        return None
    remaining = state.deadline - (now if now > state.at else state.at)
    return remaining if remaining > 0 else 0


def snapshot(room: Room, mine: Seats, now: int, attendance: Attendance) -> Json:
    state = room.state
    opened, outcome = state.setup.opened, state.outcome
    return {
        "sala": room.code,
        "game": opened["game"],
        "options": opened["options"],
        "tiempoTurno": opened["turn_seconds"],
        "public": opened["public"],
        "rated": opened["rated"],
        "seq": state.seq,
        "jugador": mine[0] + 1 if mine else None,
        "mine": mine,
        "status": state.status,
        "players": [seat_view(seat, room.people) for seat in state.setup.seats],
        "toMove": state.turn.seats,
        "left": room.left,
        "remainingMs": remaining_ms(state, now),
        "elapsedMs": max(now - state.at, 0),
        "state": game_view(state, mine),
        "history": history(room, mine),
        "outcome": outcome and {"winners": outcome.winners, "reason": outcome.reason},
        "tally": state.tally,
        "rematch": {"offers": state.offers, "next": state.next_room},
        "awayMs": attendance.away_ms,
        "spectators": attendance.spectators,
        "claimable": claimable(state),
    }


def on_entering(room: Room, mine: Seats, now: int, attendance: Attendance) -> list[Event]:
    state = room.state
    name = "waiting" if state.play is None else "salaLista"
    events: list[Event] = [(name, snapshot(room, mine, now, attendance))]
    if state.turn.seats and not state.turn.setup:
        events.append(_turn(state, mine, now))
    return events


def on_change(state: RoomState, entry: Entry, mine: Seats, now: int) -> list[Event]:
    """`state` is the room just after `entry`. A seating is told with `on_entering` instead."""
    if "facts" not in entry:
        return [_notice(state, entry)]
    results = _results(state, entry, mine[0] if mine else None)
    return results + after_results(state, entry, mine, now, bool(results))


def common_results(state: RoomState, entry: Entry) -> list[Event]:
    """How `on_change` begins, if that is the same for everyone. It is a spectator's view."""
    if state.setup.game.results_are_public and not state.outcome:
        return _results(state, entry, None)
    return []


def after_results(
    state: RoomState, entry: Entry, mine: Seats, now: int, any_results: bool
) -> list[Event]:
    """The rest of `on_change`."""
    events: list[Event] = []
    if outcome := state.outcome:
        if entry["kind"] == "timed_out":
            events.append(_state_change(state, entry, mine, now))
        place = {"sala": state.setup.code, "seq": state.seq}
        ending = {"winners": outcome.winners, "reason": outcome.reason, "tally": state.tally}
        return [*events, ("finished", {**place, **ending, "state": game_view(state, mine)})]
    turn, new_turn = state.turn, state.turn_seq == state.seq
    # After a plain move, its results and any `turn` say who is to move.
    plain = entry["kind"] == "moved" and (new_turn or entry["seat"] in turn.seats)
    if turn.setup or not (any_results and plain):
        events.append(_state_change(state, entry, mine, now))
    if new_turn and not turn.setup:
        events.append(_turn(state, mine, now))
    return events


def _results(state: RoomState, entry: Entry, viewer: int | None) -> list[Event]:
    game, sala = state.setup.game, state.setup.code
    events: list[Event] = []
    for fact in facts_of(entry):
        if (result := game.result(fact, viewer)) is not None:
            events.append(("result", last := {"sala": sala, "seq": state.seq, **result}))
    if events and (game.results_change_state or state.outcome):
        last["state"] = game.view(state.play, viewer)
    return events


def _notice(state: RoomState, entry: Entry) -> Event:
    place = {"sala": state.setup.code, "seq": state.seq}
    if entry["kind"] == "closed":
        return "closed", {**place, "reason": entry["reason"]}
    return "rematch", {**place, "offers": state.offers, "next": state.next_room}


def _state_change(state: RoomState, entry: Entry, mine: Seats, now: int) -> Event:
    change = {
        "sala": state.setup.code,
        "seq": state.seq,
        "state": game_view(state, mine),
        "toMove": state.turn.seats,
        "remainingMs": remaining_ms(state, now),
    }
    if undone := sum(map(state.setup.game.undone, facts_of(entry))):
        change["undone"] = undone
    if entry["kind"] == "timed_out":
        change["timedOut"] = entry["seats"]
    if left := entry.get("left"):
        change["left"] = left
    return "state", change


def _turn(state: RoomState, mine: Seats, now: int) -> Event:
    seats = state.turn.seats
    seat = seats[0]
    turn = {
        "sala": state.setup.code,
        "seq": state.seq,
        "yourTurn": seat in mine,
        "jugadorId": seat,
        "remainingMs": remaining_ms(state, now),
    }
    if len(seats) > 1:
        seat = min({*seats} & {*mine}, default=seat)
        turn |= {"yourTurn": seat in mine, "jugadorId": seat, "toMove": seats}
    return "turn", turn
