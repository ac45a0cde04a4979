"""What runs inside a worker process."""

import os
import signal
import threading
from functools import cache
from multiprocessing import parent_process
from pathlib import Path
from random import Random
from typing import Any

from pydantic import ValidationError

from tertulia.games.coach import Coach, Sight
from tertulia.games.interface import AnyGame, Json
from tertulia.games.registry import load_games
from tertulia.server.refusals import malformed

_games: dict[str, AnyGame] = {}


def start(data_folder: Path, niceness: int) -> None:
    # One thread each: the cores are for the rooms.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _games.update(load_games(data_folder))


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


@cache
def _coach(game: str) -> Coach:
    return _games[game].coach()


def warm_up(game: str, options: Json) -> None:
    _coach(game).warm_up(options)


def bot_move(game: str, sight: Sight, level: str | int) -> Json:
    return _coach(game).move(sight, level, Random())


def advise(game: str, sight: Sight, question: Json, career: list[Json]) -> Json:
    try:
        return _coach(game).advise(sight, question, career)
    except ValidationError as error:
        raise malformed(error) from None


def review(game: str, match: Any) -> Json:
    return _coach(game).review(match)


def review_record(game: str, data: bytes) -> Json:
    return _coach(game).review_record(data)


def open_record(game: str, data: bytes) -> Json:
    return _games[game].open_record(data)
