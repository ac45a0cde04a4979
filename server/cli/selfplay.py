"""`tertulia selfplay`: two bots against each other, reproducibly."""

from random import Random
from typing import Annotated

import orjson
import typer

from tertulia.games.interface import Refusal


def selfplay(
    ctx: typer.Context,
    game: Annotated[str, typer.Argument(help="The game's name.")],
    bots: Annotated[str, typer.Option(help="Two levels, such as hard,easy.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play two bots against each other, taking turns to start."""
    from rich.console import Console
    from rich.progress import track

    rules = ctx.obj.get(game.strip().lower())
    if rules is None:
        raise Refusal("unknown_game", f"The games are {', '.join(ctx.obj)}.")
    typed = [level.strip() for level in bots.split(",")]
    if len(typed) != 2:
        raise Refusal("bad_request", "--bots takes two levels with a comma between them.")
    levels = tuple(rules.bot_level(int(level) if level.isdecimal() else level) for level in typed)

    errors = Console(stderr=True)
    playing = rules.coach().selfplay(levels, games, Random(seed))
    hidden = not errors.is_terminal
    bouts = list(track(playing, "Playing", games, console=errors, transient=True, disable=hidden))
    wins = [sum(bout.winner == side for bout in bouts) for side in (0, 1)]
    means = [
        round(sum(b.totals[side] for b in bouts) / (sum(b.counts[side] for b in bouts) or 1), 4)
        for side in (0, 1)
    ]
    draws = games - sum(wins)
    if as_json:
        print(orjson.dumps({"games": games, "wins": wins, "draws": draws, "mean": means}).decode())
        return
    for level, won, mean in zip(levels, wins, means, strict=True):
        print(f"{level}: {won} of {games} won ({won / games:.1%}), mean {mean:.2f}")
    print(f"draws: {draws}")
