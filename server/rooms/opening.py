"""The first entry of a new room."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, ValidationError

from tertulia.games.interface import AnyGame, Input, Json, Refusal
from tertulia.server.players.names import read_name
from tertulia.server.refusals import malformed
from tertulia.server.rooms.decisions import RANDOM
from tertulia.server.rooms.entries import Opened, Seat
from tertulia.server.rooms.state import RoomState
from tertulia.server.store.database import wall_ms

WEEK_SECONDS = 7 * 24 * 3600


class Proposal(Input):
    """A game and how it is to be played, as a client sends it."""

    game: Annotated[str, Field(max_length=40)]
    options: dict[str, Any] | None = None
    tiempo_turno: Annotated[int, Field(ge=1, le=WEEK_SECONDS)] | None = None


class SeatWish(Input):
    kind: Literal["me", "open", "bot"]
    name: str | None = None
    level: str | int | None = None


class Terms(NamedTuple):
    """A proposal that has been checked, with every default filled in."""

    game: AnyGame
    options: Json
    turn_seconds: int | None


def find_game(games: Mapping[str, AnyGame], name: str) -> AnyGame:
    if game := games.get(name.strip().lower()):
        return game
    raise Refusal("unknown_game", f"The games here are {', '.join(games)}.")


def read_terms(games: Mapping[str, AnyGame], proposal: Proposal, seats: int) -> Terms:
    game = find_game(games, proposal.game)
    try:
        options = game.options.model_validate(proposal.options or {})
    except ValidationError as error:
        raise malformed(error, "bad_options") from None
    if seats not in game.seat_counts:
        fewest, most = game.seat_counts[0], game.seat_counts[-1]
        count = f"{fewest} to {most}" if fewest < most else most
        raise Refusal("bad_seats", f"This game is for {count} players.")
    game.check_table(options, seats)
    given = "tiempo_turno" in proposal.model_fields_set
    seconds = proposal.tiempo_turno if given else game.default_turn_seconds
    return Terms(game, options.model_dump(mode="json", by_alias=True), seconds)


def read_seats(game: AnyGame, wishes: Sequence[SeatWish], creator: str) -> list[Seat]:
    if not game.open_information and sum(wish.kind == "me" for wish in wishes) > 1:
        raise Refusal("bad_seats", "This game has secrets, so each player needs their own device.")
    seats: list[Seat] = []
    for wish in wishes:
        seat: Seat = {}
        if wish.kind == "me":
            seat["player"] = creator
        elif wish.kind == "bot":
            seat["bot"] = game.bot_level(wish.level)
        if seat and wish.name and not wish.name.isspace():
            seat["label"] = read_name(wish.name)
        seats.append(seat)
    return seats


def opened(
    terms: Terms,
    seats: list[Seat],
    creator: str,
    *,
    first: int | None = None,
    public: bool = False,
    rated: bool = False,
) -> Opened:
    if first is not None and not 0 <= first < len(seats):
        raise Refusal("bad_seats", f"first: the seats are 0 to {len(seats) - 1}.")
    return {
        "kind": "opened",
        "game": terms.game.name,
        "options": terms.options,
        "turn_seconds": terms.turn_seconds,
        "public": public,
        "rated": rated,
        "creator": creator,
        "created_at": wall_ms(),
        "seats": seats,
        "first": RANDOM.randrange(len(seats)) if first is None else first,
        "tally": {"wins": [0] * len(seats), "draws": 0},
    }


def rematch_of(room: RoomState) -> Opened:
    before, seats = room.setup.opened, list(room.setup.seats)
    return {
        **before,
        "created_at": wall_ms(),
        "seats": seats,
        "first": (before["first"] + 1) % len(seats),
        "tally": room.tally,
    }
