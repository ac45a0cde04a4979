"""Looks ahead once the bag is empty, when the unseen tiles are the opponent's rack."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import inf

import numpy as np

from tertulia.games.scrabble.board import lay
from tertulia.games.scrabble.coach.anagrams import numbering
from tertulia.games.scrabble.coach.compiling import Ints
from tertulia.games.scrabble.coach.generator import Choice, Generator
from tertulia.games.scrabble.coach.kernels import POINT, SUBSETS
from tertulia.games.scrabble.tiles import RACK_SIZE, Alphabet

WIDTHS = (40, 3, 2)
"""How many plays are tried at each depth. Deeper down, one is, until the game ends."""
NARROW = (6,)

_KEEPS = 1 - (np.arange(SUBSETS)[:, None] >> np.arange(RACK_SIZE) & 1)
_GOING_OUT = 30
_POOL_PER_CANDIDATE = 12
_PLAYS_PER_LEAVE = 3


@lru_cache(maxsize=512)
def last_leaves(alphabet: Alphabet, rack: str) -> Ints:
    """A first guess at each leave's worth: tiles that stay count twice, and going out is best."""
    numbers = numbering(alphabet)
    values = numbers.values[numbers.of(numbers.sort(rack))]
    kept: Ints = -2 * POINT * (_KEEPS[:, : len(rack)] @ values)
    kept[(1 << len(rack)) - 1] = _GOING_OUT * POINT
    return kept


class Endgame:
    """Alpha-beta search over the likeliest plays. Worths are points gained on the opponent."""

    def __init__(self, generator: Generator, widths: Sequence[int] = WIDTHS) -> None:
        self._generator = generator
        self._alphabet = generator.alphabet
        self._widths = widths

    def rank(self, board: str, rack: str, other: str, count: int) -> list[Choice]:
        best: list[Choice] = []
        for choice in [*self._candidates(board, rack), Choice(0, 0, {}, rack)]:
            to_beat = best[-1].worth if len(best) == count else -inf
            worth = self._follow(board, choice, other, 0, to_beat, inf)
            if worth > to_beat:
                best.append(choice._replace(worth=worth))
                best = sorted(best, key=lambda each: -each.worth)[:count]
        return best

    def worth(self, board: str, choice: Choice, other: str) -> float:
        return self._follow(board, choice, other, 0, -inf, inf)

    def _candidates(self, board: str, rack: str) -> list[Choice]:
        """Plays with varied leaves, since the leave decides who goes out first."""
        width, seen, varied = self._widths[0], Counter[str](), []
        for choice in self._plays(board, rack, width * _POOL_PER_CANDIDATE):
            seen[choice.leave] += 1
            if seen[choice.leave] <= _PLAYS_PER_LEAVE:
                varied.append(choice)
        return varied[:width]

    def _plays(self, board: str, rack: str, count: int) -> list[Choice]:
        return self._generator.best(board, rack, count, last_leaves(self._alphabet, rack))

    def _follow(
        self, board: str, choice: Choice, other: str, depth: int, low: float, high: float
    ) -> float:
        """A choice's worth against the best reply. It is exact only between `low` and `high`."""
        value = self._alphabet.value
        if not choice.leave:
            return choice.score + 2 * value(other)
        board, depth = lay(board, choice.tiles), depth + 1
        replies = self._plays(board, other, self._widths[depth] if depth < len(self._widths) else 1)
        if not replies and not choice.tiles:
            return value(other) - value(choice.leave)
        worth = inf
        for reply in replies or [Choice(0, 0, {}, other)]:
            window = choice.score - min(high, worth), choice.score - low
            answer = self._follow(board, reply, choice.leave, depth, *window)
            worth = min(worth, choice.score - answer)
            if worth <= low:
                break
        return worth
