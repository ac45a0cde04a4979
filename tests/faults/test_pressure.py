"""The short form of the heavy loads in `python -m tests.faults`."""

from tests.faults import pressure


async def test_a_deaf_client_and_a_flooding_one_are_dropped_while_others_play():
    assert (await pressure.deaf_and_flooding(None, rounds=1))["moves acknowledged"]


async def test_a_crowd_drops_and_returns_while_others_play():
    assert (await pressure.stampede(None, clients=200, rounds=3))["moves acknowledged"]


async def test_finished_games_and_their_players_leave_memory():
    assert (await pressure.many_games(None, games=600, tables=10))["games"] == 600
