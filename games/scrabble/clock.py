"""The game clock and its overtime."""

from math import ceil

from tertulia.games.scrabble.state import State

MINUTE_MS = 60_000
MAX_OVERTIME_MS = 10 * MINUTE_MS
PENALTY_PER_MINUTE = 10


def clocks(state: State) -> list[int] | None:
    """Each seat's milliseconds left, which are negative in overtime."""
    seconds = state.options.clock_seconds
    return None if seconds is None else [seconds * 1000 - spent for spent in state.spent_ms]


def running(state: State) -> int | None:
    """The seat whose clock runs."""
    stopped = state.options.clock_seconds is None or state.outcome or state.going_out
    return None if stopped else state.mover


def until_loss(state: State) -> int | None:
    """The milliseconds until the seat to move loses on time."""
    seat, left = running(state), clocks(state)
    return None if seat is None or left is None else max(0, left[seat] + MAX_OVERTIME_MS)


def penalty(state: State, seat: int) -> int:
    left = clocks(state)
    return PENALTY_PER_MINUTE * ceil(max(0, -left[seat]) / MINUTE_MS) if left else 0
