"""Names, in any script."""

import unicodedata

from tertulia.games.interface import Refusal

MAX_NAME_LENGTH = 24
# Joiners shape emoji and several scripts. Other invisible characters can only mislead.
_JOINERS = "\u200c\u200d"
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Cs", "Co")
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"


def tidy(typed: str) -> str:
    """One line of visible text, with single spaces."""
    visible = "".join(
        character
        for character in " ".join(typed.split())
        if character in _JOINERS
        or not (
            unicodedata.category(character) in _INVISIBLE_CATEGORIES or character in _BLANK_LETTERS
        )
    )
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def read_name(typed: str) -> str:
    name = tidy(typed) if len(typed) <= 10 * MAX_NAME_LENGTH else typed
    if len(name) > MAX_NAME_LENGTH or not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        message = f"A name has 1 to {MAX_NAME_LENGTH} characters."
        raise Refusal("bad_name", message, max=MAX_NAME_LENGTH)
    return name
