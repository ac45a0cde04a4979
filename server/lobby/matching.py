"""Which waiting players meet. Pure."""

from collections.abc import Collection, Iterable

from tertulia.server.store.seeks import Seek

FIRST_GAP = 100
GAP_PER_SECOND = 100
"""How fast a waiting player's idea of a near rating widens."""
_NEIGHBOURS = 8


def match(
    seeks: Iterable[Seek], blocks: Collection[tuple[str, str]], now: int
) -> list[tuple[Seek, Seek]]:
    """Pairs with the same offer, nearest ratings first. In each, the earlier seek comes first."""
    ranked = sorted(seeks, key=lambda seek: (seek.offer, seek.rating, seek.at, seek.id))
    candidates = []
    for index, lower in enumerate(ranked):
        for higher in ranked[index + 1 : index + 1 + _NEIGHBOURS]:
            early, late = sorted((lower, higher), key=lambda seek: (seek.at, seek.id))
            gap = higher.rating - lower.rating
            if (
                lower.offer == higher.offer
                and gap <= FIRST_GAP + GAP_PER_SECOND * (now - early.at) / 1000
                and (early.player, late.player) not in blocks
                and (late.player, early.player) not in blocks
            ):
                candidates.append((gap, early.at, late.at, early, late))
    pairs = []
    taken: set[str] = set()
    for *_, early, late in sorted(candidates):
        if taken.isdisjoint((early.player, late.player)):
            taken.update((early.player, late.player))
            pairs.append((early, late))
    return pairs
