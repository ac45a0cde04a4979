"""Names, in any script."""

import re
import unicodedata

from tertulia.games.interface import Refusal

MAX_NAME_LENGTH = 24
# Joiners shape emoji and several scripts. Other invisible characters can only mislead.
_JOINERS = "\u200c\u200d"
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Cs", "Co")
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
# Spaces, accents, joiners and variation selectors: too slight to tell two accounts apart.
_SLIGHT = re.compile(
    "[ \u0300-\u036f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# Cyrillic and Greek letters that, in one case or the other, are drawn like Latin ones.
_LOOKALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχı", "abekmhopctyxijsabezhikmnoptyxi")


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


def tidy_up_to(most: int, typed: str) -> str:
    """Text far over `most` characters stays as it is: composing accents takes quadratic time."""
    return tidy(typed) if len(typed) <= 200 + 2 * most else typed


def read_name(typed: str) -> str:
    name = tidy_up_to(MAX_NAME_LENGTH, typed)
    if len(name) > MAX_NAME_LENGTH or not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        message = f"A name has 1 to {MAX_NAME_LENGTH} characters."
        raise Refusal("bad_name", message, max=MAX_NAME_LENGTH)
    return name


def name_key(name: str) -> str:
    """The same for names that look alike. It is stored, so a change needs a migration."""
    folded = unicodedata.normalize("NFKC", tidy(name)).casefold()
    return _SLIGHT.sub("", unicodedata.normalize("NFKD", folded)).translate(_LOOKALIKES)


def read_account_name(typed: str) -> str:
    name = read_name(typed)
    if not any(map(str.isalnum, name_key(name))):
        raise Refusal("bad_account_name", "An account's name needs a letter or a digit.")
    return name
