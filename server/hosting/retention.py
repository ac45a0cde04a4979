"""Deletes games once they are older than the host's --keep-days."""

import asyncio
import logging

from tertulia.server.background import Background
from tertulia.server.cluster.cluster import Cluster
from tertulia.server.rooms.cache import ROOMS_DELETED
from tertulia.server.store import retention
from tertulia.server.store.database import Database, wall_ms

log = logging.getLogger(__name__)

DAY_MS = 86_400_000
SWEEP_SECONDS = 3600
_ROOMS_AT_ONCE = 50
"""Few, and with a pause after them, since moves wait for the same writer."""
_PAUSE_SECONDS = 0.05


def keep_games_for(days: int, database: Database, cluster: Cluster, background: Background) -> None:
    async def sweep() -> None:
        cutoff, last, deleted = wall_ms() - days * DAY_MS, "", 0
        while codes := await database.read(retention.finished_before, cutoff, last, _ROOMS_AT_ONCE):
            await database.write(retention.delete_rooms, codes)
            cluster.publish(ROOMS_DELETED, codes)
            last, deleted = codes[-1], deleted + len(codes)
            await asyncio.sleep(_PAUSE_SECONDS)
        if deleted:
            log.info("Deleted old games", extra={"games": deleted, "keep_days": days})

    background.start(sweep())
    background.every(SWEEP_SECONDS, sweep)
