"""The compiled steps of a search for plays. `generator.py` owns the arrays and runs them in order.

A line is one of the 15 rows, or 15 plus a column. A span is a stretch of a line that one word
could fill. A subset of the rack is a bit mask over its sorted tiles.
"""

import numpy as np
from numpy.typing import NDArray

from tertulia.games.scrabble.board import BINGO_BONUS, LETTER_FACTORS, SIZE, WORD_FACTORS
from tertulia.games.scrabble.coach.anagrams import AS_BLANK, LETTER_KEYS
from tertulia.games.scrabble.coach.compiling import Bytes, Ints, compiled
from tertulia.games.scrabble.tiles import RACK_SIZE

POINT = 100
"""Worths are whole hundredths of a point."""
NOTHING = -(10**9)
"""The worth of a row that holds no play yet."""
SUBSETS = 1 << RACK_SIZE
TILE_BITS = 6
SPAN_BITS = 12

# The columns of `squares[line, place]`.
TILE, ALLOWED, CROSS_POINTS, LETTER_FACTOR, WORD_FACTOR = SQUARE_FIELDS = range(5)
NO_CROSS = -1
# The columns of `spans`. WEIGHTS is seven wide: what each new tile's value is multiplied by.
LINE, START, END, NEEDED, THROUGH_KEY, FIXED_POINTS, WEIGHTS = range(7)
HEAVIEST = WEIGHTS + RACK_SIZE
"""The same weights, in falling order."""
SPAN_WIDTH = HEAVIEST + RACK_SIZE
# The columns of `subsets[size, index]`. VALUES is seven wide, in falling order.
MASK, KEY, LETTERS, BLANKS, VALUES = range(5)
SUBSET_WIDTH = VALUES + RACK_SIZE
# The columns of `sizes[size]`.
COUNT, BEST_KEPT = range(2)
# The columns of `found`. NEW_TILES packs the tiles put down, the first in the lowest bits.
WORTH, SCORE, USED, FOUND_LINE, FOUND_START, NEW_TILES = FOUND_FIELDS = range(6)


def blank_squares() -> Ints:
    """Premiums are symmetric, so a column has those of the row with its number."""
    squares = np.zeros((2, SIZE, SIZE + 1, len(SQUARE_FIELDS)), np.int64)
    squares[:, :, :SIZE, LETTER_FACTOR] = np.reshape(LETTER_FACTORS, (SIZE, SIZE))
    squares[:, :, :SIZE, WORD_FACTOR] = np.reshape(WORD_FACTORS, (SIZE, SIZE))
    return squares.reshape(2 * SIZE, SIZE + 1, -1)


@compiled
def survey(
    board: Bytes,
    playable: int,
    values: Ints,
    sieve: Bytes,
    buckets: NDArray[np.int32],
    keys: Ints,
    spellings: Bytes,
    squares: Ints,
) -> None:
    """Notes which of the `playable` letters each square takes, given the word that crosses it."""
    for row in range(SIZE):
        for col in range(SIZE):
            squares[row, col, TILE] = squares[SIZE + col, row, TILE] = board[row * SIZE + col]
    for line in range(2 * SIZE):
        at = line % SIZE
        for place in range(SIZE):
            allowed, points = playable, NO_CROSS
            cross = place + SIZE if line < SIZE else place
            if squares[line, place, TILE]:
                allowed = 1 << squares[line, place, TILE] % AS_BLANK
            elif squares[cross, at + 1, TILE] or (at and squares[cross, at - 1, TILE]):
                first, end = at, at + 1
                while first and squares[cross, first - 1, TILE]:
                    first -= 1
                while squares[cross, end, TILE]:
                    end += 1
                allowed = points = around = 0
                for other in range(first, end):
                    around += LETTER_KEYS[squares[cross, other, TILE] % AS_BLANK]
                    points += values[squares[cross, other, TILE]]
                for letter in range(1, AS_BLANK):
                    key = around + LETTER_KEYS[letter]
                    if playable >> letter & sieve[key >> 3 & len(sieve) - 1] >> (key & 7) & 1:
                        bucket = key & len(buckets) - 2
                        for word in range(buckets[bucket], buckets[bucket + 1]):
                            other = first
                            while keys[word] == key and other < end:
                                tile = squares[cross, other, TILE] % AS_BLANK
                                if tile and tile != spellings[word, other - first]:
                                    break
                                other += 1
                            if other == end:
                                allowed |= 1 << letter
            squares[line, place, ALLOWED] = allowed
            squares[line, place, CROSS_POINTS] = points


