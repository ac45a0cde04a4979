"""A match driven through the game interface, as a room drives it."""

import json
from pathlib import Path
from random import Random

import pytest

from tertulia.games.darts.game import Darts
from tertulia.games.interface import Refusal, Table

GAME = Darts(Path("darts"))
RNG = Random(0)


class Oche:
    """By default every seat is on one device."""

    def __init__(self, seats=2, first=0, owners=None, bots=(), **options):
        self.options = GAME.options.model_validate(options)
        self.table = Table(tuple(owners or [0] * seats), first, frozenset(bots))
        GAME.check_table(self.options, len(self.table.owners))
        self.state = GAME.initial(self.options, self.table)
        self.facts = []
        self.history = []

    def __getitem__(self, name):
        return self.view[name]

    @property
    def view(self):
        return GAME.view(self.state, None)

    @property
    def mover(self):
        return GAME.turn(self.state).seats[0]

    @property
    def outcome(self):
        return GAME.outcome(self.state)

    def apply(self, facts):
        for fact in facts:
            self.facts.append(fact)
            self.state = GAME.evolve(self.state, fact)
            del self.history[len(self.history) - GAME.undone(fact) :]
            if result := GAME.result(fact, None):
                self.history.append(result)
        return self

    def send(self, type, seat=None, **fields):
        move = GAME.moves.validate_python({"type": type, **fields})
        return self.apply(GAME.decide(self.state, self.mover if seat is None else seat, move, RNG))

    def refusal(self, type, seat=None, **fields):
        with pytest.raises(Refusal) as refused:
            self.send(type, seat, **fields)
        return refused.value.code

    def throw(self, darts):
        """Beds between spaces; a dash changes the turn."""
        for bed in darts.split():
            self.send("endTurn") if bed == "-" else self.send("dart", bed=bed)
        return self

    def visits(self, *totals):
        for total in totals:
            self.send("visit", total=total)
        return self

    def time_out(self):
        return self.apply(GAME.timeout(self.state, self.mover, RNG))

    def leave(self, seat, reason="resigned"):
        return self.apply(GAME.forfeit(self.state, seat, reason, RNG))

    def ask(self, type, **fields):
        return GAME.ask(self.state, None, {"type": type, **fields})

    def figures(self, seat):
        return self.ask("statistics")["seats"][seat]

    def reopened(self):
        """The state that the stored facts give."""
        state = GAME.initial(self.options, self.table)
        for fact in json.loads(json.dumps(self.facts)):
            state = GAME.evolve(state, fact)
        return state
