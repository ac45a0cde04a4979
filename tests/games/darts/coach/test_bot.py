from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tertulia.games.darts.coach.throwing import AIMS, ALL_BEDS, Point, aim_chances, bed_at, throw
from tertulia.games.interface import Refusal
from tests.games.darts import kit
from tests.games.darts.coach.table import COACH, bots_play, sight
from tests.games.darts.oche import GAME, Oche


def usual_number(oche, level=100):
    rng = Random(0)
    beds = [COACH.move(sight(oche), level, rng)["bed"] for _ in range(60)]
    return int(Counter(bed[1:] for bed in beds if bed != "MISS").most_common(1)[0][0])


@pytest.mark.parametrize(
    ("x", "y", "bed"),
    [
        (0, 0, "D25"),
        (0, -10, "S25"),
        (0, 103, "T20"),
        (20, 103, "T1"),
        (166, 0, "D6"),
        (-130, 0, "S11"),
        (0, -50, "S3"),
        (0, 171, "MISS"),
    ],
)
def test_points_lie_in_their_beds(x, y, bed):
    assert bed_at(Point(x, y)).name == bed


@pytest.mark.parametrize(("aim", "spread"), [(0, 6), (171, 5), (333, 25), (470, 12), (90, 90)])
def test_computed_chances_match_thrown_darts(aim, spread):
    rng = Random(aim)
    landed = Counter(throw(AIMS[aim], spread, rng) for _ in range(30_000))
    shares = [landed[bed] / 30_000 for bed in ALL_BEDS]
    assert shares == pytest.approx(aim_chances(spread)[aim], abs=0.008)


@pytest.mark.parametrize("levels", [(60, 60), (30, 100)])
def test_a_bot_plays_to_its_average_whoever_it_meets(levels):
    bouts = list(COACH.selfplay(levels, 2000, Random(1)))
    for side, level in enumerate(levels):
        darts = sum(bout.counts[side] for bout in bouts)
        assert sum(bout.totals[side] for bout in bouts) / darts == pytest.approx(level, abs=1)


def test_selfplay_is_what_happens_in_a_real_match():
    oche = bots_play(Oche(mode="x01", legs=20), (55, 70), Random(4))
    bouts = list(COACH.selfplay((55, 70), sum(oche["legs"]), Random(4)))
    for side in (0, 1):
        assert sum(bout.winner == side for bout in bouts) == oche["legs"][side]
        average = sum(b.totals[side] for b in bouts) / sum(b.counts[side] for b in bouts)
        assert average == pytest.approx(oche["averages"][side], abs=0.01)


@settings(max_examples=40)
@given(st.integers(0, 10**6))
def test_bots_finish_every_kind_of_match(seed):
    rng = Random(seed)
    options, seats = kit.setup(rng)
    oche = Oche(seats, **{**options, "legs": 1, "sets": 1})
    if seats > 2 and rng.random() < 0.5:
        oche.leave(rng.randrange(seats))
    assert bots_play(oche, rng.choices((60, 100), k=seats), rng, most_darts=3000).outcome


@pytest.mark.parametrize("start", [2, 3, 5, 61, 1001])
@pytest.mark.parametrize("out", ["double", "straight", "master"])
def test_the_weakest_bot_finishes_from_awkward_starts(start, out):
    rules = {"in": "straight" if start == 3 else "double", "out": out}
    oche = bots_play(Oche(1, mode="x01", start=start, **rules), [30], Random(start), 2000)
    assert oche.outcome.reason == "checkout"


def test_a_bot_scores_when_behind_and_closes_when_ahead():
    assert usual_number(Oche(mode="cricket")) == 20
    behind = Oche(mode="cricket").throw("T20 - T19 T19 -")
    assert usual_number(behind) == 20
    ahead = Oche(mode="cricket").throw("T20 T20 T20 T18 -")
    assert usual_number(ahead) == 18


def test_in_cut_throat_a_bot_gives_points_to_the_leader():
    oche = Oche(mode="cricket", cutThroat=True).throw("T20 - T19 T19 -")
    assert usual_number(oche) == 20


@pytest.mark.parametrize("mode", ["tactics", "cricket"])
def test_the_stronger_bot_wins_at_closing_games(mode):
    oche = bots_play(Oche(mode=mode, legs=8), (45, 80), Random(2))
    assert oche["legs"][0] <= 1 and oche["averages"][0] + 0.8 < oche["averages"][1]


def test_levels_are_whole_averages():
    assert [GAME.bot_level(level) for level in (None, 30, " 100 ")] == [45, 30, 100]
    for level in (29, 101, "hard", "5e1", "٥٠", True):
        with pytest.raises(Refusal, match="30 to 100"):
            GAME.bot_level(level)
