"""Gathers the subcommands, the games' own among them."""

import gc
import sys
from typing import Annotated

import typer

from tertulia.games.interface import Refusal
from tertulia.games.registry import GAMES
from tertulia.server.cli import moderation
from tertulia.server.cli.copying import backup, move_to_postgres, restore
from tertulia.server.cli.options import hand_games_to, refuse_misspelt_variables, with_settings
from tertulia.server.cli.selfplay import selfplay
from tertulia.server.refusals import CannotStart
from tertulia.server.settings import Settings

HELP = ["-h", "--help"]
cli = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": HELP},
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("tertulia"))
        raise typer.Exit


@cli.callback()
def _before_any_command(
    ctx: typer.Context,
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """A game server for friends. Without a command, it serves."""
    if ctx.invoked_subcommand != "serve":
        gc.freeze()
        gc.enable()


@cli.command()
@with_settings(*Settings.model_fields)
def serve(settings: Settings) -> None:
    """Serve the games. Each flag is also a variable, such as TERTULIA_PORT."""
    from tertulia.server.serving import serve

    refuse_misspelt_variables(settings)
    serve(settings)


for command in (backup, restore, move_to_postgres, *moderation.COMMANDS, selfplay):
    cli.command()(command)
for game in GAMES:
    game.add_commands(cli)
hand_games_to(cli)


def run(arguments: list[str]) -> None:
    if not arguments or (arguments[0][:1] == "-" and arguments[0] not in (*HELP, "--version")):
        arguments = ["serve", *arguments]
    try:
        sys.exit(cli(arguments, prog_name="tertulia", standalone_mode=False))
    except typer.TyperException as error:
        print(f"tertulia: {error.format_message()} (see --help)", file=sys.stderr)
        sys.exit(2)
    except (CannotStart, Refusal) as error:
        sys.exit(f"tertulia: {error}")
