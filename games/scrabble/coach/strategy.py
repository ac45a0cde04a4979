"""How `hard` ranks its choices. Hints and reviews rank them the same way.

While the bag has tiles, a choice is worth its score, plus its leave, plus the worth of the bag's
new size, less what it opens on the board. After that, it is worth what a search says.
"""

from collections.abc import Sequence

import numpy as np

from tertulia.games.scrabble.board import EMPTY, SIZE, Placement, lay
from tertulia.games.scrabble.coach import exposure
from tertulia.games.scrabble.coach.compiling import Floats, Ints
from tertulia.games.scrabble.coach.endgame import WIDTHS, Endgame, last_leaves
from tertulia.games.scrabble.coach.generator import Choice, Generator, leave_of
from tertulia.games.scrabble.coach.kernels import POINT, SUBSETS
from tertulia.games.scrabble.coach.leaves import value_leaves
from tertulia.games.scrabble.coach.position import Position
from tertulia.games.scrabble.coach.weights import Weights
from tertulia.games.scrabble.tiles import RACK_SIZE, from_rack, without

SHORTEST_BAG = 1 - RACK_SIZE
"""The bag less the tiles played, when a bingo takes its last tile."""

_SIZES = np.array([used.bit_count() for used in range(SUBSETS)])
_RUNNERS_UP = 6
"""How many plays beyond those asked for may still overtake them by opening less."""
_STALLING = 4


class Strategy:
    def __init__(
        self, generator: Generator, weights: Weights, widths: Sequence[int] = WIDTHS
    ) -> None:
        self.generator = generator
        self._weights = weights
        self._endgame = Endgame(generator, widths)
        self._full_set = np.bincount(generator.numbers.of(generator.alphabet.full_bag))
        spare = len(generator.alphabet.full_bag) + RACK_SIZE
        self._timing = np.pad(np.array(weights.timing, float), (0, spare))
        self._trust = np.pad(np.array(weights.trust, float), (0, spare), constant_values=1)

    def rank(self, position: Position, count: int) -> list[Choice]:
        """The best choices, best first. There is always one, if only a pass."""
        board, rack = position.board, self.generator.numbers.sort(position.rack)
        if other := self._known_rack(position):
            return self._endgame.rank(board, rack, other, count)
        kept = self.kept(position)
        plays = self.generator.best(board, rack, count + _RUNNERS_UP, kept)
        choices = self._less_exposure(position, plays)
        # Too many scoreless turns would end the game.
        if position.max_exchange and (not plays or position.scoreless < _STALLING):
            worths = self._exchange_worths(position, kept)[: 1 << len(rack)]
            allowed = _SIZES[: len(worths)] <= position.max_exchange
            used = int(np.where(allowed, worths, -np.inf).argmax())
            choices.append(Choice(float(worths[used]), 0, {}, leave_of(rack, used)))
        choices.sort(key=lambda choice: -choice.worth)
        return choices[:count] or [self.weigh(position, {}, 0, rack)]

    def weigh(self, position: Position, tiles: Placement, score: int, leave: str) -> Choice:
        """Any choice, on the scale of `rank`."""
        rack = self.generator.numbers.sort(position.rack)
        choice = Choice(0, score, tiles, self.generator.numbers.sort(leave))
        if other := self._known_rack(position):
            return choice._replace(worth=self._endgame.worth(position.board, choice, other))
        used = next(used for used in range(SUBSETS) if leave_of(rack, used) == choice.leave)
        kept = self.kept(position)
        if tiles:
            play = choice._replace(worth=score + int(kept[used]) / POINT)
            return self._less_exposure(position, [play])[0]
        if not position.bag:
            return choice._replace(worth=int(kept[used]) / POINT)
        worths = self._exchange_worths(position, kept)
        # A pass keeps too many tiles for the table. It counts as an average change of one.
        singles = [1 << index for index in range(len(rack))]
        return choice._replace(worth=float(worths[used] if used else worths[singles].mean()))

    def kept(self, position: Position) -> Ints:
        """For each subset of the sorted rack, the worth of what playing it leaves."""
        numbers = self.generator.numbers
        if not position.bag:
            return last_leaves(self.generator.alphabet, position.rack)
        kept = np.zeros(SUBSETS, np.int64)
        value_leaves(
            numbers.of(numbers.sort(position.rack)),
            self._weights.leaves,
            self._full_set,
            self.unseen(position),
            position.bag,
            self._by_size(self._trust, position),
            self._by_size(self._timing, position),
            kept,
        )
        return kept

    def unseen(self, position: Position) -> Ints:
        """By tile number."""
        numbers = self.generator.numbers
        tiles = np.minimum(numbers.of(position.board + position.rack), numbers.blank)
        seen = np.bincount(tiles, minlength=len(self._full_set))
        unseen: Ints = np.maximum(self._full_set - seen, 0)
        return unseen

    def offers(self, boards: Sequence[str], unseen: Ints) -> Floats:
        """A row of exposure features for each board."""
        generator, numbers = self.generator, self.generator.numbers
        features, scratch = np.zeros((len(boards), exposure.FEATURES)), np.zeros(SIZE)
        for board, row in zip(boards, features, strict=True):
            squares = generator.survey(board, (1 << numbers.blank) - 2)
            exposure.measure(squares, unseen, numbers.values, scratch, row)
        return features

    def _less_exposure(self, position: Position, plays: list[Choice]) -> list[Choice]:
        if not (self._weights.exposure and position.bag and position.rivals):
            return plays
        boards = [position.board, *(lay(position.board, play.tiles) for play in plays)]
        costs = self.offers(boards, self.unseen(position)) @ self._weights.exposure
        before, *after = costs.tolist()
        return [
            play._replace(worth=play.worth + before - cost)
            for play, cost in zip(plays, after, strict=True)
        ]

    def _exchange_worths(self, position: Position, kept: Ints) -> Floats:
        """By subset. Unlike a play, an exchange leaves the bag at its size."""
        timing = self._by_size(self._timing, position)
        worths: Floats = kept / POINT - timing[_SIZES] + timing[0]
        worths[0] = -np.inf
        return worths

    def _by_size(self, terms: Floats, position: Position) -> Floats:
        """Terms for playing 0 to 7 tiles. They were learned for two players, and suit no others."""
        bag = position.bag if position.rivals == 1 else len(terms) - RACK_SIZE
        return terms[bag - 1 : bag + RACK_SIZE][::-1].copy()

    def _known_rack(self, position: Position) -> str:
        """The only opponent's tiles, once the bag is empty."""
        if position.bag or position.rivals != 1:
            return ""
        seen = from_rack(position.board.replace(EMPTY, "")) + position.rack
        return without(self.generator.alphabet.full_bag, seen)
