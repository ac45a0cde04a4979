"""Learns the Scrabble bots' weights from self-play, and writes games/scrabble/coach/learned/.

    python tools/train_scrabble.py en|es [leaves] [exposure] [timing] [levels]

With no stage named, all run, in that order, from nothing. A run is repeatable.
"""

import sys
from itertools import islice, pairwise
from random import Random
from time import process_time

import numpy as np
from train_scrabble_leaves import best_turn, empty_table, fit_table, sample_racks, states_of

from tertulia.games.scrabble import views
from tertulia.games.scrabble.board import lay
from tertulia.games.scrabble.coach import bots
from tertulia.games.scrabble.coach.endgame import NARROW
from tertulia.games.scrabble.coach.generator import Generator
from tertulia.games.scrabble.coach.players import Players
from tertulia.games.scrabble.coach.position import position_in
from tertulia.games.scrabble.coach.strategy import SHORTEST_BAG, Strategy
from tertulia.games.scrabble.coach.weights import Weights, learned
from tertulia.games.scrabble.inputs import Options
from tertulia.games.scrabble.shelf import shipped
from tertulia.games.scrabble.tiles import ALPHABETS, RACK_SIZE, from_rack, without

EFFORT = {"en": 1, "es": 0.3}
EARLY_ROUNDS = (32_000, 32_000, 64_000, 128_000)
POOLED_ROUNDS = (480_000,) * 3
EXPOSURE_POSITIONS = 8_000
# What is open stays open for the player's own next turn, which wins back part of the cost.
OWN_TURN = 0.6
TIMED_SIZES = range(SHORTEST_BAG, 18)
TIMING_GAMES, ENDINGS_PER_GAME, ENDING_FROM = 1_500, 8, 28
TARGETS = {"easy": 250, "medium": 340}


def players_with(weights, language):
    return Players(shipped(language), ALPHABETS[language], weights)


def position_of(state):
    return position_in(views.view(state, state.mover), 0)


def train_leaves(weights, language, rng):
    table = empty_table(Generator(shipped(language), ALPHABETS[language]))
    pooled = [round(count * EFFORT[language]) for count in POOLED_ROUNDS]
    samples = []
    for number, count in enumerate([*EARLY_ROUNDS, *pooled]):
        players = players_with(Weights(table, [], [], [], {}), language)
        # Early samples were judged by a table that had not settled.
        samples = samples if number > len(EARLY_ROUNDS) else []
        samples.append(sample_racks(players, count, rng))
        table = fit_table(players.generator, *map(np.concatenate, zip(*samples, strict=True)))
    return weights._replace(leaves=table)


def train_exposure(weights, language, rng):
    """Deals the same racks onto the boards that rival plays leave, and fits the differences."""
    players = players_with(weights._replace(exposure=[]), language)
    generator, strategy, features, costs = players.generator, players.strategy, [], []
    for state in islice(states_of(players, rng), round(EXPOSURE_POSITIONS * EFFORT[language])):
        position = position_of(state)
        choices = strategy.rank(position, 8)
        boards = [lay(state.board, c.tiles) for c in rng.sample(choices, min(4, len(choices)))]
        cost = np.zeros(len(boards))
        for _ in range(deals := 4):
            tiles = rng.sample(state.bag + state.racks[1 - state.mover], 2 * RACK_SIZE)
            theirs, mine = map(generator.numbers.sort, (tiles[:RACK_SIZE], tiles[RACK_SIZE:]))
            for index, board in enumerate(boards):
                worth, reply = best_turn(generator, board, theirs, weights.leaves)
                answer, _ = best_turn(generator, lay(board, reply), mine, weights.leaves)
                cost[index] += (worth - OWN_TURN * answer) / deals
        offers = strategy.offers(boards, strategy.unseen(position))
        features.append(offers - offers.mean(axis=0))
        costs.append(cost - cost.mean())
    fitted = np.linalg.lstsq(np.concatenate(features), np.concatenate(costs))[0]
    return weights._replace(exposure=fitted.round(3).tolist())


def train_timing(weights, language, rng):
    """Fits the points still to be gained after a late play to the bag's size and to the leave."""
    plain = weights._replace(timing=[], trust=[], exposure=[])
    players, plays = players_with(plain, language), []
    players.strategy = Strategy(players.generator, plain, NARROW)
    for _ in range(round(TIMING_GAMES * EFFORT[language])):
        states = bots.play_on(
            players, ["hard"] * 2, bots.deal(Options(language=language), 0, rng), rng
        )
        start = next(state for state in states if len(state.bag) <= ENDING_FROM or state.outcome)
        for _ in range(ENDINGS_PER_GAME):
            plays += late_plays(players, [start, *bots.play_on(players, ["hard"] * 2, start, rng)])
    sizes, leaves, gains = np.array(plays).T
    # All later sizes share the last column, which the others are measured from.
    count = len(TIMED_SIZES) + 1
    at_size = np.eye(count)[np.minimum(sizes - SHORTEST_BAG, count - 1).astype(int)]
    design = np.hstack([at_size, at_size * leaves[:, None]])
    bends, steps = np.diff(np.eye(count), 2, axis=0), np.diff(np.eye(count), axis=0)
    smoothing = np.block([[12 * bends, 0 * bends], [0 * steps, 700 * steps]])
    fitted = np.linalg.solve(design.T @ design + smoothing.T @ smoothing, design.T @ gains)
    timing, trust = fitted[: count - 1] - fitted[count - 1], fitted[count:-1]
    return weights._replace(timing=timing.round(1).tolist(), trust=trust.round(2).tolist())


def late_plays(players, states):
    """For each play with tiles to draw: the bag after it, its leave's worth, the later gain."""
    for before, after in pairwise(states):
        seat, tiles = before.mover, after.entries[len(before.entries)].placement
        if before.bag and tiles:
            leave = without(before.racks[seat], from_rack(tiles.values()))
            worth = players.strategy.weigh(position_of(before), tiles, 0, leave).worth
            gained = np.subtract(states[-1].scores, after.scores)
            yield len(before.bag) - len(tiles), worth, gained[seat] - gained[1 - seat]


def train_levels(weights, language, rng):
    """Bisects how much each gentle level overlooks, in games against itself."""
    overlooked = {}
    players = players_with(weights._replace(overlooked=overlooked), language)
    for level, target in TARGETS.items():
        low, high = np.log(0.01), np.log(200)
        for games in 20, 20, 40, 80, 160, 320, 320:
            overlooked[level] = np.exp(middle := (low + high) / 2)
            mean = np.mean([bout.totals for bout in bots.bouts(players, [level] * 2, games, rng)])
            low, high = (middle, high) if mean > target else (low, middle)
        overlooked[level] = round(float(np.exp((low + high) / 2)), 2)
    return players.weights


STAGES = {
    "leaves": train_leaves,
    "exposure": train_exposure,
    "timing": train_timing,
    "levels": train_levels,
}


def main(language, *stages):
    weights = learned(language) if stages else Weights(np.zeros(0, np.int8), [], [], [], {})
    for stage in stages or STAGES:
        start = process_time()
        weights = STAGES[stage](weights, language, Random(f"{language} {stage}"))
        weights.save(language)
        print(f"{stage}: {process_time() - start:.0f} CPU seconds", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
