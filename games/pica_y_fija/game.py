"""Pica y Fija behind the game interface."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, NotRequired, TypedDict

from pydantic import TypeAdapter

from tertulia.games.interface import Game, Json, Outcome, Table, Turn, named_level
from tertulia.games.pica_y_fija import rules
from tertulia.games.pica_y_fija.digits import Options
from tertulia.games.pica_y_fija.state import Fact, State, evolve

if TYPE_CHECKING:
    from tertulia.games.coach import Coach

LEVELS = ("easy", "medium", "hard")


class View(TypedDict):
    secret: str | None
    ready: list[bool]
    secrets: NotRequired[list[str | None]]


class GuessResult(TypedDict):
    jugadorId: int
    turno: int
    type: str
    intento: str
    picas: int
    fijas: int


class PicaYFija(Game[Options, State, rules.Move, Fact]):
    name = "pica-y-fija"
    options = Options
    moves = TypeAdapter(rules.Move)
    default_turn_seconds = 60
    results_change_state = False
    results_are_public = True

    def initial(self, options: Options, table: Table) -> State:
        return State(options, table.first)

    def decide(self, state: State, seat: int, move: rules.Move, rng: Random) -> list[Fact]:
        play = rules.guess if move["type"] == "guess" else rules.pick
        return play(state, seat, move["digits"])

    def evolve(self, state: State, fact: Fact) -> State:
        return evolve(state, fact)

    def turn(self, state: State) -> Turn:
        if state.outcome:
            return Turn((), None)
        if None in state.secrets:
            picking = tuple(seat for seat in (0, 1) if state.secrets[seat] is None)
            return Turn(picking, "secrets", setup=True, optional=True)
        return Turn((state.mover,), state.turns)

    def timeout(self, state: State, seat: int, rng: Random) -> list[Fact]:
        return rules.time_out(state, seat, rng)

    def forfeit(self, state: State, seat: int, reason: str, rng: Random) -> list[Fact]:
        return [rules.end([1 - seat], reason)]

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def view(self, state: State, viewer: int | None) -> View:
        view: View = {
            "secret": None if viewer is None else state.secrets[viewer],
            "ready": [secret is not None for secret in state.secrets],
        }
        if state.outcome:
            view["secrets"] = list(state.secrets)
        return view

    def result(self, fact: Fact, viewer: int | None) -> GuessResult | None:
        if fact["type"] != "guess":
            return None
        return {
            "jugadorId": fact["seat"],
            "turno": fact["number"],
            "type": "guess",
            "intento": fact["digits"],
            "picas": fact["picas"],
            "fijas": fact["fijas"],
        }

    def statistics(self, state: State, seat: int) -> Json:
        return {"guesses": state.guesses[seat], "solved": state.solved[seat]}

    def career(self, games: Sequence[Json]) -> Mapping[str, float | None]:
        needed = [game["guesses"] for game in games if game["solved"]]
        return {
            "solved": len(needed),
            "meanGuesses": round(sum(needed) / len(needed), 2) if needed else None,
            "fewestGuesses": min(needed, default=None),
        }

    def bot_level(self, level: str | int | None) -> str:
        return named_level(level, LEVELS, default="medium")

    def coach(self) -> "Coach":
        from tertulia.games.pica_y_fija.coach.coach import PicaYFijaCoach

        return PicaYFijaCoach()
