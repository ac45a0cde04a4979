"""`tertulia solve`: the legal plays in any position."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from tertulia.games.interface import Json, Refusal
from tertulia.games.scrabble.board import SIZE, Placement, main_word
from tertulia.games.scrabble.notation import read_rack, read_tiles, write_placement
from tertulia.games.scrabble.shelf import shipped
from tertulia.games.scrabble.tiles import ALPHABETS, BLANK, Alphabet
from tertulia.games.scrabble.words import read_word_file
from tertulia.games.scrabble.words_command import LanguageOption

MAX_LINE = 10_000


def solve(
    words: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A word list, instead of the shipped one.")
    ] = None,
    top: Annotated[int, typer.Option(min=0, help="How many plays to list; 0 lists all.")] = 10,
    language: LanguageOption = "en",
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object for each line.")] = False,
) -> None:
    """List Scrabble plays, highest score first, for each BOARD<tab>RACK line of standard input.

    A board is 15 rows joined by /, with a dot for an empty square and lower case for a blank.
    On a rack, ? is a blank. Exits with 1 if a line cannot be read.
    """
    from tertulia.games.scrabble.coach.generator import Generator

    alphabet = ALPHABETS[language]
    word_list = read_word_file(words, alphabet).words if words else shipped(language)
    generator, failed = Generator(word_list, alphabet), False
    for number, line in enumerate(sys.stdin.buffer, 1):
        fields = line.decode("utf-8-sig", "replace").split()
        if not fields or [field.lower() for field in fields[:2]] == ["board", "rack"]:
            continue
        try:
            board, rack = _read_position(fields, alphabet)
            choices = generator.legal(board, rack, top or None)
        except Refusal as refusal:
            failed, message = True, f"Line {number}: {refusal}"
            typer.echo(json.dumps({"error": message}) if as_json else message, err=not as_json)
            continue
        plays = [_play(board, choice.tiles, choice.score) for choice in choices]
        typer.echo(json.dumps({"plays": plays}) if as_json else _table(fields[1], plays))
    raise typer.Exit(int(failed))


def _read_position(fields: list[str], alphabet: Alphabet) -> tuple[str, str]:
    """Any columns after the rack are ignored."""
    if len(fields) < 2 or len(fields[0]) + len(fields[1]) > MAX_LINE:
        raise Refusal("bad_position", "A line is a board, a tab and a rack.")
    rows = [read_tiles(row, alphabet) for row in fields[0].split("/")]
    if len(rows) != SIZE:
        raise Refusal("bad_position", f"A board has {SIZE} rows joined by /, not {len(rows)}.")
    for number, row in enumerate(rows, 1):
        if len(row) != SIZE:
            raise Refusal("bad_position", f"Row {number} has {len(row)} squares, not {SIZE}.")
        if BLANK in row:
            raise Refusal("bad_position", "On the board, a blank is its letter in lower case.")
    return "".join(rows), read_rack(fields[1], alphabet)


def _play(board: str, tiles: Placement, score: int) -> Json:
    position, word = write_placement(tiles, main_word(board, tiles))
    return {"position": position, "word": word, "score": score}


def _table(rack: str, plays: list[Json]) -> str:
    rows = [f"  {play['position']:3} {play['word']:17} {play['score']:4}" for play in plays]
    return "\n".join([rack.upper(), *(rows or ["  No play."]), ""])
