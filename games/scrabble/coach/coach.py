"""Scrabble behind the coach interface."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from random import Random
from typing import Annotated

from pydantic import Field

from tertulia.games.coach import Bout, Coach, Sight
from tertulia.games.interface import Input, Json, Match, Refusal
from tertulia.games.scrabble.board import EMPTY_BOARD
from tertulia.games.scrabble.coach import bots, review
from tertulia.games.scrabble.coach.players import Players
from tertulia.games.scrabble.coach.position import Position, position_in
from tertulia.games.scrabble.coach.weights import learned
from tertulia.games.scrabble.facts import Fact
from tertulia.games.scrabble.gcg_reader import read_gcg
from tertulia.games.scrabble.inputs import Options
from tertulia.games.scrabble.record import GameRecord
from tertulia.games.scrabble.shelf import STANDARD, Shelf
from tertulia.games.scrabble.state import evolve, initial
from tertulia.games.scrabble.tiles import ALPHABETS, RACK_SIZE
from tertulia.games.scrabble.words import WordList

_PLACES_PER_WORD = 8
"""A hint names each word once, though a good one often fits in many places."""


class HintQuestion(Input):
    count: Annotated[int, Field(ge=1, le=20)] = review.SHOWN


@lru_cache(maxsize=4)
def _players_for(words: WordList, language: str, unabridged: bool) -> Players:
    return Players(words, ALPHABETS[language], learned(language), unabridged=unabridged)


class ScrabbleCoach(Coach):
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def players(
        self, language: str, word_list: str = STANDARD, *, unabridged: bool = False
    ) -> Players:
        # The host may have replaced the list since it was last used.
        self._shelf.load(language, word_list)
        return _players_for(self._shelf.get(language, word_list), language, unabridged)

    def warm_up(self, options: Json) -> None:
        players = self._players_in(options)
        bag = players.alphabet.full_bag
        opening = Position(EMPTY_BOARD, bag[:RACK_SIZE], len(bag) - 2 * RACK_SIZE, RACK_SIZE)
        for level in ("easy", "hard"):
            players.choose(level, opening, Random())

    def move(self, sight: Sight, level: str | int, rng: Random) -> Json:
        try:
            players = self._players_in(sight.options)
        except Refusal:
            # The host has removed the word list, and a pass needs none.
            return {"type": "pass"}
        return bots.next_move(players, str(level), sight.state, sight.history, rng)

    def selfplay(
        self, levels: tuple[str | int, str | int], games: int, rng: Random
    ) -> Iterator[Bout]:
        return bots.bouts(self.players(Options().language), [*map(str, levels)], games, rng)

    def advise(self, sight: Sight, question: Json, career: Sequence[Json]) -> Json:
        count, players = (
            HintQuestion.model_validate(question).count,
            self._players_in(sight.options),
        )
        if sight.state["goingOut"] or not sight.state["rack"]:
            return {"best": []}
        position = position_in(sight.state, bots.scoreless_turns(sight.history))
        by_word: dict[str, Json] = {}
        for choice in players.strategy.rank(position, count * _PLACES_PER_WORD):
            shown = review.describe(choice, position, players.alphabet)
            by_word.setdefault(shown["spelled"].upper() if choice.tiles else shown["type"], shown)
        return {"best": [*by_word.values()][:count]}

    def review(self, match: Match[Options, Fact]) -> Json:
        start = initial(match.options, len(match.names), match.table.first)
        return self.review_of(review.record_of(reduce(evolve, match.facts, start), match.names))

    def review_record(self, data: bytes) -> Json:
        return self.review_of(read_gcg(data))

    def review_of(self, record: GameRecord, *, unabridged: bool = False) -> Json:
        """By the word list that the record names, if the host has one of that name."""
        language, named = record.alphabet.language, record.lexicon.lower()
        word_list = named if named in self._shelf.names(language) else STANDARD
        players = self.players(language, word_list, unabridged=unabridged)
        return review.review(record, players, word_list)

    def _players_in(self, options: Json) -> Players:
        chosen = Options.model_validate(options)
        return self.players(chosen.language, chosen.word_list)
