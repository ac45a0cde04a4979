"""The move list, which a game and a record have in common."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from tertulia.games.interface import Json
from tertulia.games.scrabble.board import Placement, lay, lift
from tertulia.games.scrabble.facts import placed_tiles
from tertulia.games.scrabble.tiles import RACK_SIZE, names_of

Kind = Literal[
    "play",
    "exchange",
    "pass",
    "timeout",
    "challenge",
    "withdrawn",
    "bonus",
    "lostTurn",
    "left",
    "out",
    "rack",
    "time",
]


@dataclass(frozen=True)
class Entry:
    seat: int
    kind: Kind
    score: int
    total: int
    rack: str
    """What the seat held before. A secret."""
    letters: str = ""
    """The tiles exchanged, which are a secret, or those settled at the end."""
    count: int = 0
    """How many were exchanged."""
    placement: Placement = field(default_factory=dict)
    position: str = ""
    words: tuple[str, ...] = ()
    withdrawn: bool = False
    """Of a play, or of the play that a challenge was about."""
    reason: str = ""

    @property
    def bingo(self) -> bool:
        return len(self.placement) == RACK_SIZE

    def applied_to(self, board: str) -> str:
        return (lift if self.kind == "withdrawn" else lay)(board, self.placement)

    @cached_property
    def public(self) -> Json:
        """What everyone may see. It is built once, since each view repeats the whole list."""
        return {
            "seat": self.seat,
            "type": self.kind,
            "score": self.score,
            "total": self.total,
            **self._details(),
        }

    def _details(self) -> Json:
        match self.kind:
            case "play":
                return {
                    "position": self.position,
                    "words": list(self.words),
                    "tiles": placed_tiles(self.placement),
                    "bingo": self.bingo,
                    "withdrawn": self.withdrawn,
                }
            case "exchange":
                return {"count": self.count}
            case "challenge":
                return {"words": list(self.words), "upheld": self.withdrawn}
            case "withdrawn":
                return {"words": list(self.words), "tiles": placed_tiles(self.placement)}
            case "left":
                return {"reason": self.reason}
            case "out" | "rack":
                return {"letters": names_of(self.letters)}
        return {}
