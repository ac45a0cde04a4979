"""What the darts bot averages, and the CPU time of its moves, of advice and of reviews.

python -m tests.benchmarks.darts_thinking
"""

from collections import defaultdict
from random import Random
from statistics import median

from tests.benchmarks.stopwatch import timed_into
from tests.games.darts.coach.table import COACH, bots_play, match, sight
from tests.games.darts.oche import Oche

rng, times = Random(0), defaultdict(list)


for mode, seats in [("x01", 2), ("x01", 8), ("tactics", 2), ("cricket", 8)]:
    oche = Oche(seats, mode=mode, legs=3 if seats == 2 else 1)
    while not oche.outcome:
        seen = sight(oche)
        if mode == "x01":
            timed_into(times["chances"], oche.ask, "chances")
        timed_into(times["advice"], COACH.advise, seen, {}, [])
        oche.send(**timed_into(times["move"], COACH.move, seen, 40 + 8 * seen.seat, rng))
    timed_into(times["review"], COACH.review, match(oche))
for name, each in times.items():
    print(f"{name}: median {median(each):.2f} ms, slowest {max(each):.0f} ms")

for level in (30, 45, 60, 80, 100):
    marks = bots_play(Oche(mode="cricket", legs=25), (level, level), rng)["averages"]
    alone = [bots_play(Oche(1, mode="x01"), [level], rng) for _ in range(300)]
    average = 3 * 501 * len(alone) / sum(oche.figures(0)["darts"] for oche in alone)
    print(f"level {level}: {sum(marks) / 2:.1f} marks a round; {average:.1f} in single legs alone")

worst = 0
for level in range(30, 101):
    bouts = list(COACH.selfplay((level, 130 - level), 2000, rng))
    for side, wanted in enumerate((level, 130 - level)):
        average = sum(b.totals[side] for b in bouts) / sum(b.counts[side] for b in bouts)
        worst = max(worst, abs(average - wanted))
print(f"Every level over 2,000 legs, from 30 against 100 to 100 against 30: within {worst:.2f}")
