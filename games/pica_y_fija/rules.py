"""What each move and timeout makes happen."""

from random import Random
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from tertulia.games.interface import IllegalMove, NotYourTurn, input_dict
from tertulia.games.pica_y_fija.digits import clue, random_digits, read_digits
from tertulia.games.pica_y_fija.state import Ended, Fact, Guessed, State


@input_dict
class Move(TypedDict):
    type: Literal["secret", "guess"]
    digits: Annotated[str, Field(max_length=32)]


def pick(state: State, seat: int, typed: str) -> list[Fact]:
    if state.secrets[seat] is not None:
        raise IllegalMove("secret_chosen", "Your secret is chosen and cannot be changed.")
    return [{"type": "secret", "seat": seat, "digits": read_digits(typed, state.options)}]


def guess(state: State, seat: int, typed: str) -> list[Fact]:
    secret = state.secrets[1 - seat]
    if secret is None or state.secrets[seat] is None:
        raise IllegalMove("secrets_pending", "Both players must choose a secret first.")
    if seat != state.mover:
        raise NotYourTurn
    digits = read_digits(typed, state.options)
    picas, fijas = clue(secret, digits)
    guessed: Guessed = {
        "type": "guess",
        "seat": seat,
        "number": state.guesses[seat] + 1,
        "digits": digits,
        "picas": picas,
        "fijas": fijas,
    }
    found = digits == secret
    if state.solved[1 - seat]:
        return [guessed, end([], "draw") if found else end([1 - seat], "solved")]
    if found and not (state.options.last_chance and seat == state.first):
        return [guessed, end([seat], "solved")]
    return [guessed]


def time_out(state: State, seat: int, rng: Random) -> list[Fact]:
    if state.secrets[seat] is None:
        return pick(state, seat, random_digits(state.options, rng))
    if state.solved[1 - seat]:
        return [end([1 - seat], "solved")]
    return [{"type": "pass", "seat": seat}]


def end(winners: list[int], reason: str) -> Ended:
    return {"type": "end", "winners": winners, "reason": reason}
