"""A game whose racks, bag and board a test arranges, played through the game interface."""

from pathlib import Path
from random import Random

import pytest

from tertulia.games.interface import Match, Refusal, Table
from tertulia.games.scrabble.board import lay
from tertulia.games.scrabble.facts import placed_tiles
from tertulia.games.scrabble.game import Scrabble
from tertulia.games.scrabble.notation import read_play, read_rack
from tertulia.games.scrabble.tiles import from_rack, names_of, without

GAME = Scrabble(Path("no such folder"))


class Sitting:
    """Racks and plays are written as in GCG. `bag` replaces what the racks leave in it."""

    def __init__(self, *racks, bag=None, board=(), game=GAME, **options):
        self.game, self.rng, self.facts = game, Random(0), []
        self.table = Table(tuple(range(len(racks))), 0)
        self.state = game.initial(game.options.model_validate(options), self.table)
        alphabet = self.state.alphabet
        for seat, rack in enumerate(racks):
            drawn = names_of(read_rack(rack, alphabet))
            self.apply([{"type": "deal", "seat": seat, "drawn": drawn}])
        for play in board:
            placement = read_play(self.state.board, *play.split(), alphabet)
            left = without(self.state.bag, from_rack(placement.values()))
            self.state = self.state._replace(board=lay(self.state.board, placement), bag=left)
        if bag is not None:
            self.state = self.state._replace(bag=read_rack(bag, alphabet))

    def apply(self, facts):
        """The results, as the public sees them."""
        self.facts += facts
        for fact in facts:
            self.state = self.game.evolve(self.state, fact)
        return [result for fact in facts if (result := self.game.result(fact, None))]

    def move(self, kind, seat=None, **fields):
        move = self.game.moves.validate_python({"type": kind, **fields})
        seat = self.mover if seat is None else seat
        return self.apply(self.game.decide(self.state, seat, move, self.rng))

    def tiles(self, play):
        return placed_tiles(read_play(self.state.board, *play.split(), self.state.alphabet))

    def play(self, play):
        return self.move("play", tiles=self.tiles(play))[0]

    def passes(self, count):
        for _ in range(count):
            assert self.outcome is None
            self.move("pass")

    def wait(self, ms):
        self.apply(self.game.spend(self.state, ms))

    def time_out(self):
        return self.apply(self.game.timeout(self.state, self.mover, self.rng))

    def resign(self, seat):
        self.apply(self.game.forfeit(self.state, seat, "resigned", self.rng))

    def view(self, viewer=None):
        return self.game.view(self.state, viewer)

    def ask(self, kind, viewer=0, **fields):
        return self.game.ask(self.state, viewer, {"type": kind, **fields})

    def export(self, *names):
        return self.game.export(Match(self.state.options, self.table, names, self.facts))

    @property
    def mover(self):
        return self.game.turn(self.state).seats[0]

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    @property
    def scores(self):
        return self.view()["scores"]


def refusal(action, *args, **fields):
    """The code and the details with which an action is refused."""
    with pytest.raises(Refusal) as refused:
        action(*args, **fields)
    return {"code": refused.value.code, **refused.value.details}
