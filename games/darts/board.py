"""The dartboard and its beds."""

from typing import NamedTuple

from tertulia.games.interface import IllegalMove

BULL = 25
CLOCKWISE = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
RADII_MM = {
    "innerBull": 6.35,
    "outerBull": 15.9,
    "trebleInside": 99,
    "trebleOutside": 107,
    "doubleInside": 162,
    "doubleOutside": 170,
}


class Bed(NamedTuple):
    name: str
    number: int
    multiplier: int
    value: int


MISS = Bed("MISS", 0, 0, 0)
SCORING_BEDS = tuple(
    Bed(f"{letter}{number}", number, multiplier, number * multiplier)
    for multiplier, letter in enumerate("SDT", 1)
    for number in (*range(20, 0, -1), BULL)
    if (number, letter) != (BULL, "T")
)
BEDS = {bed.name: bed for bed in (*SCORING_BEDS, MISS)}


def read_bed(typed: str) -> Bed:
    name = "".join(typed.split())
    bed = BEDS.get(name.upper()) if name.isascii() else None
    if bed is None:
        raise IllegalMove("bad_bed", "A bed is S1 to S20, D1 to D20, T1 to T20, S25, D25 or MISS.")
    return bed
