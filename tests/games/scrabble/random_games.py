"""Whole games of random moves, challenges, timeouts and resignations."""

import json
from random import Random

import pytest

from tertulia.games.interface import Refusal, Table
from tests.games.scrabble import kit
from tests.games.scrabble.sitting import GAME


def random_game(seed):
    """Yields the table, the facts so far and the state, after each change."""
    rng = Random(seed)
    options, seats = kit.setup(rng)
    table = Table(tuple(range(seats)), rng.randrange(seats))
    state, facts = GAME.initial(GAME.options.model_validate(options), table), []
    new = GAME.opening(state, rng)
    for _ in range(1000):
        for fact in json.loads(json.dumps(new)):
            state = GAME.evolve(state, fact)
            facts.append(fact)
        yield table, facts, state
        if state.outcome:
            return
        luck, anyone = rng.random(), rng.randrange(seats)
        try:
            if luck < 0.1:
                new = GAME.spend(state, rng.randrange(400_000))
            elif luck < 0.16:
                new = GAME.timeout(state, state.mover, rng)
            elif luck < 0.165:
                new = GAME.forfeit(state, anyone, "resigned", rng)
            else:
                seat = anyone if luck < 0.3 else state.mover
                move = {"type": "challenge"} if luck < 0.3 else kit.move(GAME, state, seat, rng)
                new = GAME.decide(state, seat, GAME.moves.validate_python(move), rng)
        except Refusal:
            new = []
    pytest.fail(f"Game {seed} never ended")
