"""The four levels."""

from functools import cached_property
from math import log
from random import Random

from tertulia.games.scrabble.coach.generator import Choice, Generator
from tertulia.games.scrabble.coach.position import Position
from tertulia.games.scrabble.coach.strategy import Strategy
from tertulia.games.scrabble.coach.weights import Weights
from tertulia.games.scrabble.shelf import common_english
from tertulia.games.scrabble.tiles import ENGLISH, Alphabet
from tertulia.games.scrabble.words import WordList

_CHALLENGE_CHANCE = {"easy": 0.5, "medium": 0.8}


class Players:
    """The bots for one word list."""

    def __init__(self, words: WordList, alphabet: Alphabet, weights: Weights) -> None:
        self.words = words
        self.alphabet = alphabet
        self.generator = Generator(words, alphabet)
        self.strategy = Strategy(self.generator, weights)
        self.overlooked = dict(weights.overlooked)

    def choose(self, level: str, position: Position, rng: Random) -> Choice:
        if level == "hard":
            return self.strategy.rank(position, 1)[0]
        generator, missed = self.generator, 0
        if level in self.overlooked:
            # It notices each play with the same chance, and makes the best one that it noticed.
            generator = self.everyday
            missed = int(rng.expovariate(log(1 + 1 / self.overlooked[level])))
        if plays := generator.best(position.board, position.rack, missed + 1):
            return plays[missed % len(plays)]
        return Choice(0, 0, {}, position.rack[position.max_exchange :])

    def challenges(self, level: str, words: list[str], rng: Random) -> bool:
        """No level challenges a valid play, and the gentle ones let some phonies pass."""
        phony = any(self.alphabet.encode(word) not in self.words for word in words)
        return phony and rng.random() < _CHALLENGE_CHANCE.get(level, 1)

    @cached_property
    def everyday(self) -> Generator:
        """Only English has a list of common words."""
        if self.alphabet is not ENGLISH:
            return self.generator
        return Generator(WordList.of(filter(self.words.__contains__, common_english())), ENGLISH)
