"""What the tests that run on every game need to know about this one."""

from itertools import permutations

from tertulia.games.interface import IllegalMove
from tertulia.games.scrabble.board import ACROSS, CENTRE, DOWN, EMPTY, SIZE, score_play
from tertulia.games.scrabble.facts import placed_tiles
from tertulia.games.scrabble.shelf import shipped
from tertulia.games.scrabble.tiles import ALPHABETS, BLANK, names_of


def setup(rng):
    """Random options, as a client sends them, and a number of seats."""
    seats = rng.choice([1, 2, 2, 2, 3, 4])
    options = {
        "language": rng.choice(["en", "es"]),
        "challenge": rng.choice(["void", "single", "double", "five", "ten"]),
        "ending": rng.choice(["box", "tournament"]) if seats == 2 else "box",
        "clockSeconds": rng.choice([None, 600]),
    }
    return options, seats


def move(game, state, seat, rng):
    """A move for a seat that is to move, as a client sends it. Mostly a legal one."""
    rack, luck = state.racks[seat], rng.random()
    if state.open_play and luck < (0.5 if state.going_out else 0.2):
        return {"type": "challenge"}
    if state.going_out or luck > 0.97:
        return {"type": "pass"}
    if state.solo and luck < 0.01:
        return {"type": "reset"}
    if luck < 0.9 and (placement := find_play(state, rack, rng)):
        return {"type": "play", "tiles": placed_tiles(placement)}
    if len(state.bag) < 7:
        return {"type": "pass"}
    return {"type": "exchange", "tiles": names_of(rng.sample(rack, rng.randint(1, len(rack))))}


def find_play(state, rack, rng):
    """Where challenges are allowed, it is most often not a word."""
    valid = state.options.challenge == "void" or rng.random() < 0.4
    words = shipped(state.options.language)
    letters = [rng.choice("aeos") if tile == BLANK else tile for tile in rack]
    taken = [square for square, code in enumerate(state.board) if code != EMPTY]
    for _ in range(40):
        step = rng.choice([ACROSS, DOWN])
        start = rng.choice(taken) + rng.choice([-1, 1, -SIZE, SIZE]) if taken else CENTRE
        free = [s for s in range(max(start, 0), SIZE * SIZE, step) if state.board[s] == EMPTY]
        chosen = rng.sample(letters, rng.randint(1, min(len(letters), 3 if valid else 7)))
        for order in permutations(chosen) if valid else [chosen]:
            try:
                play = score_play(state.board, dict(zip(free, order, strict=False)), state.alphabet)
            except IllegalMove:
                break
            if not valid or all(word.letters.upper() in words for word in play.words):
                return play.tiles
    return None


def questions(view, rng):
    """Things to `ask`, made from one viewer's view alone."""
    letters = rng.sample(view["rack"] or ["A", "S"], 1) + rng.sample(list(view["unseen"]), 1)
    taken = [(r, c) for r, row in enumerate(view["board"]) for c, tile in enumerate(row) if tile]
    row, col = rng.choice(taken or [(6, 7)])
    tiles = [{"row": row + 1, "col": col + i, "letter": letter} for i, letter in enumerate(letters)]
    return [
        {"type": "preview", "tiles": tiles[:1]},
        {"type": "preview", "tiles": tiles},
        {"type": "word", "word": "".join(letters)},
    ]


def disguise(game, options, table, facts, viewer, rng):
    """The facts of an unfinished game, one for one, changing only what `viewer` cannot see.

    It follows each physical tile through the game, then shuffles the faces of those that were
    never on the board or on the viewer's rack.
    """
    faces = names_of(ALPHABETS[options.language].full_bag)
    bag, racks = list(range(len(faces))), [[] for _ in table.owners]
    seen, followed, last_play = set(), [], None

    def take(pile, names):
        tiles = []
        for name in names:
            tiles.append(next(tile for tile in pile if faces[tile] == name))
            pile.remove(tiles[-1])
        return tiles

    state = game.initial(options, table)
    for fact in facts:
        state = game.evolve(state, fact)
        kind, seat, hidden = fact["type"], fact.get("seat"), {}
        if "drawn" in fact:
            hidden["drawn"] = take(bag, fact["drawn"])
        if kind == "play":
            names = [BLANK if tile["blank"] else tile["letter"] for tile in fact["tiles"]]
            last_play = seat, take(racks[seat], names), hidden["drawn"]
            seen.update(last_play[1])
        elif kind == "exchange":
            hidden["tiles"] = take(racks[seat], fact["tiles"])
            bag += hidden["tiles"]
        elif kind == "challenge" and fact["invalid"]:
            player, played, drawn = last_play
            racks[player] = [tile for tile in racks[player] if tile not in drawn] + played
            bag += drawn
        elif kind == "left" and not state.racks[seat]:
            bag, racks[seat] = bag + racks[seat], []
        elif kind == "reset":
            bag, racks = list(range(len(faces))), [[]]
        if "drawn" in fact:
            racks[seat] += hidden["drawn"]
            seen.update(hidden["drawn"] if seat == viewer else ())
        followed.append(hidden)

    unseen = [tile for tile in range(len(faces)) if tile not in seen]
    swaps = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    return [
        fact | {key: [faces[swaps.get(t, t)] for t in tiles] for key, tiles in hidden.items()}
        for fact, hidden in zip(facts, followed, strict=True)
    ]
