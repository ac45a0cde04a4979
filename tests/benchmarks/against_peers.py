"""Tertulia beside boardgame.io and Colyseus, in one run.

python -m tests.benchmarks.against_peers [--rounds 20] [--connections 10000]
"""

import argparse
import time
from collections import defaultdict
from contextlib import ExitStack
from math import ceil
from statistics import median

from rich.console import Console
from rich.table import Table

from tests.benchmarks.rig import allow_many_connections, install_peers, rig
from tests.harness.process import COMMAND

SERVERS = ("tertulia", "boardgame", "colyseus")
ROOMS = 200
STEADY_RATE = 1000
WARM_UP_SECONDS = 4
FLAT_OUT_SECONDS = 2
STEADY_SECONDS = 6
DROP_SECONDS = 5


def measure_moves(names, command, rounds):
    """All are up at once and take short turns, so a slow spell of the machine falls on each."""
    with ExitStack() as stack:
        tables = {name: stack.enter_context(rig(name, command=command)) for name in names}
        for table in tables.values():
            table.order(seat=ROOMS)
            table.play(WARM_UP_SECONDS)
        for _ in range(rounds):
            played = {name: table.play(FLAT_OUT_SECONDS) for name, table in tables.items()}
            for name, flat in played.items():
                yield "CPU per move, flat out (µs)", name, flat["cpu_us"]
                if ours := played.get("tertulia"):
                    yield "Tertulia's share of that", name, ours["cpu_us"] / flat["cpu_us"]
                rate = flat["moves"] / flat["seconds"]
                yield "Moves a second, flat out", name, rate
                yield "Its core is busy, flat out (%)", name, flat["cpu_us"] * rate / 1e4
        for _ in range(ceil(rounds / 4)):
            for name, table in tables.items():
                steady = table.play(STEADY_SECONDS, STEADY_RATE)
                yield "Move to opponent at 1,000/s, median (ms)", name, steady["p50"]
                yield "Move to opponent at 1,000/s, p99 (ms)", name, steady["p99"]
                yield "Move to opponent at 1,000/s, p99.9 (ms)", name, steady["p999"]
                yield "CPU per move at 1,000/s (µs)", name, steady["cpu_us"]


def measure_connections(name, command, connections):
    with rig(name, command=command) as table:
        table.order(seat=1)
        empty = table.memory()
        table.order(seat=connections // 2)
        time.sleep(2)
        seated, before = table.memory(), table.cpu_seconds()
        table.order(drop=connections // 4)
        time.sleep(DROP_SECONDS)
        dropping = table.cpu_seconds() - before
    return {
        "Memory with one room (MB)": empty / 1e6,
        f"Memory per seated connection at {connections:,} (KB)": (seated - empty)
        / connections
        / 1e3,
        f"CPU in the {DROP_SECONDS} s after {connections // 2:,} drop (s)": dropping,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--connections", type=int, default=10_000, help="0 skips that part")
    parser.add_argument("--servers", nargs="+", default=SERVERS, choices=SERVERS)
    parser.add_argument("--command", default=COMMAND, help="another installation's tertulia")
    arguments = parser.parse_args()
    install_peers()
    allow_many_connections()

    figures = defaultdict(lambda: defaultdict(list))
    for label, name, value in measure_moves(arguments.servers, arguments.command, arguments.rounds):
        figures[label][name].append(value)
    for name in arguments.servers if arguments.connections else ():
        measured = measure_connections(name, arguments.command, arguments.connections)
        for label, value in measured.items():
            figures[label][name].append(value)

    table = Table("Median (range)", *arguments.servers)
    for label, by_server in figures.items():
        table.add_row(label, *map(summarise, by_server.values()))
    Console(width=140).print(table)


def summarise(values):
    def show(value):
        return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"

    spread = f" ({show(min(values))}–{show(max(values))})" if len(values) > 1 else ""
    return show(median(values)) + spread


if __name__ == "__main__":
    main()
