"""Secrets, guesses and the clue that compares them."""

from random import Random
from string import digits as all_digits
from typing import Annotated

from pydantic import Field

from tertulia.games.interface import IllegalMove, Input


class Options(Input):
    length: Annotated[int, Field(ge=3, le=6)] = 4
    repeats: bool = False
    last_chance: bool = False


def read_digits(typed: str, options: Options) -> str:
    """The digits without spaces, if they can be a secret or a guess."""
    digits = "".join(typed.split())
    length = options.length
    if len(digits) != length or not (digits.isascii() and digits.isdigit()):
        raise IllegalMove("bad_digits", f"Use exactly {length} digits, 0 to 9.", length=length)
    if len({*digits}) != length and not options.repeats:
        raise IllegalMove("repeated_digit", "Each digit may be used only once.")
    return digits


def random_digits(options: Options, rng: Random) -> str:
    if options.repeats:
        return "".join(rng.choices(all_digits, k=options.length))
    return "".join(rng.sample(all_digits, options.length))


def clue(secret: str, guess: str) -> tuple[int, int]:
    """The picas and fijas."""
    fijas, unmatched = 0, secret
    for place, digit in enumerate(guess):
        if digit in secret:
            fijas += digit == secret[place]
            unmatched = unmatched.replace(digit, "", 1)
    return len(secret) - len(unmatched) - fijas, fijas
