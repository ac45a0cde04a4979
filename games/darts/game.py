"""Darts behind the game interface."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from tertulia.games.darts import checkout, rules, statistics, undo
from tertulia.games.darts.board import CLOCKWISE, RADII_MM
from tertulia.games.darts.coach.chances import winning_chances
from tertulia.games.darts.evolve import evolve, initial
from tertulia.games.darts.facts import Fact
from tertulia.games.darts.moves import AnswerUndo, Move, Question, Undo
from tertulia.games.darts.options import Options
from tertulia.games.darts.state import State
from tertulia.games.darts.view import result, view
from tertulia.games.interface import Game, IllegalMove, Json, Outcome, Refusal, Table, Turn

if TYPE_CHECKING:
    from tertulia.games.coach import Coach

BOT_AVERAGES = range(30, 101)
DEFAULT_BOT_AVERAGE = 45


class Darts(Game[Options, State, Move, Fact]):
    name = "darts"
    options = Options
    moves = TypeAdapter(Move)
    seat_counts = range(1, 9)
    open_information = True
    results_are_public = True
    bot_pause_ms = 800
    bot_memory = 3 * max(seat_counts)

    def check_table(self, options: Options, seats: int) -> None:
        if options.pairs and seats not in (4, 6, 8):
            raise Refusal("bad_seats", "Pairs need four, six or eight players.")
        doubles_in = options.mode == "x01" and options.in_ == "double"
        if doubles_in and options.start == 3 and options.out != "straight":
            raise Refusal("bad_options", "Nobody can finish from 3 with these in and out rules.")

    def prepare(self, options: Options) -> Callable[[], object] | None:
        if options.mode != "x01" or checkout.is_ready(options.out):
            return None
        return partial(checkout.work_out_routes, options.out)

    def initial(self, options: Options, table: Table) -> State:
        return initial(options, table)

    def decide(self, state: State, seat: int, move: Move, rng: Random) -> list[Fact]:
        if state.outcome:
            raise IllegalMove("game_over", "The match is over, and its result is final.")
        if isinstance(move, Undo):
            return undo.undo(state, seat, move)
        if isinstance(move, AnswerUndo):
            return undo.answer(state, seat, move.accept)
        return rules.enter(state, seat, move)

    def evolve(self, state: State, fact: Fact) -> State:
        return evolve(state, fact)

    def turn(self, state: State) -> Turn:
        if state.outcome:
            return Turn((), None)
        mover, number = state.mover, len(state.play.visits) + 1
        return Turn((mover,), (state.play.visit.leg, number, mover), number=number)

    def timeout(self, state: State, seat: int, rng: Random) -> list[Fact]:
        return rules.with_consequences(state, {"type": "timeout", "seat": seat})

    def forfeit(self, state: State, seat: int, reason: str, rng: Random) -> list[Fact]:
        return rules.leave(state, seat, reason)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def view(self, state: State, viewer: int | None) -> Json:
        return view(state)

    def result(self, fact: Fact, viewer: int | None) -> Json | None:
        return result(fact)

    def undone(self, fact: Fact) -> int:
        return fact["results"] if fact["type"] == "undo" else 0

    def ask(self, state: State, viewer: int | None, question: Json) -> Json:
        asked = Question.model_validate(question)
        if asked.type == "chances":
            return {"chances": winning_chances(state)}
        if asked.type == "chart":
            return {"legs": statistics.chart(state, asked.latest_leg)}
        return {"seats": [statistics.figures(state, seat) for seat in state.seats]}

    def describe(self) -> Json:
        return {"clockwise": list(CLOCKWISE), "radii": RADII_MM}

    def statistics(self, state: State, seat: int) -> Json:
        return statistics.stored(state, seat)

    def career(self, games: Sequence[Json]) -> Mapping[str, float | None]:
        return statistics.career(games)

    def bot_level(self, level: str | int | None) -> int:
        typed = str(DEFAULT_BOT_AVERAGE if level is None else level).strip()
        if typed not in map(str, BOT_AVERAGES):
            raise Refusal("bad_level", "A bot's level is a three-dart average from 30 to 100.")
        return int(typed)

    def coach(self) -> "Coach":
        from tertulia.games.darts.coach.coach import DartsCoach

        return DartsCoach()
