import pytest

from tests.harness import lobby


@pytest.fixture
async def members(pair):
    """Two accounts, who are on different nodes where there are two."""
    return [await lobby.register(guest) for guest in pair]
