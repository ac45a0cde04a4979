"""The textbook search, in plain Python: grow words through a trie from each anchor square.

It shares no code with the generator, so it serves as an oracle and as the benchmark's baseline.
"""

from tertulia.games.scrabble.board import LETTER_FACTORS, WORD_FACTORS

END = "$"


def build_trie(words):
    root = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = None
    return root


def follow(node, letters):
    for letter in letters.upper():
        node = node and node.get(letter)
    return node or {}


def all_plays(trie, alphabet, board, rack):
    """Each play's score, by the set of (square, letter) that it puts down."""
    plays = {}
    rows = [range(15 * n, 15 * n + 15) for n in range(15)]
    columns = [range(n, 225, 15) for n in range(15)]
    for lines, crossing in (rows, columns), (columns, rows):
        others = ["".join(board[square] for square in line) for line in crossing]
        for number, line in enumerate(lines):
            around = [(o[:number].split(".")[-1], o[number + 1 :].split(".")[0]) for o in others]
            search_line(trie, alphabet, board, rack, line, around, plays)
    return plays


def search_line(trie, alphabet, board, rack, line, around, plays):
    text = "".join(board[square] for square in line) + "."
    hand = {tile: rack.count(tile) for tile in rack}
    allowed = [
        {c for c, node in follow(trie, before).items() if END in follow(node, after)}
        if before or after
        else None
        for before, after in around
    ]

    def record(tiles, end):
        start = end - len(tiles)
        points, factor, extra, new = 0, 1, 0, []
        for place, tile in enumerate(tiles, start):
            value, square = alphabet.values[tile], line[place]
            if text[place] == ".":
                value *= LETTER_FACTORS[square]
                factor *= WORD_FACTORS[square]
                new.append((square, tile))
                if allowed[place] is not None:
                    extra += (value + alphabet.value("".join(around[place]))) * WORD_FACTORS[square]
            points += value
        plays[frozenset(new)] = points * factor + extra + 50 * (len(new) == 7)

    def each_tile(node, letters):
        for letter, child in node.items():
            if letter != END and (letters is None or letter in letters):
                for held, tile in (letter, letter), ("?", letter.lower()):
                    if hand.get(held):
                        hand[held] -= 1
                        yield child, tile
                        hand[held] += 1

    def grow_right(node, tiles, place, anchor):
        if text[place] != ".":
            if child := node.get(text[place].upper()):
                grow_right(child, tiles + text[place], place + 1, anchor)
            return
        if END in node and place > anchor:
            record(tiles, place)
        if place < 15:
            for child, tile in each_tile(node, allowed[place]):
                grow_right(child, tiles + tile, place + 1, anchor)

    def grow_left(node, tiles, room, anchor):
        grow_right(node, tiles, anchor, anchor)
        if room:
            for child, tile in each_tile(node, None):
                grow_left(child, tiles + tile, room - 1, anchor)

    room = 0
    for place in range(15):
        before = text[:place].split(".")[-1]
        opening = line[place] == 112 and board == "." * 225
        if text[place] != ".":
            room = 0
        elif before or text[place + 1] != "." or allowed[place] is not None or opening:
            grow_left(follow(trie, before), before, room, place)
            room = 0
        else:
            room += 1
