"""The fault tests at full size. Prints each scenario's figures, and fails if any finds a fault.

Usage: python -m tests.faults [SCENARIO…] [--kills N] [--tables N] [--clients N] [--games N]
"""

import argparse
import asyncio
import sys
import traceback
from functools import partial

import uvloop

from tests.faults import failover, fuzzing, harms, outages, pressure
from tests.harness import proxies
from tests.harness.postgres import running_postgres

BOTH, SQLITE, POSTGRES = ("sqlite", "postgres"), ("sqlite",), ("postgres",)


def scenarios(size):
    """By name: its databases, and a function of the PostgreSQL server (None for SQLite)."""

    def loaded(scenario, **arguments):
        return partial(scenario, tables=size.tables, **arguments)

    refusing = partial(loaded, outages.cannot_save, seconds=size.outage)
    mid_transaction = partial(loaded, outages.frozen_in_transaction)
    in_browsers = partial(partial, failover.in_browsers, kills=size.browser_kills)
    return {
        "kills": (BOTH, loaded(outages.kills, count=size.kills // 2, turn_seconds=10)),
        "rolling-restart": (POSTGRES, loaded(outages.rolling_restart, rounds=5)),
        "caddy": (POSTGRES, in_browsers(configure=proxies.caddy)),
        "nginx": (POSTGRES, in_browsers(configure=proxies.nginx)),
        "frozen-node": (BOTH, loaded(outages.frozen_node, seconds=size.outage)),
        "frozen-in-transaction": (POSTGRES, mid_transaction(state=harms.BETWEEN_STATEMENTS)),
        "frozen-in-batch": (POSTGRES, mid_transaction(state=harms.WITHIN_A_BATCH)),
        "database-crash": (POSTGRES, refusing(harm=harms.postgres_crashed)),
        "database-frozen": (POSTGRES, refusing(harm=harms.postgres_frozen)),
        "notices": (POSTGRES, loaded(outages.lost_notices)),
        "full-disk": (BOTH, loaded(outages.full_disk, seconds=size.outage)),
        "orphans": (POSTGRES, loaded(outages.orphaned_timers_and_bots)),
        "deaf-and-flooding": (SQLITE, partial(pressure.deaf_and_flooding, rounds=10)),
        "stampede": (BOTH, partial(pressure.stampede, clients=size.clients, rounds=4)),
        "many-games": (SQLITE, partial(pressure.many_games, games=size.games)),
        "commands": (BOTH, partial(fuzzing.socket_commands, generated=size.junk, hints=True)),
        "routes": (BOTH, partial(fuzzing.http_routes, generated=size.junk, records=2000)),
    }


def read_arguments():
    parser = argparse.ArgumentParser("python -m tests.faults", description=__doc__.split("\n")[0])
    for name, default, meaning in (
        ("kills", 200, "kills, half on each database"),
        ("browser-kills", 10, "kills behind each proxy"),
        ("tables", 20, "games that are played at once"),
        ("outage", 25, "seconds that an outage lasts"),
        ("clients", 5000, "clients in the stampede"),
        ("games", 100_000, "games in a row, a multiple of 1,000"),
        ("junk", 100, "generated values for each field"),
    ):
        parser.add_argument(f"--{name}", type=int, default=default, help=f"{meaning} ({default})")
    parser.add_argument("--database", choices=BOTH, help="only this one")
    names = list(scenarios(parser.parse_args([])))
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(names))
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(names):
        parser.error(f"no such scenario: {', '.join(unknown)}")
    return arguments


async def run(arguments, postgres):
    failures = 0
    for name, (databases, scenario) in scenarios(arguments).items():
        for database in databases if name in (arguments.names or [name]) else ():
            if arguments.database in (None, database):
                try:
                    async with asyncio.timeout(1800):
                        figures = await scenario(postgres if database == "postgres" else None)
                    outcome = "; ".join(f"{what}: {value}" for what, value in figures.items())
                except Exception:
                    failures, outcome = failures + 1, f"FAILED\n{traceback.format_exc()}"
                print(f"{name} on {database}: {outcome}", flush=True)
    return failures


def main():
    arguments = read_arguments()
    with running_postgres(sys.exit) as postgres:
        sys.exit(uvloop.run(run(arguments, postgres)) > 0)


main()
