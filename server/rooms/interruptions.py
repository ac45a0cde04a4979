"""The time that each turn had left, in a timed game whose moves can be taken back.

A turn that comes round again goes on with that time, so that undoing cannot stall a game.
"""

from collections.abc import Mapping

from msgspec import Struct

from tertulia.games.interface import Turn

CORRECTION_SHARE = 3
"""Once, a turn comes back with at least a third of its time, to put a slip right."""
_TURNS_PER_PAGE = 32


class Interruptions(Struct, frozen=True, gc=False):
    furthest: int
    """The highest number of a turn that has ended."""
    pages: Mapping[int, Mapping[object, int]]
    """The time used, by a turn's key. In pages, so that each version shares most of the last."""


NO_INTERRUPTIONS = Interruptions(0, {})


def after_leaving(
    earlier: Interruptions, turn: Turn, used_ms: int, allowed_ms: int
) -> Interruptions:
    furthest, pages, page = earlier.furthest, earlier.pages, turn.number // _TURNS_PER_PAGE
    if turn.number > furthest:
        furthest, used_ms = turn.number, min(used_ms, allowed_ms - allowed_ms // CORRECTION_SHARE)
    return Interruptions(furthest, {**pages, page: {**pages.get(page, {}), turn.key: used_ms}})


def time_used(interrupted: Interruptions, turn: Turn) -> int:
    """By earlier stays in this turn."""
    if turn.number > interrupted.furthest:
        return 0
    return interrupted.pages.get(turn.number // _TURNS_PER_PAGE, {}).get(turn.key, 0)
