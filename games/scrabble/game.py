"""Scrabble behind the game interface."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from tertulia.games.interface import (
    Game,
    Json,
    Match,
    Outcome,
    Record,
    Refusal,
    Table,
    Turn,
    named_level,
)
from tertulia.games.scrabble import career, clock, rules, views
from tertulia.games.scrabble.facts import Fact
from tertulia.games.scrabble.gcg_reader import read_gcg
from tertulia.games.scrabble.gcg_writer import write_gcg
from tertulia.games.scrabble.inputs import Move, Options
from tertulia.games.scrabble.shelf import Shelf
from tertulia.games.scrabble.state import State, evolve, initial

if TYPE_CHECKING:
    from typer import Typer

    from tertulia.games.scrabble.coach.coach import ScrabbleCoach

LEVELS = ("easy", "medium", "greedy", "hard")


class Scrabble(Game[Options, State, Move, Fact]):
    name = "scrabble"
    options = Options
    moves = TypeAdapter(Move)
    seat_counts = range(1, 5)

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.shelf = Shelf(folder)

    def check_table(self, options: Options, seats: int) -> None:
        if options.ending == "tournament" and seats != 2:
            raise Refusal("bad_options", "The tournament ending is for two players.")
        self.shelf.require(options.language, options.word_list)

    def prepare(self, options: Options) -> Callable[[], object] | None:
        if self.shelf.needs_loading(options.language, options.word_list):
            return partial(self.shelf.load, options.language, options.word_list)
        return None

    def initial(self, options: Options, table: Table) -> State:
        return initial(options, len(table.owners), table.first)

    def opening(self, state: State, rng: Random) -> list[Fact]:
        return rules.deal(state, rng)

    def decide(self, state: State, seat: int, move: Move, rng: Random) -> list[Fact]:
        return rules.decide(state, seat, move, self._lexicon(state), rng)

    def evolve(self, state: State, fact: Fact) -> State:
        return evolve(state, fact)

    def turn(self, state: State) -> Turn:
        if state.outcome:
            return Turn((), None)
        return Turn((state.mover,), state.turn_key, optional=bool(state.going_out))

    def timeout(self, state: State, seat: int, rng: Random) -> list[Fact]:
        return rules.time_out(state, seat)

    def forfeit(self, state: State, seat: int, reason: str, rng: Random) -> list[Fact]:
        return rules.leave(state, seat, reason)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def spend(self, state: State, ms: int) -> list[Fact]:
        seat = clock.running(state)
        return [] if seat is None else [{"type": "clock", "seat": seat, "ms": ms}]

    def time_limit(self, state: State, has_turn_timer: bool) -> int | None:
        if state.going_out and not has_turn_timer:
            return clock.MINUTE_MS
        return clock.until_loss(state)

    def view(self, state: State, viewer: int | None) -> views.View:
        return views.view(state, viewer)

    def result(self, fact: Fact, viewer: int | None) -> Json | None:
        return views.result(fact, viewer)

    def undone(self, fact: Fact) -> int:
        return fact["undone"] if fact["type"] == "reset" else 0

    def ask(self, state: State, viewer: int | None, question: Json) -> Json:
        return views.answer(state, viewer, question, self._lexicon(state))

    def describe(self) -> Json:
        return views.about(self.shelf.names)

    def statistics(self, state: State, seat: int) -> Json:
        return career.statistics(state, seat)

    def career(self, games: Sequence[Json]) -> Mapping[str, float | None]:
        return career.career(games)

    def export(self, match: Match[Options, Fact]) -> Record:
        state = reduce(evolve, match.facts, self.initial(match.options, match.table))
        if state.outcome is None:
            raise Refusal("not_finished", "A record shows every rack, so it waits for the end.")
        return Record("gcg", write_gcg(state, match.names))

    def open_record(self, data: bytes) -> Json:
        return read_gcg(data).shown()

    def bot_level(self, level: str | int | None) -> str:
        return named_level(level, LEVELS, default="medium")

    def coach(self) -> "ScrabbleCoach":
        from tertulia.games.scrabble.coach.coach import ScrabbleCoach

        return ScrabbleCoach(self.shelf)

    @classmethod
    def add_commands(cls, cli: "Typer") -> None:
        from tertulia.games.scrabble.review_command import review
        from tertulia.games.scrabble.solve_command import solve
        from tertulia.games.scrabble.words_command import words

        cli.command()(review)
        cli.command()(solve)
        cli.add_typer(words, name="words")

    def _lexicon(self, state: State) -> rules.Lexicon:
        return partial(self.shelf.get, state.options.language, state.options.word_list)
