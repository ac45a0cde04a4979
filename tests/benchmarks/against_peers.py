"""Tertulia beside boardgame.io and Colyseus, in one run.

python -m tests.benchmarks.against_peers [--rounds 3] [--seconds 6] [--connections 10000]
"""

import argparse
import resource
import time
from collections import defaultdict
from statistics import median

from rich.console import Console
from rich.table import Table

from tests.benchmarks.rig import install_peers, rig
from tests.harness.process import COMMAND

SERVERS = ("tertulia", "boardgame", "colyseus")
ROOMS = 200
STEADY_RATE = 1000
WARM_UP_SECONDS = 4
DROP_SECONDS = 5


def measure_moves(name, command, seconds):
    with rig(name, command=command) as table:
        table.order(seat=ROOMS)
        table.play(WARM_UP_SECONDS)
        flat, steady = table.play(seconds), table.play(seconds, STEADY_RATE)
    return {
        "CPU per move, flat out (µs)": flat["cpu_us"],
        "Moves a second, flat out": flat["moves"] / flat["seconds"],
        "Move to opponent at 1,000/s, median (ms)": steady["p50"],
        "Move to opponent at 1,000/s, p99 (ms)": steady["p99"],
        "CPU per move at 1,000/s (µs)": steady["cpu_us"],
    }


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
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=6)
    parser.add_argument("--connections", type=int, default=10_000, help="0 skips that part")
    parser.add_argument("--servers", nargs="+", default=SERVERS, choices=SERVERS)
    parser.add_argument("--command", default=COMMAND, help="another installation's tertulia")
    arguments = parser.parse_args()
    install_peers()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    runs = [(measure_moves, arguments.seconds)] * arguments.rounds if arguments.seconds else []
    runs += [(measure_connections, arguments.connections)] if arguments.connections else []
    figures = defaultdict(lambda: defaultdict(list))
    # The servers take turns, so that a slow spell of the machine falls on all of them.
    for measure, size in runs:
        for name in arguments.servers:
            for label, value in measure(name, arguments.command, size).items():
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
