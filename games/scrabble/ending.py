"""When a game is over, and who has won."""

from itertools import takewhile

from tertulia.games.scrabble import clock
from tertulia.games.scrabble.facts import Ended, Fact, Settled
from tertulia.games.scrabble.state import State
from tertulia.games.scrabble.tiles import names_of

PASSES = ("pass", "timeout")
TURNS = ("play", "exchange", "lostTurn", *PASSES)


def scoreless_turns(state: State) -> list[str]:
    """The kinds of the turns since the last score, latest first."""
    scoreless: list[str] = []
    for entry in reversed(state.entries):
        if entry.kind == "play" and entry.score and not entry.withdrawn:
            break
        if entry.kind in TURNS and entry.seat in state.playing:
            scoreless.append(entry.kind)
    return scoreless


def stalled(state: State) -> bool:
    scoreless, players = scoreless_turns(state), len(state.playing)
    if state.options.language == "es":
        passes = list(takewhile(PASSES.__contains__, scoreless))
        return len(passes) >= 2 * players or len(scoreless) >= 12
    return len(scoreless) >= max(6, 3 * players)


def settle(state: State) -> list[Fact]:
    """The last facts of a game in which someone went out, or that stalled."""
    overtime = [
        Settled(type="time", seat=seat, tiles=[], score=-penalty)
        for seat in state.playing
        if (penalty := clock.penalty(state, seat))
    ]
    racks = _settle_racks(state)

    def total(seat: int, changes: list[Settled]) -> int:
        return state.scores[seat] + sum(c["score"] for c in changes if c["seat"] == seat)

    went_out = state.finisher is not None
    breaks_ties = went_out and state.options.ending == "box"
    ranks = {
        seat: (total(seat, racks + overtime), total(seat, overtime) if breaks_ties else 0)
        for seat in state.playing
    }
    winners = [seat for seat, rank in ranks.items() if rank == max(ranks.values())]
    drawn = len(winners) == len(state.racks) > 1
    return [*racks, *overtime, end([] if drawn else winners, "out" if went_out else "stalled")]


def end(winners: list[int], reason: str) -> Ended:
    return {"type": "end", "winners": winners, "reason": reason}


def _settle_racks(state: State) -> list[Settled]:
    alphabet, finisher = state.alphabet, state.finisher
    held = {seat: alphabet.sort(state.racks[seat]) for seat in state.playing if seat != finisher}
    losses = [
        Settled(type="rack", seat=seat, tiles=names_of(rack), score=-alphabet.value(rack))
        for seat, rack in held.items()
    ]
    if finisher is None or state.solo:
        return losses
    tiles = alphabet.sort("".join(held.values()))
    gain = Settled(type="out", seat=finisher, tiles=names_of(tiles), score=alphabet.value(tiles))
    if state.options.ending == "tournament":
        return [{**gain, "score": 2 * gain["score"]}]
    return [gain, *losses]
