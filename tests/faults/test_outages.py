"""The short form of `python -m tests.faults`. Each scenario ends with the audit."""

import asyncio

import pytest

from tests.faults import harms, outages
from tests.harness.postgres import running_postgres

TABLES = 5


@pytest.fixture(scope="module")
def own_postgres():
    """Stopping the shared one would disturb other tests' nodes."""
    with running_postgres(pytest.skip) as running:
        yield running


async def together(*scenarios):
    """They spend most of their time waiting, so they may as well wait side by side."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(scenario) for scenario in scenarios]
    return [task.result() for task in tasks]


async def test_kills_lose_no_move_and_no_time_on_sqlite():
    figures = await outages.kills(None, TABLES, count=3)
    assert figures["moves acknowledged"] and figures["timeouts fired"]


async def test_kills_lose_no_move_and_no_time_on_postgres(postgres):
    figures = await outages.kills(postgres, TABLES, count=2)
    assert figures["moves acknowledged"] and figures["timeouts fired"]


async def test_a_rolling_restart_interrupts_no_game(postgres):
    assert (await outages.rolling_restart(postgres, TABLES, rounds=1))["moves acknowledged"]


async def test_a_frozen_nodes_players_lose_no_time(postgres):
    alone, with_a_peer = outages.frozen_node(None, TABLES), outages.frozen_node(postgres, TABLES)
    assert all(figures["moves acknowledged"] for figures in await together(alone, with_a_peer))


@pytest.mark.parametrize("state", [harms.BETWEEN_STATEMENTS, harms.WITHIN_A_BATCH])
async def test_a_node_frozen_in_a_transaction_does_not_hold_up_the_other(postgres, state):
    assert (await outages.frozen_in_transaction(postgres, 20, state))["moves acknowledged"]


@pytest.mark.parametrize("harm", [harms.postgres_crashed, harms.postgres_frozen])
async def test_moves_are_refused_while_postgres_is_away(own_postgres, harm):
    assert (await outages.cannot_save(own_postgres, TABLES, harm))["commands refused"]


async def test_moves_are_refused_while_the_disk_is_full(postgres):
    for figures in await together(
        outages.cannot_save(None, TABLES, harms.file_size_limited),
        outages.cannot_save(postgres, TABLES, harms.log_cannot_grow),
    ):
        assert figures["commands refused"]


async def test_play_goes_on_without_notifications(postgres):
    assert (await outages.lost_notices(postgres, TABLES))["moves acknowledged"]


async def test_timers_and_bots_outlive_their_node(postgres):
    assert (await outages.orphaned_timers_and_bots(postgres, 4))["timeouts fired"]
