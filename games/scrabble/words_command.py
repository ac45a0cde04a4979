"""`tertulia words`: a host's own word lists."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from tertulia.games.interface import Refusal
from tertulia.games.scrabble.shelf import Shelf
from tertulia.games.scrabble.tiles import ALPHABETS, Language
from tertulia.games.scrabble.words import read_word_file

words = typer.Typer(help="Add, list and remove Scrabble word lists.")

LanguageOption = Annotated[
    Language, typer.Option(help="Whose tiles spell the words.", case_sensitive=False)
]
JsonOption = Annotated[bool, typer.Option("--json", help="One JSON object for each list.")]


@words.command()
def add(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(help="UTF-8 text with a word at the start of each line.")],
    language: LanguageOption,
    name: Annotated[str | None, typer.Option(help="By default, the file's name.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Even if the name is taken.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Add a word list. A running server offers it at once."""
    alphabet, shelf = ALPHABETS[language], _shelf(ctx)
    if name is None:
        name = "-".join(re.findall("[A-Z0-9]+", ALPHABETS["en"].encode(file.stem)))[:32]
    name = name.lower()
    if shelf.path(language, name).exists() and not replace:
        message = f"There is a list named {name} already. Use --name, or --replace."
        raise Refusal("bad_word_list", message)
    found, skipped = read_word_file(file, alphabet)
    shelf.add(language, name, found)
    if as_json:
        counts = {"words": len(found), "skipped": len(skipped)}
        typer.echo(json.dumps({"language": language, "name": name, **counts}))
        return
    typer.echo(f"Added {name} ({language}): {len(found):,} words.")
    if skipped:
        examples = ", ".join(repr(line[:30]) for line in skipped[:3])
        typer.echo(f"Lines with no word of 2 to 15 tiles: {len(skipped):,}, such as {examples}.")


@words.command("list")
def list_all(ctx: typer.Context, as_json: JsonOption = False) -> None:
    """Show the word lists that rooms can choose."""
    shelf = _shelf(ctx)
    for language in ALPHABETS:
        for name in shelf.names(language):
            count = len(shelf.get(language, name))
            row = {"language": language, "name": name, "words": count}
            typer.echo(json.dumps(row) if as_json else f"{language}  {name:32} {count:9,} words")


@words.command()
def remove(ctx: typer.Context, name: str, language: LanguageOption) -> None:
    """Remove a word list. Games that use it still open, but may be unable to go on."""
    _shelf(ctx).remove(language, name.lower())
    typer.echo(f"Removed {name.lower()} ({language}).")


def _shelf(ctx: typer.Context) -> Shelf:
    shelf: Shelf = ctx.obj["scrabble"].shelf
    return shelf
