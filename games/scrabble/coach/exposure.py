"""Measures what a board offers the next player: premiums within reach, and lanes for bingos."""

from math import sqrt

from tertulia.games.scrabble.board import SIZE
from tertulia.games.scrabble.coach.compiling import Floats, Ints, compiled
from tertulia.games.scrabble.coach.kernels import (
    ALLOWED,
    CROSS_POINTS,
    LETTER_FACTOR,
    NO_CROSS,
    TILE,
    WORD_FACTOR,
)
from tertulia.games.scrabble.tiles import RACK_SIZE

# For each of the four premiums, where it lies beside a word: the dear tiles that would fit there,
# and the points of that word.
_DEAR_FITS, _NEIGHBOURS = 0, 4
# Triple-word squares that a word could reach from a hook, a single tile or a longer word.
_FROM_HOOK, _FROM_TILE, _FROM_WORD = 8, 9, 10
# Room for seven tiles, and such room over a word premium.
_LANES, _MULTIPLIED_LANES, FEATURES = 11, 12, 13


@compiled
def measure(squares: Ints, unseen: Ints, values: Ints, chances: Floats, features: Floats) -> None:
    """Adds a surveyed board's features to `features`. `chances` is scratch room for one line.

    The spare square after each line also serves as the one before it.
    """
    pool, blank = 0, len(unseen) - 1
    for tile in range(len(unseen)):
        pool += unseen[tile]
    for line in range(2 * SIZE):
        row = squares[line]
        for place in range(SIZE):
            chances[place] = 1
            if row[place, CROSS_POINTS] != NO_CROSS:
                fitting, dear = unseen[blank] if row[place, ALLOWED] else 0, 0
                for tile in range(blank):
                    count = (row[place, ALLOWED] >> tile & 1) * unseen[tile]
                    fitting += count
                    dear += count * (values[tile] - 1) * (values[tile] - 1)
                chances[place] = 1 - (1 - fitting / pool) ** float(RACK_SIZE)
                letter, word = row[place, LETTER_FACTOR], row[place, WORD_FACTOR]
                if letter * word > 1:
                    premium = letter - 2 if letter > 1 else word
                    features[_DEAR_FITS + premium] += dear / pool
                    features[_NEIGHBOURS + premium] += chances[place] * row[place, CROSS_POINTS]
        lanes = multiplied = 0.0
        for place in range(SIZE):
            if row[place, WORD_FACTOR] == 3 and not row[place, TILE]:
                for step in range(-1, 2, 2):
                    other = place + step
                    while 0 <= other < SIZE and (other - place) * step <= RACK_SIZE:
                        if row[other, TILE]:
                            source = _FROM_WORD if row[other + step, TILE] else _FROM_TILE
                            features[source] += chances[place]
                            break
                        if row[other, CROSS_POINTS] != NO_CROSS:
                            features[_FROM_HOOK] += chances[place] * chances[other]
                            break
                        other += step
            chance, factor, empty, end = 1.0, 1, 0, place
            while end < SIZE and (empty < RACK_SIZE or row[end, TILE]):
                # A bingo is less likely for each tile that it must touch, most of all a dear one.
                if row[end, TILE]:
                    chance *= 0.9 if values[row[end, TILE]] <= 2 else 0.4
                else:
                    empty, factor = empty + 1, factor * row[end, WORD_FACTOR]
                    chance *= 1 if row[end, CROSS_POINTS] == NO_CROSS else chances[end] / 2
                end += 1
            fits = empty == RACK_SIZE and end - place <= RACK_SIZE + 1 and not row[place - 1, TILE]
            if fits and chance < 1:
                lanes += chance
                multiplied += chance * (factor - 1)
        features[_LANES] += sqrt(lanes)
        features[_MULTIPLIED_LANES] += sqrt(multiplied)