@compiled
def list_subsets(
    rack: Bytes, blank: int, values: Ints, kept: Ints, subsets: Ints, sizes: Ints
) -> int:
    """Lists the different subsets of a rack by size. Returns the mask of playable letters."""
    for size in range(RACK_SIZE + 1):
        sizes[size, COUNT], sizes[size, BEST_KEPT] = 0, NOTHING
    twins = playable = 0
    for index in range(len(rack)):
        playable |= (1 << blank) - 2 if rack[index] == blank else 1 << rack[index]
        if index and rack[index] == rack[index - 1]:
            twins |= 1 << index
    for mask in range(1, 1 << len(rack)):
        # Of equal tiles, only the first ones are ever taken.
        if mask & twins & ~(mask << 1):
            continue
        size = key = letters = blanks = 0
        for index in range(len(rack)):
            size += mask >> index & 1
        row = sizes[size, COUNT]
        column = VALUES + 0
        for index in range(len(rack)):
            if mask >> index & 1:
                subsets[size, row, column] = values[rack[index]]
                column += 1
                if rack[index] == blank:
                    blanks += 1
                else:
                    key += LETTER_KEYS[rack[index]]
                    letters |= 1 << rack[index]
        subsets[size, row, MASK], subsets[size, row, KEY] = mask, key
        subsets[size, row, LETTERS], subsets[size, row, BLANKS] = letters, blanks
        sizes[size, COUNT] += 1
        if kept[mask] > sizes[size, BEST_KEPT]:
            sizes[size, BEST_KEPT] = kept[mask]
    return playable


@compiled
def list_spans(
    squares: Ints, lines: int, rack: Bytes, values: Ints, sizes: Ints, spans: Ints, bounds: Ints
) -> int:
    """Lists the spans, each with the most that a play there could be worth, and counts them.

    An entry of `bounds` has that worth in its high bits and the span's row in its low ones.
    """
    opening = True
    for line in range(SIZE):
        for place in range(SIZE):
            opening &= squares[line, place, TILE] == 0
    count = 0
    for line in range(lines):
        for start in range(SIZE - 1):
            if start and squares[line, start - 1, TILE]:
                continue
            needed = key = through = crossing = 0
            factor, touches, crosses = 1, False, False
            for last in range(start, SIZE):
                tile = squares[line, last, TILE]
                if tile:
                    key += LETTER_KEYS[tile % AS_BLANK]
                    through += values[tile]
                    touches = True
                elif needed == len(rack) or not squares[line, last, ALLOWED]:
                    break
                else:
                    needed += 1
                    factor *= squares[line, last, WORD_FACTOR]
                    if squares[line, last, CROSS_POINTS] != NO_CROSS:
                        points = squares[line, last, CROSS_POINTS]
                        crossing += points * squares[line, last, WORD_FACTOR]
                        touches = crosses = True
                    touches |= opening and last == line % SIZE == SIZE // 2
                if not (touches and needed) or last == start or squares[line, last + 1, TILE]:
                    continue
                # A single tile that makes two words was listed with its row.
                if needed == 1 and crosses and line >= SIZE:
                    continue
                index = 0
                for place in range(start, last + 1):
                    if not squares[line, place, TILE]:
                        weight = factor
                        if squares[line, place, CROSS_POINTS] != NO_CROSS:
                            weight += squares[line, place, WORD_FACTOR]
                        weight *= squares[line, place, LETTER_FACTOR]
                        spans[count, WEIGHTS + index] = weight
                        slot = HEAVIEST + index
                        while slot > HEAVIEST and spans[count, slot - 1] < weight:
                            spans[count, slot] = spans[count, slot - 1]
                            slot -= 1
                        spans[count, slot] = weight
                        index += 1
                most = through * factor + crossing + (BINGO_BONUS if needed == RACK_SIZE else 0)
                spans[count, LINE], spans[count, START], spans[count, END] = line, start, last + 1
                spans[count, NEEDED], spans[count, THROUGH_KEY] = needed, key
                spans[count, FIXED_POINTS] = most
                for index in range(needed):
                    most += spans[count, HEAVIEST + index] * values[rack[index]]
                bounds[count] = (most * POINT + sizes[needed, BEST_KEPT]) << SPAN_BITS | count
                count += 1
    return count


