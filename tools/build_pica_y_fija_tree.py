"""Searches for the strategy that finds all 5,040 secrets in the fewest guesses, and saves it.

    python tools/build_pica_y_fija_tree.py

Branch and bound: guesses are tried in the order of an estimate of their cost, equivalent ones
once, and each is dropped as soon as a lower bound reaches the best so far. Only the most promising
guesses are tried, so the search proves nothing itself: it is done when it meets the minimum that
Tanaka proved in 1996.
"""

import json
import sys

import numpy as np
from numba import njit, types
from numba.typed import Dict
from rich.progress import track

from tertulia.games.pica_y_fija.coach.candidates import every_secret
from tertulia.games.pica_y_fija.coach.tree import TREE_FILE

PROVEN_MINIMUM = 26_274
SECRETS = every_secret(4, False)
HIT = SECRETS.code(0, 4)
SIZES = np.arange(len(SECRETS) + 1)

# One guess can hit one secret and leave 13 groups, so at best 1 secret takes one guess, 13 take
# two, 169 three, and so on.
FLOOR = sum(np.maximum(SIZES - found, 0) for found in (0, 1, 14, 183, 2380))
# Roughly what sets of each size turn out to cost. It only orders the guesses.
ESTIMATE = SIZES * np.interp(
    np.log(np.maximum(SIZES, 1)),
    np.log([1, 2, 3, 5, 10, 20, 40, 100, 360, 1440, 5040]),
    [1, 1.5, 1.72, 1.9, 2.17, 2.5, 2.82, 3.25, 3.87, 4.52, 5.21],
)
# In a set this large, guesses whose groups have the same clues among their members are taken to be
# symmetric.
LARGE = 16
KEYS = np.random.default_rng(0).integers(1, 2**62, len(SECRETS) + 1)


@njit
def scramble(key):
    return (key >> 29) * key


@njit
def breadth(size):
    """How many guesses to try on a set."""
    return 2 if size > 450 else 60 if size > 120 else 600


@njit
def split_all(codes, secrets):
    """The sizes of the groups that each guess makes, its estimated cost, and a lower bound."""
    sizes = np.zeros((len(codes), HIT + 1), np.int16)
    for secret in secrets:
        row = codes[secret]
        for guess in range(len(codes)):
            sizes[guess, row[guess]] += 1
    estimates = np.zeros(len(codes))
    floors = np.zeros(len(codes), np.int64)
    for guess in range(len(codes)):
        estimate, floor = 0.0, len(secrets)
        for code in range(HIT):
            estimate += ESTIMATE[sizes[guess, code]]
            floor += FLOOR[sizes[guess, code]]
        estimates[guess], floors[guess] = estimate, floor
    return sizes, estimates, floors


@njit
def fingerprint(codes, secrets, guess):
    """The same for guesses that make the same groups or, in a large set, look-alike ones."""
    clues = codes[guess][secrets]
    mark = 0
    for code in range(HIT):
        group = secrets[clues == code]
        if len(secrets) <= LARGE:
            mark += scramble(KEYS[group].sum())
            continue
        for secret in group:
            mark += scramble(KEYS[codes[secret][group]].sum())
    return mark


@njit
def separating_member(codes, secrets):
    """One of the secrets that tells all the others apart, which nothing can beat, or -1."""
    for guess in secrets:
        seen = 0
        for secret in secrets:
            bit = 1 << codes[guess, secret]
            if seen & bit:
                break
            seen |= bit
        else:
            return guess
    return -1


@njit
def solve(codes, secrets, limit, known):
    """The total of guesses for these secrets and the first one, or (at least `limit`, -1)."""
    member = separating_member(codes, secrets)
    if member >= 0:
        return 2 * len(secrets) - 1, member
    key = KEYS[secrets].sum()
    cost, guess = known.get(key, (2 * len(secrets), -1))
    if guess >= 0 or cost >= limit:
        return cost, guess

    sizes, estimates, floors = split_all(codes, secrets)
    hopeful = np.flatnonzero((floors < limit) & (estimates < estimates.min() * 1.06 + 3))
    best, tried = -1, {0}
    for guess in hopeful[np.argsort(estimates[hopeful], kind="mergesort")]:
        cost = floors[guess]
        if cost >= limit:
            continue
        mark = fingerprint(codes, secrets, guess)
        if mark in tried:
            continue
        if len(tried) > breadth(len(secrets)):
            break
        tried.add(mark)
        clues = codes[guess][secrets]
        for code in np.argsort(-sizes[guess, :HIT]):
            if sizes[guess, code] > 2 and cost < limit:
                cost -= FLOOR[sizes[guess, code]]
                cost += solve(codes, secrets[clues == code], limit - cost, known)[0]
        if cost < limit:
            limit, best = cost, guess
    known[key] = (limit, best)
    return limit, best


def grow(codes, secrets, known):
    """The total and the tree. Sets of one or two are left out: any member is a best guess."""
    opening = len(secrets) == len(SECRETS)
    guess = 0 if opening else solve(codes, secrets, 10**6, known)[1]
    clues = codes[guess][secrets]
    total, branches = len(secrets), {}
    answers = np.unique(clues[clues != HIT])
    for code in track(answers, "Searching") if opening else answers:
        group = secrets[clues == code]
        if len(group) > 2:
            fijas, picas = divmod(code, 5)
            cost, branches[f"{picas}p{fijas}f"] = grow(codes, group, known)
        else:
            cost = FLOOR[len(group)]
        total += cost
    return total, {"guess": SECRETS[guess], **branches}


if __name__ == "__main__":
    known = Dict.empty(types.int64, types.UniTuple(types.int64, 2))
    total, tree = grow(SECRETS.codes(SECRETS), np.arange(len(SECRETS)), known)
    print(f"{total} guesses in all, {total / len(SECRETS):.4f} for each secret")
    if total != PROVEN_MINIMUM:
        sys.exit(f"That is not the proven minimum of {PROVEN_MINIMUM}: nothing was saved.")
    TREE_FILE.write_text(json.dumps(tree, separators=(",", ":")) + "\n")
