"""How `hard` ranks its choices. Hints and reviews rank them the same way."""

from collections.abc import Sequence

import numpy as np

from tertulia.games.scrabble.board import EMPTY, Placement
from tertulia.games.scrabble.coach.compiling import Ints
from tertulia.games.scrabble.coach.endgame import WIDTHS, Endgame, last_leaves
from tertulia.games.scrabble.coach.generator import Choice, Generator, leave_of
from tertulia.games.scrabble.coach.kernels import POINT, SUBSETS
from tertulia.games.scrabble.coach.leaves import Floats, value_leaves
from tertulia.games.scrabble.coach.position import Position
from tertulia.games.scrabble.coach.weights import Weights
from tertulia.games.scrabble.tiles import RACK_SIZE, from_rack, without

SHORTEST_BAG = 1 - RACK_SIZE
"""The bag less the tiles played, when a bingo takes its last tile."""

_SIZES = np.array([used.bit_count() for used in range(SUBSETS)])
_STALLING = 4


class Strategy:
    def __init__(
        self, generator: Generator, weights: Weights, widths: Sequence[int] = WIDTHS
    ) -> None:
        self.generator = generator
        self._weights = weights
        self._endgame = Endgame(generator, widths)
        self._full_set = self._count(generator.alphabet.full_bag)
        spare = len(generator.alphabet.full_bag)
        self._timing = np.pad(np.array(weights.timing, float), (0, spare))
        self._trust = np.pad(np.array(weights.trust, float), (0, spare), constant_values=1)

    def rank(self, position: Position, count: int) -> list[Choice]:
        """The best choices, best first. There is always one, if only a pass."""
        board, rack = position.board, self.generator.numbers.sort(position.rack)
        if other := self._known_rack(position):
            return self._endgame.rank(board, rack, other, count)
        kept = self._kept(position, rack)
        choices = self.generator.best(board, rack, count, kept)
        # Too many scoreless turns would end the game.
        if not choices or position.scoreless < _STALLING:
            choices += self._exchanges(position, rack, kept)
        choices.sort(key=lambda choice: -choice.worth)
        return choices[:count] or [self.weigh(position, {}, 0, rack)]

    def weigh(self, position: Position, tiles: Placement, score: int, leave: str) -> Choice:
        """Any choice, on the scale of `rank`."""
        rack = self.generator.numbers.sort(position.rack)
        choice = Choice(0, score, tiles, self.generator.numbers.sort(leave))
        if other := self._known_rack(position):
            return choice._replace(worth=self._endgame.worth(position.board, choice, other))
        used = next(used for used in range(SUBSETS) if leave_of(rack, used) == choice.leave)
        kept = self._kept(position, rack)
        if tiles:
            return choice._replace(worth=score + int(kept[used]) / POINT)
        if not used:
            # A pass keeps too many tiles for the table. It is about as good as changing one.
            used = int(np.argmax(np.where(_SIZES == 1, kept, kept.min())))
        return choice._replace(worth=self._exchange_worth(position, kept, used))

    def _exchanges(self, position: Position, rack: str, kept: Ints) -> list[Choice]:
        """The best exchange, if any is allowed."""
        if not position.max_exchange:
            return []
        played = _SIZES[1 : 1 << len(rack)]
        worths = kept[1 : 1 << len(rack)] - POINT * self._by_size(self._timing, position)[played]
        used = 1 + int(np.where(played <= position.max_exchange, worths, -np.inf).argmax())
        return [Choice(self._exchange_worth(position, kept, used), 0, {}, leave_of(rack, used))]

    def _exchange_worth(self, position: Position, kept: Ints, used: int) -> float:
        """Unlike a play, an exchange leaves the bag at its size."""
        timing = self._by_size(self._timing, position)
        return float(kept[used] / POINT - timing[used.bit_count()] + timing[0])

    def _kept(self, position: Position, rack: str) -> Ints:
        """For each subset of the sorted rack, the worth of what playing it leaves."""
        if not position.bag:
            return last_leaves(self.generator.alphabet, rack)
        kept = np.zeros(SUBSETS, np.int64)
        value_leaves(
            self.generator.numbers.of(rack),
            self._weights.leaves,
            self._full_set,
            self._unseen(position),
            position.bag,
            self._by_size(self._trust, position),
            self._by_size(self._timing, position),
            kept,
        )
        return kept

    def _by_size(self, terms: Floats, position: Position) -> Floats:
        """Terms for playing 0 to 7 tiles. They were learned for two players."""
        bag = position.bag if position.rivals == 1 and position.bag else len(terms) - RACK_SIZE
        return terms[bag - 1 : bag + RACK_SIZE][::-1].copy()

    def _known_rack(self, position: Position) -> str:
        """The only opponent's tiles, once the bag is empty."""
        if position.bag or position.rivals != 1:
            return ""
        seen = from_rack(position.board.replace(EMPTY, "")) + position.rack
        return without(self.generator.alphabet.full_bag, seen)

    def _unseen(self, position: Position) -> Ints:
        numbers = self.generator.numbers
        seen = np.minimum(numbers.of(position.board + position.rack), numbers.blank)
        unseen: Ints = np.maximum(
            self._full_set - np.bincount(seen, minlength=numbers.blank + 1), 0
        )
        return unseen

    def _count(self, tiles: str) -> Ints:
        return np.bincount(self.generator.numbers.of(tiles))
