from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Player:
    """All that others may know of someone."""

    id: str
    name: str
    account: bool = False
