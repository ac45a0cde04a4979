"""The optimal strategy for four different digits, from tools/build_pica_y_fija_tree.py.

Renaming digits and reordering positions changes nothing in the game, so one tree stands for all
its 87 million disguises. Each guess comes from any disguise that agrees with the guesses so far.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import permutations
from pathlib import Path
from random import Random
from string import digits as all_digits

from tertulia.games.interface import Json
from tertulia.games.pica_y_fija.coach.candidates import Clue
from tertulia.games.pica_y_fija.digits import Options

TREE_FILE = Path(__file__).with_name("tree.json")

Names = dict[str, str]
"""What some of the tree's digits are called in this game."""


@cache
def _root() -> Json:
    root: Json = json.loads(TREE_FILE.read_bytes())
    return root


def _renamed(names: Names, planned: str, played: str) -> Names | None:
    """`names`, extended to turn `planned` into `played`, if it can be."""
    extended = dict(names)
    if any(extended.setdefault(old, new) != new for old, new in zip(planned, played, strict=True)):
        return None
    return extended if len(set(extended.values())) == len(extended) else None


def _plans(options: Options, clues: Sequence[Clue]) -> Iterator[tuple[str, Names]]:
    """The tree's next guess, in each order of the positions that agrees with the clues."""
    if options.length != 4 or options.repeats:
        return
    for order in permutations(range(4)):
        node = _root()
        names: Names = {}
        for guess, picas, fijas in clues:
            extended = _renamed(names, "".join(node["guess"][i] for i in order), guess)
            branch = node.get(f"{picas}p{fijas}f")
            if extended is None or branch is None:
                break
            node, names = branch, extended
        else:
            yield "".join(node["guess"][i] for i in order), names


def optimal_guess(options: Options, clues: Sequence[Clue], rng: Random) -> str | None:
    """None in other variants, off the tree, and once only one or two secrets are left."""
    plans = list(_plans(options, clues))
    if not plans:
        return None
    planned, names = rng.choice(plans)
    unused = [digit for digit in all_digits if digit not in names.values()]
    rng.shuffle(unused)
    return "".join(names.get(digit) or unused.pop() for digit in planned)


def is_optimal(options: Options, clues: Sequence[Clue], guess: str) -> bool:
    return any(_renamed(names, planned, guess) for planned, names in _plans(options, clues))
