"""Whatever is played, challenged or left to time out, the game stays whole and keeps secrets."""

import json
from collections import Counter
from random import Random

from tertulia.games.interface import Refusal
from tertulia.games.scrabble.board import EMPTY
from tertulia.games.scrabble.tiles import from_rack
from tests.games.scrabble import kit
from tests.games.scrabble.random_games import random_game
from tests.games.scrabble.sitting import GAME


def test_all_tiles_and_points_are_accounted_for_and_every_game_ends():
    reasons, kinds = Counter(), Counter()
    for seed in range(200):
        for _, _, state in random_game(seed):
            on_board = from_rack(state.board.replace(EMPTY, ""))
            tiles = Counter(state.bag + "".join(state.racks) + on_board)
            assert tiles == state.alphabet.counts and tiles.total() == 100
            assert all(len(rack) <= 7 for rack in state.racks)
            assert state.outcome or state.mover in state.playing
        for seat, score in enumerate(state.scores):
            assert score == sum(entry.score for entry in state.entries if entry.seat == seat)
        reasons[state.outcome.reason] += 1
        kinds.update(entry.kind for entry in state.entries)
    assert set(reasons) == {"out", "stalled", "resigned", "overtime"}
    assert len(kinds) == 12, "the games must reach every kind of entry"


def test_timeouts_alone_end_the_game_from_any_position():
    for seed in range(30):
        for _, _, state in list(random_game(seed))[::5]:
            for _ in range(12):
                for fact in [] if state.outcome else GAME.timeout(state, state.mover, Random(0)):
                    state = GAME.evolve(state, fact)
            assert state.outcome


def everything_told(table, options, facts, viewer):
    state, told = GAME.initial(options, table), []
    for fact in facts:
        state = GAME.evolve(state, fact)
        told += [GAME.view(state, viewer), GAME.result(fact, viewer), repr(GAME.turn(state))]
    for question in kit.questions(GAME.view(state, viewer), Random(0)):
        try:
            told.append(GAME.ask(state, viewer, question))
        except Refusal as refusal:
            told.append([refusal.code, refusal.message, refusal.details])
    return json.dumps(told), state


def test_nobody_can_tell_other_racks_draws_or_exchanges_apart():
    changed = Counter()
    for seed in range(40):
        rng = Random(seed)
        stages = [(t, list(f), s.options) for t, f, s in random_game(seed) if not s.outcome]
        table, facts, options = rng.choice(stages)
        for viewer in (None, *table.owners):
            other = kit.disguise(GAME, options, table, facts, viewer, rng)
            told, state = everything_told(table, options, facts, viewer)
            told_otherwise, other_state = everything_told(table, options, other, viewer)
            assert told == told_otherwise
            changed["racks"] += state.racks != other_state.racks
            for a, b in zip(facts, other, strict=True):
                changed.update(f"{a['type']} {key}" for key in a if a[key] != b[key])
    assert set(changed) == {"racks", "deal drawn", "play drawn", "exchange drawn", "exchange tiles"}
    assert min(changed.values()) > 20
