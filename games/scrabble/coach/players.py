"""The four levels."""

from collections.abc import Iterable
from functools import cached_property
from math import log
from random import Random

from tertulia.games.scrabble.coach.endgame import NARROW
from tertulia.games.scrabble.coach.generator import Choice, Generator
from tertulia.games.scrabble.coach.manners import inoffensive, polite
from tertulia.games.scrabble.coach.position import Position
from tertulia.games.scrabble.coach.strategy import Strategy
from tertulia.games.scrabble.coach.weights import Weights
from tertulia.games.scrabble.shelf import common_english
from tertulia.games.scrabble.tiles import ENGLISH, Alphabet
from tertulia.games.scrabble.words import WordList

_CHALLENGE_CHANCE = {"easy": 0.5, "medium": 0.8}
_SHORT, _ONE_IN = 4, 25


class Players:
    """The bots for one word list. Unless `unabridged`, only `greedy` has offensive words."""

    def __init__(
        self, words: WordList, alphabet: Alphabet, weights: Weights, *, unabridged: bool = False
    ) -> None:
        self.words = words
        self._vocabulary = words if unabridged else inoffensive(words, alphabet)
        self.alphabet = alphabet
        self.weights = weights
        self.generator = Generator(self._vocabulary, alphabet)
        self.strategy = Strategy(self.generator, weights)

    def choose(self, level: str, position: Position, rng: Random) -> Choice:
        missed = 0
        if overlooked := self.weights.overlooked.get(level):
            # It notices each play with the same chance, and makes the best one that it noticed.
            missed = int(rng.expovariate(log(1 + 1 / overlooked)))
        if level in ("easy", "greedy"):
            generator = self._everyday.generator if level == "easy" else self._every_word
            ranked = generator.best(position.board, position.rack, missed + 1)
        else:
            strategy = self.strategy if level == "hard" else self._everyday
            best, *others = strategy.rank(position, missed + 1)
            ranked = [best, *(choice for choice in others if choice.tiles)]
        if not ranked:
            return Choice(0, 0, {}, position.rack[position.max_exchange :])
        return ranked[missed % len(ranked)]

    def challenges(self, level: str, words: list[str], rng: Random) -> bool:
        """No level challenges a valid play, and the gentle ones let some phonies pass."""
        phony = any(self.alphabet.encode(word) not in self.words for word in words)
        return phony and rng.random() < _CHALLENGE_CHANCE.get(level, 1)

    @cached_property
    def _every_word(self) -> Generator:
        """`greedy` is the yardstick for the others, so its top score is the real one."""
        return Generator(self.words, self.alphabet)

    @cached_property
    def _everyday(self) -> Strategy:
        """It knows fewer words, and never defends."""
        known: Iterable[str]
        if self.alphabet is ENGLISH:
            known = filter(self._vocabulary.__contains__, common_english())
        else:
            # With no list of common words, it knows the short ones and a share of the rest.
            numbered = enumerate(self._vocabulary)
            known = (word for n, word in numbered if len(word) <= _SHORT or n % _ONE_IN == 0)
        generator = Generator(polite(WordList.of(known), self.alphabet), self.alphabet)
        return Strategy(generator, self.weights._replace(exposure=[]), NARROW)
