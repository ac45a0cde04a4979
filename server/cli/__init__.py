"""The `tertulia` command. Each subcommand imports what it needs only when it runs."""

import gc
import sys


def main() -> None:
    # Importing makes many objects and no garbage.
    gc.disable()
    from tertulia.server.cli.commands import run

    run(sys.argv[1:])
