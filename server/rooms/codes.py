"""Room codes: six characters that are hard to confuse."""

import re
import secrets

from tertulia.games.interface import Refusal

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
LENGTH = 6
_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_PLACES = [len(ALPHABET) ** place for place in range(LENGTH)]


class NoSuchRoom(Refusal):
    def __init__(self) -> None:
        super().__init__("not_found", "There is no room with that code.")


def new_code() -> str:
    number = secrets.randbelow(len(ALPHABET) ** LENGTH)
    return "".join([ALPHABET[number // place % len(ALPHABET)] for place in _PLACES])


def for_log(code: str) -> str:
    """Enough for a host to find the room in `tertulia rooms`, and too little to enter it."""
    return f"{code[:2]}****"


def read_code(typed: str) -> str:
    code = "".join(typed.split()).upper()
    if not _CODE.fullmatch(code):
        raise NoSuchRoom
    return code
