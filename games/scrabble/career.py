"""The figures of a player's profile."""

from collections.abc import Mapping, Sequence

from tertulia.games.interface import Json
from tertulia.games.scrabble.state import State


def statistics(state: State, seat: int) -> Json:
    plays = [e for e in state.entries if e.seat == seat and e.kind == "play" and not e.withdrawn]
    played_out = state.outcome is not None and state.outcome.reason in ("out", "stalled")
    return {
        "score": state.scores[seat],
        "seats": len(state.racks),
        "complete": played_out and seat in state.playing,
        "plays": len(plays),
        "playPoints": sum(play.score for play in plays),
        "bestPlay": max((play.score for play in plays), default=None),
        "bingos": sum(play.bingo for play in plays),
    }


def career(games: Sequence[Json]) -> Mapping[str, float | None]:
    # One player has the whole bag and free exchanges, so solo figures compare with nothing.
    games = [game for game in games if game["seats"] > 1]
    scores = [game["score"] for game in games if game["complete"]]
    plays, points = (sum(game[key] for game in games) for key in ("plays", "playPoints"))
    return {
        "meanScore": round(sum(scores) / len(scores), 1) if scores else None,
        "bestScore": max(scores, default=None),
        "meanPlay": round(points / plays, 1) if plays else None,
        "bestPlay": max((game["bestPlay"] for game in games if game["plays"]), default=None),
        "bingos": sum(game["bingos"] for game in games),
    }
