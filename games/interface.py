"""What the server asks of a game.

A game is pure: it is handed its state, the time that passed and a random source, and it answers
with facts. Facts are stored for good, so they are plain JSON, record what happened rather than
how to work it out, and keep their meaning in every later release.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct
from pydantic import BaseModel, ConfigDict, TypeAdapter, with_config
from pydantic.alias_generators import to_camel

if TYPE_CHECKING:
    from typer import Typer

    from tertulia.games.coach import Coach

Json = Mapping[str, Any]


class Input(BaseModel):
    """Something that a client sends: exact types, camelCase names and no unknown fields."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, alias_generator=to_camel)


input_dict = with_config(Input.model_config)
"""Makes a TypedDict as strict as an Input. It is checked in half the time, which suits a move."""


class Refusal(Exception):
    """A request that changes nothing. Clients translate `code`, filling in `details`."""

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return self.message


class IllegalMove(Refusal):
    """A move that the rules forbid."""


class NotYourTurn(IllegalMove):
    def __init__(self, code: str = "not_your_turn", message: str = "It is not your turn.") -> None:
        super().__init__(code, message)


def named_level(level: str | int | None, levels: Sequence[str], default: str) -> str:
    """For `Game.bot_level`, where levels have names."""
    name = default if level is None else str(level).strip().lower()
    if name not in levels:
        raise Refusal("bad_level", f"A bot's level is {', '.join(levels[:-1])} or {levels[-1]}.")
    return name


class Table(Struct, frozen=True, gc=False):
    """Who sits down."""

    owners: tuple[int, ...]
    """For each seat, the lowest seat that the same player or device holds."""
    first: int
    bots: frozenset[int] = frozenset()


class Turn(Struct, frozen=True, gc=False):
    seats: tuple[int, ...]
    """Who is to move; nobody once the game is over."""
    key: object
    """Changes whenever a new turn begins, which restarts the turn timer."""
    setup: bool = False
    """True while seats prepare at once. That is timed, but it is not announced as a turn."""
    optional: bool = False
    """True where letting the time run out is an answer, and no step toward a forfeit."""
    number: int = 0
    """Counts from 1 in a game with undo. A turn that comes back has its old `key` and `number`,
    and goes on with the time that it had left."""


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    """Empty for a draw."""
    reason: str


class Record(NamedTuple):
    """A finished game in its own file format."""

    extension: str
    text: str


OptionsT = TypeVar("OptionsT", bound=Input)
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
FactT = TypeVar("FactT", bound=Json)


class Game(ABC, Generic[OptionsT, StateT, MoveT, FactT]):
    """One game's rules. Only the abstract methods are required.

    Wherever a method takes a `viewer`, that is a seat, or None for the public.
    """

    name: ClassVar[str]
    options: type[OptionsT]
    moves: TypeAdapter[MoveT]
    seat_counts: ClassVar[range] = range(2, 3)
    default_turn_seconds: ClassVar[int | None] = None
    open_information: ClassVar[bool] = False
    """Nothing is hidden, so seats may share a device and advice wrongs nobody."""
    results_change_state: ClassVar[bool] = True
    """False spares clients a repeated `state` with each result."""
    results_are_public: ClassVar[bool] = False
    """Players get a spectator's results, and any `state` with them, which are then built once."""
    bot_pause_ms: ClassVar[int] = 400
    bot_memory: ClassVar[int | None] = None
    """How many of the latest results a bot needs, in a game whose history can grow long."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        """Where the host's own files for this game lie. It may not exist."""

    # The rules

    @abstractmethod
    def initial(self, options: OptionsT, table: Table) -> StateT:
        """The state before any fact."""

    def opening(self, state: StateT, rng: Random) -> Sequence[FactT]:
        """What happens as the last seat is taken, such as a deal."""
        return ()

    @abstractmethod
    def decide(self, state: StateT, seat: int, move: MoveT, rng: Random) -> Sequence[FactT]:
        """What a move makes happen, or IllegalMove. Moves out of turn come here too."""

    @abstractmethod
    def evolve(self, state: StateT, fact: FactT) -> StateT:
        """The next immutable state. Checks nothing, and needs no word list or other data."""

    @abstractmethod
    def turn(self, state: StateT) -> Turn: ...

    @abstractmethod
    def timeout(self, state: StateT, seat: int, rng: Random) -> Sequence[FactT]:
        """What happens when the time runs out for `seat`. It must end that seat's turn."""

    @abstractmethod
    def forfeit(self, state: StateT, seat: int, reason: str, rng: Random) -> Sequence[FactT]:
        """`seat` leaves for good, or IllegalMove if it is out already.

        If that ends the game, `reason` (resigned, timeouts or abandoned) is the outcome's.
        """

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    def check_table(self, options: OptionsT, seats: int) -> None:
        """Raises Refusal if a new room cannot have these options with this many seats."""
        return

    def prepare(self, options: OptionsT) -> Callable[[], object] | None:
        """Slow loading that `decide` or `ask` still needs, to be run off the event loop."""
        return None

    # A clock of the game's own, beside the room's turn timer

    def spend(self, state: StateT, ms: int) -> Sequence[FactT]:
        """Called before each decide, timeout and forfeit with the time since the last facts."""
        return ()

    def time_limit(self, state: StateT, has_turn_timer: bool) -> int | None:
        """The milliseconds from the last facts until `timeout`, if the game sets its own limit."""
        return None

    # Views: each is built from what the viewer may see

    @abstractmethod
    def view(self, state: StateT, viewer: int | None) -> Json:
        """The `state` of the protocol."""

    @abstractmethod
    def result(self, fact: FactT, viewer: int | None) -> Json | None:
        """The `result` that a fact is, with `jugadorId`, `turno` and `type`.

        None, for every viewer, if it is announced by a `state` event instead.
        """

    def undone(self, fact: FactT) -> int:
        """How many of the latest results this fact takes out of the history."""
        return 0

    def ask(self, state: StateT, viewer: int | None, question: Json) -> Json:
        """A quick answer, such as a score preview. Bad input raises Refusal or ValidationError."""
        raise Refusal("unsupported", "This game answers no questions.")

    def describe(self) -> Json:
        """Fixed data that this game's page needs, such as tile values or the host's word lists."""
        return {}

    # After the game

    def statistics(self, state: StateT, seat: int) -> Json:
        """Counters that are stored with a finished game, for `career`."""
        return {}

    def career(self, games: Sequence[Json]) -> Mapping[str, float | None]:
        """The figures of a profile, from one player's `statistics`."""
        return {}

    def export(self, match: "Match[OptionsT, FactT]") -> Record:
        raise Refusal("unsupported", "This game has no record format.")

    def open_record(self, data: bytes) -> Json:
        """A user's file as something to step through. Runs in a worker process."""
        raise Refusal("unsupported", "This game has no record format.")

    # Bots and the command line

    def bot_level(self, level: str | int | None) -> str | int:
        """The level as it is stored (None is the default one), or Refusal."""
        raise Refusal("unsupported", "This game has no bots.")

    def coach(self) -> "Coach":
        """Only worker processes and the command line call this, so it may import a lot."""
        raise Refusal("unsupported", "This game has no bots or reviews.")

    @classmethod
    def add_commands(cls, cli: "Typer") -> None:
        """Adds commands to `tertulia`. Their `ctx.obj` maps each name to its Game."""
        return


class Match(NamedTuple, Generic[OptionsT, FactT]):
    """Everything that happened in a finished game."""

    options: OptionsT
    table: Table
    names: tuple[str, ...]
    facts: Sequence[FactT]


AnyGame = Game[Any, Any, Any, Any]
