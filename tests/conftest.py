import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def outside_data():
    """The folder of real games and reference results, which are not part of the project."""
    folder = os.environ.get("TERTULIA_TEST_DATA")
    if not folder:
        pytest.skip("Set TERTULIA_TEST_DATA to the folder of reference games")
    return Path(folder)
