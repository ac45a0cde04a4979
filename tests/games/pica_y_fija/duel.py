"""A game played through the game interface, as the server plays it."""

from pathlib import Path
from random import Random

from tertulia.games.coach import Sight
from tertulia.games.interface import Match, Table
from tertulia.games.pica_y_fija.game import PicaYFija

GAME = PicaYFija(Path())


class Duel:
    def __init__(self, *secrets, first=0, **options):
        self.table = Table((0, 1), first)
        self.state = GAME.initial(GAME.options.model_validate(options), self.table)
        self.facts = []
        self.rng = Random(1)
        for seat, digits in enumerate(secrets):
            self.pick(seat, digits)

    def _record(self, facts):
        for fact in facts:
            self.facts.append(fact)
            self.state = GAME.evolve(self.state, fact)

    def move(self, seat, move):
        self._record(GAME.decide(self.state, seat, GAME.moves.validate_python(move), self.rng))

    def pick(self, seat, digits):
        self.move(seat, {"type": "secret", "digits": digits})

    def guess(self, seat, digits):
        self.move(seat, {"type": "guess", "digits": digits})
        return self.history[-1]

    def time_out(self, seat):
        self._record(GAME.timeout(self.state, seat, self.rng))

    def resign(self, seat):
        self._record(GAME.forfeit(self.state, seat, "resigned", self.rng))

    def view(self, viewer):
        return GAME.view(self.state, viewer)

    def sight(self, seat):
        options = self.state.options.model_dump(by_alias=True)
        return Sight(options, seat, self.view(seat), self.history)

    @property
    def history(self):
        return [result for fact in self.facts if (result := GAME.result(fact, None))]

    @property
    def turn(self):
        return GAME.turn(self.state)

    @property
    def outcome(self):
        return GAME.outcome(self.state)

    @property
    def match(self):
        return Match(self.state.options, self.table, ("Ana", "Bo"), self.facts)
