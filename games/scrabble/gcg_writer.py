"""Writes a finished game as GCG."""

import re
from collections.abc import Iterator, Sequence

from tertulia.games.scrabble.board import EMPTY_BOARD, score_play
from tertulia.games.scrabble.entries import Entry
from tertulia.games.scrabble.gcg_reader import DISTRIBUTIONS
from tertulia.games.scrabble.notation import write_play, write_tiles
from tertulia.games.scrabble.shelf import STANDARD
from tertulia.games.scrabble.state import State
from tertulia.games.scrabble.tiles import Alphabet

_MARKS = {"withdrawn": "--", "bonus": "(challenge)", "time": "(time)"}
_NOTES = {
    "timeout": "Out of time for this turn.",
    "lostTurn": "Turn lost for a failed challenge.",
}


def write_gcg(state: State, names: Sequence[str]) -> str:
    names = [" ".join(name.split()) for name in names]
    nicks = _nicks(names)
    lines = ["#character-encoding UTF-8"]
    lines += [f"#player{seat + 1} {nicks[seat]} {name}" for seat, name in enumerate(names)]
    lines += [f"#tile-distribution {n}" for n, a in DISTRIBUTIONS.items() if a is state.alphabet]
    if state.options.word_list != STANDARD:
        lines.append(f"#lexicon {state.options.word_list}")
    return "\n".join([*lines, *_events(state, nicks), ""])


def _nicks(names: Sequence[str]) -> list[str]:
    """One word for each player, and never the same."""
    nicks = [re.sub(r"\W+", "_", name).strip("_") or "player" for name in names]
    if len({nick.lower() for nick in nicks}) < len(nicks):
        return [f"{nick}_{seat + 1}" for seat, nick in enumerate(nicks)]
    return nicks


def _events(state: State, nicks: Sequence[str]) -> Iterator[str]:
    board, alphabet = EMPTY_BOARD, state.alphabet
    for entry in state.entries:
        nick = nicks[entry.seat]
        if entry.kind == "left":
            yield f"#note {nick} left the game ({entry.reason})."
        elif entry.kind == "challenge":
            yield f"#note {nick} challenged {', '.join(entry.words)}."
        else:
            rack, action = write_tiles(alphabet.sort(entry.rack)), _action(entry, board, alphabet)
            yield f">{nick}: {rack} {action} {entry.score:+} {entry.total}"
        if entry.kind in _NOTES:
            yield f"#note {_NOTES[entry.kind]}"
        board = entry.applied_to(board)


def _action(entry: Entry, board: str, alphabet: Alphabet) -> str:
    if entry.kind == "play":
        return " ".join(write_play(score_play(board, entry.placement, alphabet)))
    letters = write_tiles(alphabet.sort(entry.letters))
    if entry.kind in ("out", "rack"):
        return f"({letters})"
    return _MARKS.get(entry.kind, f"-{letters}")
