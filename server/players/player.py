"""A player, as the rest of the server and other players know them."""

from dataclasses import dataclass

from tertulia.games.interface import Refusal


@dataclass(frozen=True, slots=True)
class Player:
    """All that others may know of someone."""

    id: str
    name: str
    account: bool = False


class NoSuchPlayer(Refusal):
    def __init__(self) -> None:
        super().__init__("not_found", "There is no such player.")


def read_player_id(typed: str) -> str:
    if not (typed.isascii() and typed.isalnum()):
        raise NoSuchPlayer
    return typed
