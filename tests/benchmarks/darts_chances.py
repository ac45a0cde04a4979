"""How well the live chance of winning predicts professional legs, before every dart.

TERTULIA_TEST_DATA=… python -m tests.benchmarks.darts_chances
"""

import os
from pathlib import Path
from statistics import fmean

from tests.games.darts.coach.calibration import predictions, professional_matches, tenths

matches = professional_matches(Path(os.environ["TERTULIA_TEST_DATA"]))
predicted = list(predictions(matches, every_dart=True))
brier = fmean((chance - won) ** 2 for chance, won in predicted)
print(f"{len(matches)} matches, {len(predicted)} predictions, Brier score {brier:.4f}")
for name, parts in tenths(predicted).items():
    worst = max(abs(said - happened) for said, happened in parts)
    print(f"Tenths by {name}, at worst {100 * worst:.1f} points out")
    for label, row in zip(("predicted", "happened"), zip(*parts, strict=True), strict=True):
        print(f"  {label:10}", *(f"{100 * share:5.1f}" for share in row))
