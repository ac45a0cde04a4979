"""Random games of any kind, played by its kit without a server."""

from contextlib import suppress
from importlib import import_module
from unittest.mock import patch

import orjson

from tertulia.games.interface import Refusal
from tertulia.server.rooms import decisions, opening
from tertulia.server.rooms.state import before_opening, evolve

STEP_MS = 700


def kit_of(game):
    return import_module(f"tests.games.{game.name.replace('-', '_')}.kit")


def unfinished_log(game, kit, rng):
    """A random game's entries, stopping short of its end, and its setup."""
    with patch.object(decisions, "RANDOM", rng), patch.object(opening, "RANDOM", rng):
        return _play(game, kit, rng)


def _play(game, kit, rng):
    options, count = kit.setup(rng)
    proposal = opening.Proposal(game=game.name, options=options, tiempoTurno=60)
    terms = opening.read_terms({game.name: game}, proposal, count)
    opened = opening.opened(terms, [{"player": f"p{seat}"} for seat in range(count)], "p0")
    state = before_opening("ABCDEF", game, opened)
    log = [{**opened, "facts": decisions.opening_facts(state.setup)}]
    state = evolve(state, log[0], 0)
    for step in range(rng.randint(0, 30)):
        seat, now, chance = rng.choice(state.turn.seats), len(log) * STEP_MS, rng.random()
        with suppress(Refusal):
            if chance < 0.08:
                entry = decisions.time_out(state, now)
            elif chance < 0.1:
                entry = decisions.resign(state, now, f"p{seat}")
            else:
                sent = kit.move(game, state.play, seat, rng)
                entry = decisions.move(state, now, seat, sent, f"m{step}")
            after = evolve(state, entry, now)
            if after.outcome:
                break
            state = after
            log.append(entry)
    return orjson.loads(orjson.dumps(log)), state.setup
