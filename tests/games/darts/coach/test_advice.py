import json
from collections import Counter
from random import Random

import pytest

from tertulia.games.darts import x01
from tertulia.games.darts.board import BEDS
from tertulia.games.darts.coach.advice import personal_checkout
from tertulia.games.darts.coach.heat import scoring_map
from tertulia.games.darts.coach.plan import Arm, plan_for
from tertulia.games.darts.coach.spread import estimate
from tertulia.games.darts.coach.throwing import Point, throw
from tertulia.games.darts.options import Options
from tests.games.darts.coach.table import COACH, bots_play, match, sight
from tests.games.darts.oche import GAME, Oche
from tests.games.darts.test_real_matches import rows

T20, T19 = Point(0, 103), Point(-31.8, -98)


def practice(spread, darts, aims=(T20,), totals=False):
    """A long leg in which every dart is thrown for points."""
    oche, rng = Oche(1, mode="x01", start=10_001), Random(spread)
    for _ in range(darts // 3):
        beds = [throw(rng.choice(aims), spread, rng) for _ in range(3)]
        if totals:
            oche.visits(sum(bed.value for bed in beds))
        else:
            oche.throw(" ".join(bed.name for bed in beds))
    return oche


def advice(oche, career=()):
    answer = COACH.advise(sight(oche, 0), {}, career)
    assert json.loads(json.dumps(answer, allow_nan=False)) == answer
    return answer


def test_best_aims_match_the_reference(outside_data):
    for spread, x, y, _, _, best, at_twenty in rows(outside_data / "darts/best_aim.tsv"):
        found = scoring_map(float(spread))
        assert found["perDart"] == pytest.approx(float(best), rel=0.01)
        assert found["atTreble20"] == pytest.approx(float(at_twenty), rel=0.01)
        if not 16.5 < float(spread) <= 17:  # There the 20 and the 19 are level.
            assert (found["aim"]["x"], found["aim"]["y"]) == pytest.approx(
                (float(x), float(y)), abs=2
            )


def test_the_heat_map_is_hottest_at_the_aim():
    found = scoring_map(25)
    cells, reach = found["heat"]["rows"], found["heat"]["reachMm"]
    step = 2 * reach / (len(cells) - 1)
    row, column = (
        round((reach - found["aim"]["y"]) / step),
        round((reach + found["aim"]["x"]) / step),
    )
    assert found["aim"]["bed"].endswith("19") and cells[row][column] >= 98 and cells[0][0] == 0


@pytest.mark.parametrize("spread", [8, 15, 30, 55])
@pytest.mark.parametrize("aims", [(T20,), (T19,), (T20, T20, T19)])
def test_a_spread_is_recovered_from_darts(spread, aims):
    oche = practice(spread, 270, aims)
    during, after = advice(oche)["spread"], estimate([GAME.statistics(oche.state, 0)])
    assert during == after._asdict()
    assert after.mm == pytest.approx(spread, rel=0.17) and after.low <= after.mm <= after.high


@pytest.mark.parametrize("spread", [8, 15, 30])
def test_a_spread_is_estimated_from_totals_alone(spread):
    found = advice(practice(spread, 270, totals=True))["spread"]
    assert found["mm"] == pytest.approx(spread, rel=0.3)


def test_a_few_lucky_darts_do_not_hide_many_totals():
    oche = practice(30, 90, totals=True).throw("T20 T20 T20")
    assert advice(oche)["spread"]["mm"] > 15


def test_darts_at_doubles_tell_of_the_spread():
    rng = Random(1)
    beds = Counter(throw(Point(0, 166), 12, rng).name for _ in range(300))
    game = {**GAME.statistics(Oche(mode="x01").state, 0), "finishingBeds": {"40": beds}}
    assert estimate([game]).mm == pytest.approx(12, rel=0.15)


def test_advice_follows_the_career():
    careers = [[GAME.statistics(practice(spread, 150).state, 0)] for spread in (7, 28)]
    sharp, wide = (advice(Oche(mode="x01"), career) for career in careers)
    assert (sharp["aim"]["bed"], wide["aim"]["bed"][1:]) in {("T20", "19"), ("T20", "7")}
    sharp, wide = (advice(Oche(mode="x01", start=66), career)["checkout"] for career in careers)
    assert sharp["route"] != wide["route"]
    assert sharp["chance"] > 5 * wide["chance"] > 0


def test_a_newcomer_gets_advice_that_admits_its_doubt():
    spread = advice(Oche(mode="x01"))["spread"]
    assert spread["darts"] == 0 and spread["high"] > 3 * spread["low"]


@pytest.mark.parametrize("out", ["double", "straight", "master"])
@pytest.mark.parametrize("opening", ["straight", "double"])
def test_every_personal_checkout_is_a_legal_finish(out, opening):
    plan = plan_for(Arm(24, 24), out)
    for start in range(2, 182, 7):
        options = Options.model_validate({"mode": "x01", "out": out, "in": opening, "start": start})
        for darts in (1, 2, 3):
            checkout = personal_checkout(plan, options, start, darts)
            assert (checkout is not None) == x01.can_finish(options, start, darts)
            if checkout:
                left = start
                for bed in checkout["route"]:
                    left -= x01.score_dart(options, left, BEDS[bed])[0]
                assert left == 0 and len(checkout["route"]) <= darts


def test_a_route_names_the_bull_that_is_wanted():
    checkout = personal_checkout(plan_for(Arm(16, 16), "double"), Options(mode="x01"), 61, 3)
    assert checkout["route"] == ["S25", "D18"]


def test_the_chance_of_a_checkout_is_what_throwing_it_gives():
    rng, options = Random(5), Options(mode="x01")
    hits = sum(throw(Point(0, 166), 15, rng).name == "D20" for _ in range(20_000))
    checkout = personal_checkout(plan_for(Arm(15, 15), "double"), options, 40, 1)
    assert checkout == {"route": ["D20"], "chance": pytest.approx(hits / 20_000, abs=0.01)}


@pytest.mark.parametrize("mode", ["tactics", "cricket", "x01"])
def test_advice_is_given_at_every_stage(mode):
    oche, rng = Oche(mode=mode, start=101, **{"in": "double"}), Random(3)
    goals = set()
    while not oche.outcome:
        if len(oche.history) % 6 == 0:
            goals.add(advice(oche)["goal"])
        oche.send(**COACH.move(sight(oche), 70, rng))
    assert goals == ({"open", "finish"} if mode == "x01" else {"marks"})
    assert advice(oche)["spread"]["darts"] >= 0


def test_a_review_follows_the_match_as_it_stood_after_undos():
    oche = Oche(mode="x01", legs=2).visits(180, 26).throw("T20")
    oche.send("undo").send("undo").visits(100)
    before_third_visit = oche.ask("chances")["chances"]
    review = COACH.review(match(bots_play(oche, (90, 40), Random(1))))
    assert json.loads(json.dumps(review, allow_nan=False)) == review
    visits = review["legs"][0]["visits"]
    assert [visit["points"] for visit in visits[:2]] == [180, 100]
    assert visits[2]["chances"] == before_third_visit
    strong, weak = review["seats"]
    assert strong["spread"]["mm"] < weak["spread"]["mm"]
    assert sum(weak["beds"].values()) == sum(
        result["type"] == "dart" and result["jugadorId"] == 1 for result in oche.history
    )


@pytest.mark.parametrize("mode", ["tactics", "x01"])
@pytest.mark.parametrize("darts", ["", "T20", "T20 - S5 S1 S20 S19"])
def test_a_match_that_was_given_up_has_a_review(mode, darts):
    oche = Oche(3, mode=mode).throw(darts).leave(0).leave(2)
    review = COACH.review(match(oche))
    assert (review["seats"][0]["scoring"] is not None) == bool(darts)
