"""`tertulia review`: replays GCG records and checks their scores."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from tertulia.games.interface import Json, Refusal
from tertulia.games.scrabble.board import SIZE
from tertulia.games.scrabble.gcg_lines import MAX_BYTES, BadRecord
from tertulia.games.scrabble.gcg_reader import read_gcg
from tertulia.games.scrabble.notation import COLUMNS, write_tiles
from tertulia.games.scrabble.record import GameRecord, Step
from tertulia.games.scrabble.tiles import spell

_DESCRIPTIONS = {
    "withdrawn": "challenged off",
    "bonus": "challenge bonus",
    "out": "goes out, for",
    "rack": "left with",
    "time": "overtime",
}


def review(
    ctx: typer.Context,
    files: Annotated[list[str], typer.Argument(metavar="FILE.gcg...")],
    scores_only: Annotated[
        bool, typer.Option("--scores-only", help="Do not look for the best plays.")
    ] = False,
    boards: Annotated[
        bool, typer.Option("--boards", help="Draw the board after each play.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object for each file.")] = False,
) -> None:
    """Replay Scrabble records, check their scores and show the best plays.

    Exits with 1 if a file cannot be read.
    """
    failed = False
    for file in files:
        try:
            record = read_gcg(_read(file))
        except Refusal as refusal:
            failed = True
            error = {"file": file, "error": refusal.message}
            _say(json.dumps(error) if as_json else f"{file}: {refusal}", err=not as_json)
            continue
        reviewed = (
            None if scores_only else ctx.obj["scrabble"].coach().review_of(record, unabridged=True)
        )
        if as_json:
            _say(json.dumps({**_summary(file, record), **(_best(reviewed) if reviewed else {})}))
        else:
            for line in _report(file, record, reviewed, boards):
                _say(line)
    raise typer.Exit(int(failed))


def _read(file: str) -> bytes:
    try:
        with Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadRecord(None, f"Cannot read the file: {error.strerror}.", "unreadable") from error


def _say(line: str, err: bool = False) -> None:
    # A record's text must not steer the terminal.
    typer.echo("".join(c if c.isprintable() else " " for c in line).rstrip(), err=err)


def _summary(file: str, record: GameRecord) -> Json:
    return {
        "file": file,
        "plays": record.plays,
        "totals": record.totals,
        "mismatches": record.mismatches,
    }


def _best(reviewed: Json) -> Json:
    turns = [
        {
            "line": move["line"],
            "seat": move["seat"],
            **verdict["best"][0],
            **{key: verdict[key] for key in ("lost", "top", "partial")},
        }
        for move in reviewed["moves"]
        if (verdict := move["review"]) and verdict["best"]
    ]
    return {"best": turns, "wordList": reviewed["wordList"]}


def _report(file: str, record: GameRecord, reviewed: Json | None, boards: bool) -> Iterator[str]:
    yield f"{file}: {' v '.join(record.players)}"
    width = max(map(len, record.players))
    for index, step in enumerate(record.steps):
        entry = step.entry
        line = (
            f"  {record.players[entry.seat]:{width}}  {write_tiles(entry.rack):10}"
            f" {_describe(step):24} {entry.score:+4} {entry.total:4}"
        )
        if step.play and step.play.score != entry.score:
            line += f"  worth {step.play.score} (line {step.line})"
        if reviewed and (verdict := reviewed["moves"][index]["review"]) and verdict["best"]:
            line += f"  {_advise(verdict)}"
        yield line
        if boards and entry.placement:
            yield from _draw(entry.applied_to(step.board))
    totals = zip(record.players, record.totals, strict=True)
    yield "  Totals: " + ", ".join(f"{name} {total}" for name, total in totals)
    yield f"  Plays: {len(record.plays)}. Wrongly scored: {len(record.mismatches)}."
    for name, seat in zip(record.players, reviewed["summary"] if reviewed else (), strict=False):
        if seat["turns"]:
            yield f"  {name} gave up {seat['lostPerTurn']} points a turn."
    yield ""


def _advise(verdict: Json) -> str:
    best = verdict["best"][0]
    if verdict["lost"] == 0:
        return "best"
    if best["type"] == "play":
        choice = f"{best['position']} {best['spelled']} {best['score']}"
    else:
        choice = " ".join([best["type"], *best.get("tiles", ())])
    if verdict["lost"] is None:
        return f"best known: {choice}"
    return f"best: {choice}, better by {verdict['lost']}"


def _describe(step: Step) -> str:
    entry = step.entry
    if step.play:
        return f"{entry.position:3} {spell(step.play.words[0].letters)}"
    tiles = write_tiles(entry.letters) or entry.count or ""
    return f"{_DESCRIPTIONS.get(entry.kind, entry.kind)} {tiles}"


def _draw(board: str) -> Iterator[str]:
    yield "       " + "  ".join(COLUMNS)
    for row in range(SIZE):
        squares = board[row * SIZE : (row + 1) * SIZE]
        yield f"    {row + 1:2} " + " ".join(f"{spell(code):2}" for code in squares)
