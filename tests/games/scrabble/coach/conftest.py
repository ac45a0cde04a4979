import pytest

from tests.games.scrabble.coach.reference import UNMERGED_LIST
from tests.games.scrabble.sitting import GAME


@pytest.fixture(scope="session")
def coach():
    return GAME.coach()


@pytest.fixture(scope="session")
def unmerged_list():
    if not UNMERGED_LIST.exists():
        pytest.skip("Run `npm ci` in tools/ for the word list of the reference positions")
    return UNMERGED_LIST
