"""The rows that index a room for lists and sweeps, derived from its state."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TypedDict

import orjson

from tertulia.games.interface import Json
from tertulia.server.players.player import Player
from tertulia.server.rooms.entries import Entry, Seat
from tertulia.server.rooms.state import RoomState
from tertulia.server.rooms.views import seat_view
from tertulia.server.store import listings, personal
from tertulia.server.store.database import Effect, wall_ms
from tertulia.server.store.log import Append, EntryRow, PastSeatRow, RoomRow, SeatRow


class Card(TypedDict):
    """A room as a line in a list. It holds nothing that a spectator may not see."""

    sala: str
    game: str
    options: Json
    tiempoTurno: int | None
    public: bool
    rated: bool
    creator: str
    seats: tuple[Seat, ...]
    outcome: Json | None


def players_on(cards: Iterable[Card]) -> set[str]:
    return {seat["player"] for card in cards for seat in card["seats"] if "player" in seat}


def card_view(card: Card, people: Mapping[str, Player]) -> Json:
    return {
        "sala": card["sala"],
        "game": card["game"],
        "options": card["options"],
        "tiempoTurno": card["tiempoTurno"],
        "rated": card["rated"],
        "players": [seat_view(seat, people) for seat in card["seats"]],
        "outcome": card["outcome"],
    }


def as_append(before: RoomState, entry: Entry, after: RoomState, at: int) -> Append:
    setup = after.setup
    row = EntryRow(setup.opened_at, setup.code, after.seq, at, _stored(entry))
    if after.status == before.status != "waiting" and (after.due or 0) >= (before.due or 0):
        return Append(row)
    return _with_index(row, before, entry, after)


def _with_index(row: EntryRow, before: RoomState, entry: Entry, after: RoomState) -> Append:
    setup, finished_at = after.setup, wall_ms() if after.outcome else None
    append = Append(row, _room_row(after, finished_at))
    if finished_at:
        append.past_seats = [_past_seat(after, player, finished_at) for player in setup.seats_of]
    else:
        seated, public = before.setup.seats_of if before.seq else (), setup.opened["public"]
        append.taken_seats = [
            SeatRow(player, setup.code, setup.game.name, public)
            for player in setup.seats_of
            if player not in seated
        ]
    effects: list[Effect] = []
    if entry["kind"] == "vacated":
        player = before.setup.seats[entry["seat"]]["player"]
        effects.append(partial(listings.vacate, player=player, room=setup.code))
    if any("label" in seat for seat in setup.seats):
        creator = setup.opened["creator"]
        effects.append(partial(personal.keep_labels_erased, creator=creator, room=setup.code))
    append.effects = effects
    return append


def _room_row(room: RoomState, finished_at: int | None) -> RoomRow:
    opened = room.setup.opened
    card: Card = {
        "sala": room.setup.code,
        "game": opened["game"],
        "options": opened["options"],
        "tiempoTurno": opened["turn_seconds"],
        "public": opened["public"],
        "rated": opened["rated"],
        "creator": opened["creator"],
        "seats": room.setup.seats,
        "outcome": room.outcome and room.outcome._asdict(),
    }
    return RoomRow(
        code=room.setup.code,
        opened_at=room.setup.opened_at,
        game=opened["game"],
        status=room.status,
        listed_at=room.setup.opened_at if opened["public"] and not finished_at else None,
        due=room.due,
        finished_at=finished_at,
        card=_stored(card),
    )


def _past_seat(room: RoomState, player: str, finished_at: int) -> PastSeatRow:
    game, seat = room.setup.game, room.setup.seats_of[player][0]
    result = statistics = None
    if room.outcome and not room.closed:
        winners = room.outcome.winners
        drawn = not winners and len(room.setup.seats) > 1
        result = "win" if seat in winners else "draw" if drawn else "loss"
        statistics = _stored(game.statistics(room.play, seat))
    public = room.setup.opened["public"]
    return PastSeatRow(player, room.setup.code, game.name, public, finished_at, result, statistics)


def _stored(value: object) -> bytes:
    """Cutting the newline makes a copy. orjson's own result holds 4 KB however short it is."""
    return orjson.dumps(value, option=orjson.OPT_APPEND_NEWLINE)[:-1]
