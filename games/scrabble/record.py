"""A game as a GCG file tells it, replayed beside our own scoring."""

from typing import NamedTuple

from tertulia.games.interface import Json
from tertulia.games.scrabble.board import Play
from tertulia.games.scrabble.entries import Entry
from tertulia.games.scrabble.notation import write_play
from tertulia.games.scrabble.tiles import Alphabet, names_of


class Step(NamedTuple):
    entry: Entry
    """With the record's own score and total, and as much of the rack as it gives."""
    board: str
    """Before this step."""
    play: Play | None
    """As we score it."""
    line: int
    note: str = ""

    def shown(self) -> Json:
        entry = self.entry
        shown = {**entry.public, "rack": names_of(entry.rack), "note": self.note, "line": self.line}
        if self.play:
            shown["computed"] = self.play.score
        if entry.kind == "exchange":
            shown["letters"] = names_of(entry.letters)
        return shown


class GameRecord(NamedTuple):
    alphabet: Alphabet
    title: str
    lexicon: str
    """The word list that the file names, if any."""
    players: list[str]
    steps: list[Step]

    @property
    def plays(self) -> list[int]:
        """Our score for each tile play, withdrawn ones included."""
        return [step.play.score for step in self.steps if step.play]

    @property
    def totals(self) -> list[int]:
        latest = {step.entry.seat: step.entry.total for step in self.steps}
        return [latest.get(seat, 0) for seat in range(len(self.players))]

    @property
    def mismatches(self) -> list[Json]:
        plays = [(step, step.play) for step in self.steps if step.play]
        return [
            {
                "line": step.line,
                "play": index,
                "position": step.entry.position,
                "word": write_play(play)[1],
                "recorded": step.entry.score,
                "computed": play.score,
            }
            for index, (step, play) in enumerate(plays)
            if step.entry.score != play.score
        ]

    def shown(self) -> Json:
        return {
            "language": self.alphabet.language,
            "title": self.title,
            "players": self.players,
            "moves": [step.shown() for step in self.steps],
            "totals": self.totals,
            "mismatches": self.mismatches,
        }
