"""A bot's move, from what its seat sees; and whole games between bots, by the real rules."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random

from pydantic import TypeAdapter

from tertulia.games.coach import Bout
from tertulia.games.interface import Json
from tertulia.games.scrabble import rules, views
from tertulia.games.scrabble.coach.generator import Choice
from tertulia.games.scrabble.coach.players import Players
from tertulia.games.scrabble.coach.position import position_in
from tertulia.games.scrabble.facts import placed_tiles
from tertulia.games.scrabble.inputs import Move, Options
from tertulia.games.scrabble.state import State, evolve, initial
from tertulia.games.scrabble.tiles import names_of, without

_MOVES: TypeAdapter[Move] = TypeAdapter(Move)
_SOLO_EXCHANGES = 6


def scoreless_turns(history: Sequence[Json]) -> int:
    return sum(1 for _ in takewhile(lambda turn: turn["type"] != "play", reversed(history)))


def as_move(choice: Choice, rack: str) -> Json:
    if choice.tiles:
        return {"type": "play", "tiles": placed_tiles(choice.tiles)}
    if tiles := without(rack, choice.leave):
        return {"type": "exchange", "tiles": names_of(tiles)}
    return {"type": "pass"}


def next_move(
    players: Players, level: str, view: Json, history: Sequence[Json], rng: Random
) -> Json:
    if view["canChallenge"]:
        words = view["moves"][view["lastPlay"]]["words"]
        if players.challenges(level, words, rng):
            return {"type": "challenge"}
    if view["goingOut"]:
        return {"type": "pass"}
    position = position_in(view, scoreless_turns(history))
    # Alone, exchanges are free and never end the game.
    if not position.rivals and position.scoreless >= _SOLO_EXCHANGES:
        position = position._replace(max_exchange=0)
    return as_move(players.choose(level, position, rng), position.rack)


def deal(options: Options, first: int, rng: Random) -> State:
    state = initial(options, 2, first)
    for fact in rules.deal(state, rng):
        state = evolve(state, fact)
    return state


def play_on(players: Players, levels: Sequence[str], state: State, rng: Random) -> Iterator[State]:
    """The state after each move, up to the end of the game."""
    history: list[Json] = []
    while not state.outcome:
        seat = state.mover
        move = next_move(players, levels[seat], views.view(state, seat), history, rng)
        history.append(move)
        parsed = _MOVES.validate_python(move)
        for fact in rules.decide(state, seat, parsed, lambda: players.words, rng):
            state = evolve(state, fact)
        yield state


def bouts(players: Players, levels: Sequence[str], games: int, rng: Random) -> Iterator[Bout]:
    """Games under the default options."""
    options = Options(language=players.alphabet.language)
    for game in range(games):
        *_, end = play_on(players, levels, deal(options, game % 2, rng), rng)
        assert end.outcome
        yield Bout(next(iter(end.outcome.winners), None), (end.scores[0], end.scores[1]))
