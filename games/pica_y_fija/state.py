"""The facts of a game of Pica y Fija, and the state that they add up to."""

from typing import Literal, TypedDict

from msgspec import Struct

from tertulia.games.interface import Outcome
from tertulia.games.pica_y_fija.digits import Options


class Picked(TypedDict):
    type: Literal["secret"]
    seat: int
    digits: str


class Guessed(TypedDict):
    type: Literal["guess"]
    seat: int
    number: int
    digits: str
    picas: int
    fijas: int


class Passed(TypedDict):
    type: Literal["pass"]
    seat: int


class Ended(TypedDict):
    type: Literal["end"]
    winners: list[int]
    reason: str


Fact = Picked | Guessed | Passed | Ended


class State(Struct, frozen=True, gc=False):
    options: Options
    first: int
    secrets: tuple[str | None, str | None] = (None, None)
    guesses: tuple[int, int] = (0, 0)
    solved: tuple[bool, bool] = (False, False)
    turns: int = 0
    outcome: Outcome | None = None

    @property
    def mover(self) -> int:
        return (self.first + self.turns) % 2


def evolve(state: State, fact: Fact) -> State:
    secrets, guesses, solved, turns = state.secrets, state.guesses, state.solved, state.turns
    outcome = None
    if fact["type"] == "guess":
        number, found = fact["number"], fact["fijas"] == state.options.length
        guesses = (guesses[0], number) if fact["seat"] else (number, guesses[1])
        solved = (solved[0], found) if fact["seat"] else (found, solved[1])
        turns += 1
    elif fact["type"] == "secret":
        secrets = (secrets[0], fact["digits"]) if fact["seat"] else (fact["digits"], secrets[1])
    elif fact["type"] == "pass":
        turns += 1
    else:
        outcome = Outcome(tuple(fact["winners"]), fact["reason"])
    return State(state.options, state.first, secrets, guesses, solved, turns, outcome)
