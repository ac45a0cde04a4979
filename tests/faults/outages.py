"""Nodes and databases that fail under load. Each scenario returns its figures, or raises."""

import asyncio
import shutil
from random import Random
from statistics import median
from time import monotonic

from tests.faults import harms
from tests.faults.crowd import AGAINST_A_BOT, DOZING, PICA, TURN_SECONDS, playing
from tests.faults.installation import installation
from tests.harness.client import eventually

OUTAGE_SECONDS = TURN_SECONDS + 1


async def kills(postgres, tables, count, turn_seconds=TURN_SECONDS):
    """`kill -9` at random moments. The last takes every node down for longer than a turn."""
    rng, waits = Random(0), []
    async with (
        installation(postgres) as site,
        playing(site, tables, turn_seconds=turn_seconds) as crowd,
    ):
        for number in range(count - 1):
            await asyncio.sleep(rng.uniform(0, 0.3))
            node = site.nodes[number % len(site.nodes)]
            theirs = [player for player in crowd.on(node) if player.table.pastime.choose]
            assert theirs
            await node.kill()
            if not postgres:
                await node.start()
            began = monotonic()
            await crowd.plays_on(theirs)
            waits.append(monotonic() - began)
            if postgres:
                await node.start()
                await _rebalance(crowd, node)
        async with harms.all_nodes_dead(site):
            await asyncio.sleep(turn_seconds + 1)
    since = "a kill" if postgres else "a restart"
    return {"kills": count, **crowd.figures, f"s from {since} to play": _spread(waits)}


def _spread(seconds):
    return f"median {median(seconds):.2f}, longest {max(seconds):.2f}"


async def _rebalance(crowd, node):
    """Half of the players lose their connection, and so come to `node`."""
    movers = crowd.rng.sample(crowd.players, len(crowd.players) // 2)
    for player in movers:
        player.line.hang_up()
    await eventually(lambda: all(player.node is node for player in movers))
    await crowd.plays_on([player for player in movers if player.table.pastime.choose])


async def rolling_restart(postgres, tables, rounds):
    async with installation(postgres) as site, playing(site, tables, turn_seconds=10) as crowd:
        waits = []
        for node in site.nodes * rounds:
            theirs = [player for player in crowd.on(node) if player.table.pastime.choose]
            began, stopping = monotonic(), asyncio.create_task(node.stop())
            await eventually(lambda node=node: not crowd.on(node))
            await crowd.plays_on(theirs)
            waits.append(monotonic() - began)
            assert await stopping == 0
            await node.start()
    figures = {"restarts": 2 * rounds, "commands refused": crowd.refusals.total()}
    return {**figures, **crowd.figures, "s from a stop to play": _spread(waits)}


async def frozen_node(postgres, tables, seconds=OUTAGE_SECONDS):
    """Its players wait, and after 18 s without a ping they try another node."""
    async with installation(postgres) as site, playing(site, tables) as crowd:
        # The other node must have heard who is here.
        await asyncio.sleep(1)
        async with harms.node_frozen(site):
            await asyncio.sleep(seconds)
            left = sum(player.node is not site.nodes[0] for player in crowd.players)
    return {**crowd.figures, "players on the other node in the end": left}


async def frozen_in_transaction(postgres, tables, state):
    """The moves that the frozen node holds locks on are sent again through the other."""
    async with (
        installation(postgres) as site,
        playing(site, tables, [PICA], think_seconds=0.01) as crowd,
    ):
        await harms.freeze_in_transaction(site, state)
        began = monotonic()
        for player in crowd.on(site.nodes[0]):
            player.line.hang_up()
        await crowd.plays_on()
        waited = monotonic() - began
        site.nodes[0].usage.resume()
        await _rebalance(crowd, site.nodes[0])
    return {**crowd.figures, "s from the freeze to play": round(waited, 2)}


async def cannot_save(postgres, tables, harm, seconds=OUTAGE_SECONDS, **settings):
    """Every node must say so, and then carry on by itself."""
    async with installation(postgres, **settings) as site, playing(site, tables) as crowd:
        async with harm(site):
            began = monotonic()
            await eventually(lambda: all(crowd.refusals[node] for node in site.nodes))
            refused_after = monotonic() - began
            await asyncio.sleep(max(seconds - refused_after, 1))
        began = monotonic()
        await crowd.plays_on([player for player in crowd.players if player.table.pastime.choose])
        resumed_after = monotonic() - began
    return {
        **crowd.figures,
        "commands refused": crowd.refusals.total(),
        "s to the first refusals": round(refused_after, 2),
        "s from the repair to play": round(resumed_after, 2),
    }


async def full_disk(postgres, tables, seconds):
    with harms.small_disk() as disk:
        database = str(disk / "tertulia.db")
        if postgres:
            (tables_folder := disk / "tables").mkdir(0o700)
            shutil.chown(tables_folder, postgres.folder.owner())
            admin, database = postgres.url("postgres"), postgres.url("cramped")
            harms.sql(admin, f"CREATE TABLESPACE small LOCATION '{tables_folder}'")
            harms.sql(admin, "CREATE DATABASE cramped TABLESPACE small")
        try:
            return await cannot_save(
                postgres, tables, lambda _: harms.filled(disk), seconds, database=database
            )
        finally:
            if postgres:
                harms.sql(admin, "DROP DATABASE cramped WITH (FORCE)")
                harms.sql(admin, "DROP TABLESPACE small")


async def lost_notices(postgres, tables):
    async with installation(postgres) as site, playing(site, tables, turn_seconds=10) as crowd:
        async with harms.notices_cut(site):
            began = monotonic()
            for _ in range(2):
                await crowd.plays_on()
            waited = monotonic() - began
        listening = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query ^@"
        await eventually(lambda: len(harms.sql(site.database, f"{listening} 'LISTEN'")) == 2)
    assert not crowd.refusals
    return {**crowd.figures, "s for two turns each": round(waited, 2)}


async def orphaned_timers_and_bots(postgres, tables):
    """The node that set the timers and began the bots' turns dies for good."""
    async with (
        installation(postgres) as site,
        playing(site, tables, [AGAINST_A_BOT, DOZING], think_seconds=0) as crowd,
    ):
        await site.nodes[0].kill()
        began = monotonic()
        for _ in range(2):
            await crowd.plays_on()
        waited = monotonic() - began
    return {**crowd.figures, "s for two more turns in every room": round(waited, 2)}
