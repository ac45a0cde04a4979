"""Ratings on the familiar chess scale, by the Weng-Lin method."""

from collections.abc import Sequence
from functools import cache, partial
from typing import TYPE_CHECKING

from tertulia.games.interface import Json
from tertulia.server.rooms.state import RoomState
from tertulia.server.store import ratings
from tertulia.server.store.database import Effect
from tertulia.server.store.ratings import Rating

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 10


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce

    # With this beta, 400 points are odds of ten to one. The library's gamma is meant for teams,
    # and would leave ratings jumpy for hundreds of games; tau keeps them from freezing.
    return PlackettLuce(beta=123, tau=8, gamma=lambda *_: 1.0)


def rate(model: "PlackettLuce", won: Sequence[bool], before: Sequence[Rating]) -> list[Rating]:
    teams = [[model.rating(rating.mean, rating.deviation)] for rating in before]
    after = model.rate(teams, ranks=[1 if winner else 2 for winner in won])
    return [
        Rating(new.mu, new.sigma, old.games + 1) for old, (new,) in zip(before, after, strict=True)
    ]


def rating_effect(room: RoomState) -> Effect | None:
    """Joins the transaction that ends the game, so a crash saves both or neither."""
    setup = room.setup
    if not setup.opened["rated"] or room.closed or room.outcome is None:
        return None
    won = [seat in room.outcome.winners for seat in range(len(setup.seats))]
    return partial(
        ratings.apply,
        room=setup.code,
        game=setup.game.name,
        ids=[seat["player"] for seat in setup.seats],
        rate=partial(rate, _model(), won),
    )


def rating_view(rating: Rating) -> Json:
    return {"rating": round(rating.mean), "provisional": rating.games < PROVISIONAL_GAMES}