@compiled
def fill_spans(
    squares: Ints,
    spans: Ints,
    bounds: Ints,
    subsets: Ints,
    sizes: Ints,
    kept: Ints,
    blank: int,
    values: Ints,
    sieve: Bytes,
    buckets: NDArray[np.int32],
    keys: Ints,
    spellings: Bytes,
    found: Ints,
) -> None:
    """Fills `found`, a heap with its worst play on top, from the most promising span down."""
    for row in range(len(found)):
        found[row, WORTH] = NOTHING
    for rank in range(len(bounds) - 1, -1, -1):
        if bounds[rank] >> SPAN_BITS <= found[0, WORTH]:
            break
        span = bounds[rank] & (1 << SPAN_BITS) - 1
        line, start, end = spans[span, LINE], spans[span, START], spans[span, END]
        size = spans[span, NEEDED]
        for subset in range(sizes[size, COUNT]):
            mask, blanks = subsets[size, subset, MASK], subsets[size, subset, BLANKS]
            most = spans[span, FIXED_POINTS]
            for index in range(size):
                most += spans[span, HEAVIEST + index] * subsets[size, subset, VALUES + index]
            if most * POINT + kept[mask] <= found[0, WORTH]:
                continue
            unmet, wanted = 0, -1
            for place in range(start, end):
                allowed = squares[line, place, ALLOWED]
                if not (squares[line, place, TILE] | allowed & subsets[size, subset, LETTERS]):
                    unmet, wanted = unmet + 1, allowed
            if unmet > blanks:
                continue
            base = spans[span, THROUGH_KEY] + subsets[size, subset, KEY]
            # The letters that the blanks stand for, with 0 for a blank that is not there.
            for one in range(1 if blanks else 0, blank if blanks else 1):
                for two in range(one if blanks > 1 else 0, blank if blanks > 1 else 1):
                    key = base + LETTER_KEYS[one] + LETTER_KEYS[two]
                    if not sieve[key >> 3 & len(sieve) - 1] >> (key & 7) & 1:
                        continue
                    if not wanted & (1 << one | 1 << two):
                        continue
                    bucket = key & len(buckets) - 2
                    for word in range(buckets[bucket], buckets[bucket + 1]):
                        place, index, tiles = start, 0, 0
                        while keys[word] == key and place < end:
                            letter = spellings[word, place - start]
                            if not squares[line, place, ALLOWED] >> letter & 1:
                                break
                            if not squares[line, place, TILE]:
                                tiles |= letter << TILE_BITS * index
                                index += 1
                            place += 1
                        if place == end:
                            _place_blanks(spans, span, tiles, one, two, mask, kept, values, found)


@compiled
def _place_blanks(
    spans: Ints,
    span: int,
    letters: int,
    one: int,
    two: int,
    mask: int,
    kept: Ints,
    values: Ints,
    found: Ints,
) -> None:
    """Offers a word to the heap, once for each choice of the squares that get the blanks."""
    size = spans[span, NEEDED]
    for first in range(size if one else 1):
        if one and letters >> TILE_BITS * first & AS_BLANK - 1 != one:
            continue
        for second in range(first + 1 if two == one != 0 else 0, size if two else 1):
            if two and letters >> TILE_BITS * second & AS_BLANK - 1 != two:
                continue
            tiles = letters | (AS_BLANK << TILE_BITS * first if one else 0)
            tiles |= AS_BLANK << TILE_BITS * second if two else 0
            score = spans[span, FIXED_POINTS]
            for index in range(size):
                tile = tiles >> TILE_BITS * index & (1 << TILE_BITS) - 1
                score += spans[span, WEIGHTS + index] * values[tile]
            worth = score * POINT + kept[mask]
            if worth <= found[0, WORTH]:
                continue
            row, child = 0, 1
            while child < len(found):
                if child + 1 < len(found) and found[child + 1, WORTH] < found[child, WORTH]:
                    child += 1
                if found[child, WORTH] >= worth:
                    break
                for column in range(NEW_TILES + 1):
                    found[row, column] = found[child, column]
                row, child = child, 2 * child + 1
            found[row, WORTH], found[row, SCORE], found[row, USED] = worth, score, mask
            found[row, FOUND_LINE], found[row, FOUND_START] = spans[span, LINE], spans[span, START]
            found[row, NEW_TILES] = tiles
