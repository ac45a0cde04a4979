"""Whether a dart costs more in leg 35 of a match than in leg 1.

Usage: python -m tests.benchmarks.darts_entry

Both legs are thrown with the same darts, in turns, so that a busy machine slows both alike.
"""

import json
import time
from statistics import median

from tests.games.darts.oche import Oche

ROUNDS = 200
LEGS = {
    "x01": "T20 S20 S20 S20 S5 S1 " * 4 + "S20 S1 S20 S1 S1 S1 S20 S20 D10",
    "tactics": "T20 S20 T19 S5 S5 S5 T18 T17 T16 S1 S1 S1 T15 T14 T13 S1 S1 S1 "
    "T12 T11 T10 S1 S1 S1 S25 D25",
}


def seconds_per_dart(oche, state, darts):
    """All that the game does for a dart: read it, decide, evolve, and build the result and view."""
    oche.state = state
    started = time.process_time()
    for bed in darts:
        json.dumps(oche.send("dart", bed=bed).view)
    return (time.process_time() - started) / len(darts)


def main():
    for mode, beds in LEGS.items():
        darts = beds.split()
        oche = Oche(mode=mode, legs=19)
        first = oche.state
        last = oche.throw(" ".join(darts * 34)).state
        assert oche["leg"] == 35
        runs = [
            [seconds_per_dart(oche, leg, darts) for leg in (first, last)] for _ in range(ROUNDS)
        ]
        early, late = (median(column) * 1e6 for column in zip(*runs, strict=True))
        print(f"{mode}: {early:.0f} µs in leg 1, {late:.0f} µs in leg 35, ratio {late / early:.2f}")


if __name__ == "__main__":
    main()
