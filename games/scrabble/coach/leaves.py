"""What the tiles left on a rack are worth, from a table of every leave of up to six tiles."""

from math import comb

import numpy as np
from numpy.typing import NDArray

from tertulia.games.scrabble.coach.anagrams import AS_BLANK
from tertulia.games.scrabble.coach.compiling import Bytes, Floats, Ints, compiled
from tertulia.games.scrabble.coach.kernels import POINT
from tertulia.games.scrabble.tiles import RACK_SIZE

LONGEST = RACK_SIZE - 1
STEPS_PER_POINT = 2
"""The table holds half points."""
ROW_TERMS = np.array(
    [
        [comb(tile + LONGEST - 1 - place, LONGEST - place) for tile in range(AS_BLANK + 1)]
        for place in range(LONGEST)
    ],
    np.int64,
)
"""A leave's row is the sum of these over its tiles, highest number first."""


@compiled
def value_leaves(
    rack: Bytes,
    table: NDArray[np.int8],
    full_set: Ints,
    unseen: Ints,
    bag: int,
    trust: Floats,
    bonus: Floats,
    kept: Ints,
) -> None:
    """Sets `kept[used]` to the worth of the sorted rack without that subset.

    The table assumes draws from a full set. For each tile drawn, the difference that the `unseen`
    tiles make to the leave with one tile more is added. `trust` scales the sum and `bonus` is
    added to it, both by the number of tiles used.
    """
    in_set = in_pool = 0
    for tile in range(len(full_set)):
        in_set += full_set[tile]
        in_pool += unseen[tile]
    for used in range(1, 1 << len(rack)):
        row = size = 0
        for index in range(len(rack) - 1, -1, -1):
            if not used >> index & 1:
                row += ROW_TERMS[size, rack[index]]
                size += 1
        worth = float(table[row])
        draws = min(bag, len(rack) - size)
        if draws and size < LONGEST:
            # Walks down the tile numbers, moving the leave's tiles ahead of the drawn one.
            ahead = place = behind = 0
            for index in range(len(rack) - 1, -1, -1):
                if not used >> index & 1:
                    place += 1
                    behind += ROW_TERMS[place, rack[index]]
            place, index = 0, len(rack) - 1
            for tile in range(len(full_set) - 1, 0, -1):
                spare = full_set[tile]
                while index >= 0 and rack[index] == tile:
                    if not used >> index & 1:
                        ahead += ROW_TERMS[place, tile]
                        place += 1
                        behind -= ROW_TERMS[place, tile]
                        spare -= 1
                    index -= 1
                surplus = unseen[tile] / in_pool - spare / (in_set - size)
                worth += draws * surplus * table[ahead + ROW_TERMS[place, tile] + behind]
        count = len(rack) - size
        kept[used] = int((worth / STEPS_PER_POINT * trust[count] + bonus[count]) * POINT)
