"""What a word list and a play cost the server.

Run from the project's root: python -m tests.benchmarks.scrabble_rules
"""

import subprocess
import sys
import time
from contextlib import suppress
from random import Random
from statistics import median, quantiles
from threading import Thread

import psutil

from tertulia.games.interface import Refusal
from tertulia.games.scrabble.inputs import Options
from tests.games.scrabble.random_games import random_game
from tests.games.scrabble.sitting import GAME


def longest_pause(work):
    """The longest wait, in ms, of a thread that wakes each millisecond while `work` runs."""
    thread, longest = Thread(target=work), 0
    before = time.perf_counter()
    thread.start()
    while thread.is_alive():
        time.sleep(0.001)
        now = time.perf_counter()
        longest, before = max(longest, now - before), now
    return longest * 1000


def measure_loading(language):
    idle = longest_pause(lambda: time.sleep(0.05))
    memory, cpu = psutil.Process().memory_info().rss, time.process_time()
    pause = longest_pause(GAME.prepare(Options(language=language)))
    cpu, memory = time.process_time() - cpu, psutil.Process().memory_info().rss - memory
    print(
        f"Loading {language}: {cpu * 1000:.0f} ms of CPU, {memory / 1e6:.1f} MB;"
        f" longest pause of another thread {pause:.1f} ms ({idle:.1f} ms when idle)"
    )


def plays():
    """Each play of many random games, and the state that it was made in."""
    for seed in range(1000, 1100):
        before, known = None, 0
        for _, facts, state in random_game(seed):
            if len(facts) > known and facts[known]["type"] == "play":
                yield before, {"type": "play", "tiles": facts[known]["tiles"]}
            before, known = state, len(facts)


def microseconds(work, *args):
    start = time.process_time()
    for _ in range(5):
        work(*args)
    return (time.process_time() - start) / 5 * 1e6


def measure_plays():
    rng = Random(0)

    def decide(state, move):
        # In `void` every word is looked up, whatever the game's own mode was.
        with suppress(Refusal):
            GAME.decide(state, state.mover, GAME.moves.validate_python(move), rng)

    def preview(state, move):
        GAME.ask(state, state.mover, {**move, "type": "preview"})

    cases = [
        (state._replace(options=state.options.model_copy(update={"challenge": "void"})), move)
        for state, move in plays()
    ]
    for name, work in (
        ("Validating and scoring (a preview)", preview),
        ("Deciding a play, with its draw and the end", decide),
        ("Building one view", lambda state, _: GAME.view(state, 0)),
    ):
        costs = [microseconds(work, *case) for case in cases]
        print(
            f"{name}: median {median(costs):.0f} µs, 99th percentile"
            f" {quantiles(costs, n=100)[-1]:.0f} µs, over {len(costs):,} plays"
        )


if __name__ == "__main__":
    if len(sys.argv) > 1:
        measure_loading(sys.argv[1])
    else:
        for code in ("en", "es"):
            subprocess.run([sys.executable, "-m", __spec__.name, code], check=True)
        measure_plays()
