"""The time that each turn had left, in a timed game whose moves can be taken back.

A turn that comes round again goes on with that time, so that undoing cannot stall a game.
"""

from tertulia.games.interface import Turn, immutable

CORRECTION_SHARE = 3
"""Once, a turn comes back with at least a third of its time, to put a slip right."""


@immutable
class Interruption:
    """The latest turn to have ended, and through `earlier` all before it."""

    key: object
    used_ms: int
    furthest: int
    """The highest number that any of these turns has."""
    earlier: "Interruption | None"


def after_leaving(
    earlier: Interruption | None, turn: Turn, used_ms: int, allowed_ms: int
) -> Interruption:
    if earlier and turn.number <= earlier.furthest:
        return Interruption(turn.key, used_ms, earlier.furthest, earlier)
    most = allowed_ms - allowed_ms // CORRECTION_SHARE
    return Interruption(turn.key, min(used_ms, most), turn.number, earlier)


def time_used(latest: Interruption, turn: Turn) -> int:
    """By earlier stays in this turn. Only a turn that follows an undo is searched for."""
    link = latest if turn.number <= latest.furthest else None
    while link and link.key != turn.key:
        link = link.earlier
    return link.used_ms if link else 0
