"""Turns the fields of Settings into a command's flags, so that each is declared once."""

import os
import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import wraps
from inspect import Parameter, signature
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from tertulia.games.registry import load_games
from tertulia.server.refusals import CannotStart
from tertulia.server.settings import Settings

# Kubernetes and Docker's links define these for every service whose name begins with "tertulia".
_SERVICE_LINK = re.compile(r"(.+_)?(SERVICE_(HOST|PORT.*)|PORT(_[0-9]+_.+)?)")


def read_settings(**flags: Any) -> Settings:
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        name, cause = str(fault["loc"][0]), fault["msg"].removeprefix("Value error, ")
        raise CannotStart(
            f"--{name.replace('_', '-')} (TERTULIA_{name.upper()}) is wrong: {cause}."
        ) from None


def refuse_misspelt_variables(settings: Settings) -> None:
    """A misspelt invitation code would leave the server open. Unrelated names are let be."""
    known = [name.upper() for name in Settings.model_fields]
    for variable in os.environ:
        prefix, _, name = variable.upper().partition("_")
        if prefix != "TERTULIA" or name in known or _SERVICE_LINK.fullmatch(name):
            continue
        for meant in get_close_matches(name, known, 1, cutoff=0.75):
            if meant.lower() not in settings.model_fields_set:
                raise CannotStart(f"{variable} is not a setting. Did you mean TERTULIA_{meant}?")


def with_settings(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Replaces a command's `settings` parameter with flags for the named settings."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def with_flags(**arguments: Any) -> None:
            flags = {name: arguments.pop(name) for name in names}
            command(settings=read_settings(**flags), **arguments)

        own = [p for p in signature(command).parameters.values() if p.name != "settings"]
        parameters = [*own, *map(_flag, names)]
        with_flags.__signature__ = signature(command).replace(parameters=parameters)  # type: ignore[attr-defined]
        with_flags.__annotations__ = {p.name: p.annotation for p in parameters}
        return with_flags

    return decorate


def hand_games_to(cli: typer.Typer) -> None:
    """Each command that takes `ctx` gets `--data`, and finds that folder's games in `ctx.obj`."""
    for command in cli.registered_commands:
        if command.callback and "ctx" in signature(command.callback).parameters:
            command.callback = _with_games(command.callback)
    for group in cli.registered_groups:
        if group.typer_instance:
            hand_games_to(group.typer_instance)


def _with_games(command: Callable[..., None]) -> Callable[..., None]:
    @with_settings("data")
    @wraps(command)
    def with_games(settings: Settings, ctx: typer.Context, **arguments: Any) -> None:
        ctx.obj = load_games(settings.data)
        command(ctx=ctx, **arguments)

    return with_games


def _flag(name: str) -> Parameter:
    field = Settings.model_fields[name]
    default = field.default if field.default_factory is None else None
    shown = ("on" if default else "off") if isinstance(default, bool) else default
    option = typer.Option(
        help=field.description, metavar="VALUE", show_default=str(shown) if shown else False
    )
    return Parameter(
        name, Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[str | None, option]
    )
