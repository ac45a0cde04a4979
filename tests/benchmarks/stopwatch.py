"""CPU time, which other programs disturb less than they do the wall clock."""

from time import process_time


def timed(action, *arguments, **named):
    """The milliseconds that `action` took, and its answer."""
    began = process_time()
    answer = action(*arguments, **named)
    return 1000 * (process_time() - began), answer


def timed_into(times, action, *arguments):
    """Appends the milliseconds to `times`, and returns the answer."""
    took, answer = timed(action, *arguments)
    times.append(took)
    return answer
