"""The slowest bot move, hint and review of each variant, in CPU time from a cold start.

python -m tests.benchmarks.pica_y_fija_thinking
"""

from collections import defaultdict
from itertools import product
from random import Random

from tertulia.games.pica_y_fija.game import LEVELS
from tests.benchmarks.stopwatch import timed_into
from tests.games.pica_y_fija.duel import GAME, Duel

GAMES = 10
coach, rng = GAME.coach(), Random(0)


for length, repeats in product(range(3, 7), (False, True)):
    times = defaultdict(list)
    for level in LEVELS * GAMES:
        duel = Duel(length=length, repeats=repeats)
        while duel.turn.seats:
            sight = duel.sight(duel.turn.seats[0])
            if level == "medium":
                timed_into(times["hint"], coach.advise, sight, {}, [])
            duel.move(sight.seat, timed_into(times[level], coach.move, sight, level, rng))
        timed_into(times["review"], coach.review, duel.match)
    slowest = ", ".join(f"{name} {max(each):.0f} ms" for name, each in times.items())
    print(f"length {length}, repeats {repeats}: {slowest}")
