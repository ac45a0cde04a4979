import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tertulia.games.darts.coach.bot import arm_of
from tertulia.games.darts.coach.tables import still_playing
from tertulia.games.interface import Refusal
from tests.games.darts import kit
from tests.games.darts.coach.calibration import predictions, professional_matches, tenths
from tests.games.darts.oche import Oche
from tools.build_darts_tables import finishing_chances, match_average


def chances(oche):
    return oche.ask("chances")["chances"]


def test_each_tenth_is_within_five_points_on_professional_legs(outside_data):
    predicted = list(predictions(professional_matches(outside_data)[::2], every_dart=False))
    for parts in tenths(predicted).values():
        assert len(parts) == 10
        assert max(abs(said - happened) for said, happened in parts) < 0.05


def test_the_starter_is_the_favourite_and_scoring_helps():
    oche = Oche(mode="x01")
    level = chances(oche)[0]
    assert 0.5 < level < 0.6
    assert chances(oche.throw("T20"))[0] > level > chances(oche.throw("MISS MISS").visits(140))[0]


@pytest.mark.parametrize("start", [501, 502, 701, 10_001])
def test_a_long_start_is_an_even_race(start):
    oche = Oche(mode="x01", start=start)
    level = chances(oche)[0]
    assert 0.5 <= level < 0.6 and chances(oche.visits(180, 26))[0] > level


def test_there_is_no_chance_to_show_outside_an_x01_race():
    assert chances(Oche()) is None and chances(Oche(1, mode="x01")) is None


@settings(max_examples=30)
@given(st.integers(0, 10**6))
def test_chances_add_up_in_every_kind_of_match(seed):
    rng = Random(seed)
    options, seats = kit.setup(rng)
    oche = Oche(max(seats, 2), **{**options, "mode": "x01", "legs": 1, "sets": 1})
    if seats > 2:
        oche.leave(rng.randrange(seats))
    for _ in range(60):
        by_side = chances(oche)[: oche.state.sides]
        assert sum(by_side) == pytest.approx(1, abs=0.005) and min(by_side) >= 0
        assert all(oche.state.members(side) for side, chance in enumerate(by_side) if chance)
        if oche.outcome:
            break
        with suppress(Refusal):
            oche.send(**kit.entry(oche.state, rng))


def test_the_shipped_tables_are_what_the_script_computes():
    assert match_average(arm_of(70)) == pytest.approx(70, abs=0.1)
    fresh = finishing_chances(arm_of(70), "double")
    for left, darts in [(2, 1), (40, 2), (121, 3), (501, 3)]:
        expected = (1 - fresh[left - 1, darts - 1, :4]).cumprod()
        assert still_playing("double", 70, left, darts)[1:5] == pytest.approx(expected, abs=0.005)


def test_the_server_can_show_chances_without_numpy():
    code = (
        "import sys; from tertulia.games.darts.game import *; game = Darts(None);"
        "state = game.initial(Options(mode='x01'), Table((0, 1), 0));"
        "assert game.ask(state, None, {'type': 'chances'}) and 'numpy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
