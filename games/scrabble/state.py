"""The state that a game's facts add up to."""

from dataclasses import replace
from typing import Any, NamedTuple

from tertulia.games.interface import Outcome
from tertulia.games.scrabble.board import EMPTY_BOARD, lay, lift
from tertulia.games.scrabble.entries import Entry, Kind
from tertulia.games.scrabble.facts import Challenged, Exchanged, Fact, Left, Played, placement_of
from tertulia.games.scrabble.inputs import Options
from tertulia.games.scrabble.tiles import ALPHABETS, Alphabet, codes_of, from_rack, without
from tertulia.games.tuples import put


class OpenPlay(NamedTuple):
    """A play that can still be challenged, and what it takes to undo it."""

    entry: Entry
    drawn: str


class State(NamedTuple):
    options: Options
    mover: int
    bag: str
    """In no meaningful order: tiles are picked at random as they are drawn."""
    racks: tuple[str, ...]
    scores: tuple[int, ...]
    turns_played: tuple[int, ...]
    lost_turns: tuple[int, ...]
    spent_ms: tuple[int, ...]
    playing: tuple[int, ...]
    """The seats that have not left."""
    board: str = EMPTY_BOARD
    entries: tuple[Entry, ...] = ()
    open_play: OpenPlay | None = None
    turn_key: int = 0
    results: int = 0
    outcome: Outcome | None = None

    @property
    def alphabet(self) -> Alphabet:
        return ALPHABETS[self.options.language]

    @property
    def solo(self) -> bool:
        return len(self.racks) == 1

    @property
    def finisher(self) -> int | None:
        """The seat that has played its last tile."""
        return next((seat for seat in self.playing if not self.racks[seat]), None)

    @property
    def going_out(self) -> bool:
        """The last play of the game waits to be accepted or challenged."""
        return self.open_play is not None and self.finisher is not None


def initial(options: Options, seats: int, first: int) -> State:
    zeros = (0,) * seats
    bag = ALPHABETS[options.language].full_bag
    return State(
        options, first, bag, ("",) * seats, zeros, zeros, zeros, zeros, tuple(range(seats))
    )


def evolve(state: State, fact: Fact) -> State:
    if fact["type"] == "play":
        return _play(state, fact)
    if fact["type"] == "clock":
        return state._replace(spent_ms=_add(state.spent_ms, fact["seat"], fact["ms"]))
    if fact["type"] == "deal":
        return _draw(state, fact["seat"], "", codes_of(fact["drawn"]))
    if fact["type"] == "exchange":
        return _exchange(state, fact)
    if fact["type"] == "pass":
        return _pass(_count_turn(state, fact["seat"], fact["number"]), fact["seat"], "pass")
    if fact["type"] == "timeout":
        return _pass(state, fact["seat"], "timeout")
    if fact["type"] == "lostTurn":
        state = state._replace(lost_turns=_add(state.lost_turns, fact["seat"], -1))
        return _next_turn(_enter(state, fact["seat"], "lostTurn"))
    if fact["type"] == "challenge":
        return _challenge(state, fact)
    if fact["type"] == "left":
        return _leave(state, fact)
    if fact["type"] == "reset":
        return initial(state.options, 1, 0)._replace(turn_key=state.turn_key + 1)
    if fact["type"] == "end":
        outcome = Outcome(tuple(fact["winners"]), fact["reason"])
        return state._replace(outcome=outcome, open_play=None)
    assert fact["type"] == "out" or fact["type"] == "rack" or fact["type"] == "time"
    return _enter(state, fact["seat"], fact["type"], fact["score"], letters=codes_of(fact["tiles"]))


def _play(state: State, fact: Played) -> State:
    seat, placement, drawn = fact["seat"], placement_of(fact["tiles"]), codes_of(fact["drawn"])
    state = _enter(
        _count_turn(state, seat, fact["number"]),
        seat,
        "play",
        fact["score"],
        placement=placement,
        position=fact["position"],
        words=tuple(fact["words"]),
    )
    contestable = state.options.challenge != "void" and not state.solo
    state = _draw(state, seat, from_rack(placement.values()), drawn)._replace(
        board=lay(state.board, placement),
        open_play=OpenPlay(state.entries[-1], drawn) if contestable else None,
    )
    return _next_turn(state)


def _exchange(state: State, fact: Exchanged) -> State:
    seat, tiles = fact["seat"], codes_of(fact["tiles"])
    if state.solo:
        state = state._replace(results=state.results + 1)
    else:
        state = _count_turn(state, seat, fact["number"])
        state = _next_turn(_enter(state, seat, "exchange", letters=tiles, count=len(tiles)))
    state = _draw(state, seat, tiles, codes_of(fact["drawn"]))
    return state._replace(bag=state.bag + tiles, open_play=None)


def _pass(state: State, seat: int, kind: Kind) -> State:
    # Accepting the last play is no turn of the game, so the move list leaves it out.
    if not state.going_out:
        state = _next_turn(_enter(state, seat, kind))
    return state._replace(open_play=None)


def _challenge(state: State, fact: Challenged) -> State:
    assert state.open_play
    (play, drawn), seat, upheld = state.open_play, fact["seat"], bool(fact["invalid"])
    state = _enter(state, seat, "challenge", words=tuple(fact["words"]), withdrawn=upheld)
    state = state._replace(
        open_play=None, lost_turns=_add(state.lost_turns, seat, fact["losesTurn"])
    )
    if not upheld:
        return _enter(state, play.seat, "bonus", fact["bonus"]) if fact["bonus"] else state
    state = state._replace(
        board=lift(state.board, play.placement),
        bag=state.bag + drawn,
        racks=put(state.racks, play.seat, play.rack),
        entries=tuple(replace(e, withdrawn=True) if e is play else e for e in state.entries),
        # The board has changed under the seat to move, so its turn starts afresh.
        turn_key=state.turn_key + 1,
    )
    return _enter(
        state, play.seat, "withdrawn", -play.score, placement=play.placement, words=play.words
    )


def _leave(state: State, fact: Left) -> State:
    seat = fact["seat"]
    state = _enter(state, seat, "left", reason=fact["reason"])
    state = state._replace(playing=tuple(other for other in state.playing if other != seat))
    if len(state.playing) < 2:
        return state
    if state.open_play and state.open_play.entry.seat == seat:
        state = state._replace(open_play=None)
    state = state._replace(bag=state.bag + state.racks[seat], racks=put(state.racks, seat, ""))
    return _next_turn(state) if seat == state.mover else state


def _enter(state: State, seat: int, kind: Kind, score: int = 0, **details: Any) -> State:
    scores = _add(state.scores, seat, score)
    entry = Entry(seat, kind, score, scores[seat], state.racks[seat], **details)
    return state._replace(scores=scores, entries=(*state.entries, entry))


def _draw(state: State, seat: int, used: str, drawn: str) -> State:
    rack = without(state.racks[seat], used) + drawn
    return state._replace(racks=put(state.racks, seat, rack), bag=without(state.bag, drawn))


def _count_turn(state: State, seat: int, number: int) -> State:
    turns_played = put(state.turns_played, seat, number)
    return state._replace(turns_played=turns_played, results=state.results + 1)


def _next_turn(state: State) -> State:
    mover = next((seat for seat in state.playing if seat > state.mover), state.playing[0])
    return state._replace(mover=mover, turn_key=state.turn_key + 1)


def _add(values: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return put(values, seat, values[seat] + amount)
