"""A finished match: each player's spread and best aim, and how the chances moved in each leg."""

from collections import Counter

from tertulia.games.darts import statistics
from tertulia.games.darts.coach.chances import winning_chances
from tertulia.games.darts.coach.heat import scoring_map
from tertulia.games.darts.coach.spread import estimate
from tertulia.games.darts.evolve import evolve, initial
from tertulia.games.darts.facts import Fact
from tertulia.games.darts.options import Options
from tertulia.games.darts.state import State
from tertulia.games.interface import Json, Match


def _player(state: State, seat: int, name: str) -> Json:
    spread = estimate([statistics.stored(state, seat)])
    visits = (visit for visit in state.play.visits if visit.seat == seat)
    return {
        "name": name,
        "side": seat % state.sides,
        "figures": statistics.figures(state, seat),
        "beds": dict(Counter(bed for visit in visits for bed in visit.beds)),
        "spread": spread._asdict(),
        "scoring": scoring_map(spread.mm) if spread.darts else None,
    }


def review(match: Match[Options, Fact]) -> Json:
    state = initial(match.options, match.table)
    before_visit: dict[int, State] = {}
    for fact in match.facts:
        if not state.play.visit.darts:
            # After an undo, the visit that replaces another takes its place here too.
            before_visit[len(state.play.visits)] = state
        state = evolve(state, fact)
    legs = statistics.chart(state, latest_leg=False)
    for number, visit in enumerate(visit for leg in legs for visit in leg["visits"]):
        chances = winning_chances(before_visit[number])
        visit["chances"] = chances and chances[: state.sides]
    return {
        "mode": match.options.mode,
        "seats": [_player(state, seat, name) for seat, name in enumerate(match.names)],
        "legs": legs,
    }
