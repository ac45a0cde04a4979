"""Bots at the oche, and matches as the coach sees them."""

from tertulia.games.coach import Sight
from tertulia.games.interface import Match
from tests.games.darts.oche import GAME

COACH = GAME.coach()


def sight(oche, seat=None):
    options = oche.options.model_dump(by_alias=True)
    return Sight(options, oche.mover if seat is None else seat, oche.view, oche.history)


def match(oche):
    names = tuple(f"Player {seat}" for seat in oche.state.seats)
    return Match(oche.options, oche.table, names, oche.facts)


def bots_play(oche, levels, rng, most_darts=100_000):
    for _ in range(most_darts):
        if oche.outcome:
            return oche
        oche.send(**COACH.move(sight(oche), levels[oche.mover], rng))
    raise AssertionError("The match did not end")
