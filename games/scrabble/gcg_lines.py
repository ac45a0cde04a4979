"""Sorts the lines of a GCG file into players, pragmas, events and their notes."""

import re
import unicodedata
from dataclasses import dataclass, field

from tertulia.games.interface import Refusal

MAX_BYTES = 1_000_000
MAX_EVENTS = 1000
MAX_PLAYERS = 4

_PRAGMA = re.compile(r"#(\S*)\s*(.*)")
_PLAYER = re.compile("player([1-4])")
_SCORE = re.compile(r"\s[+-][0-9]")


class BadRecord(Refusal):
    def __init__(self, line: int | None, text: str, cause: str = "not_a_move") -> None:
        message = f"Line {line}: {text}" if line else text
        super().__init__("bad_record", message, line=line, cause=cause)


@dataclass
class Event:
    line: int
    seat: int
    text: str
    """What follows `>nick:`."""
    note: list[str] = field(default_factory=list)


class Sheet:
    """The parts of a file. No event is understood yet."""

    def __init__(self, data: bytes) -> None:
        self.pragmas: dict[str, tuple[int, str]] = {}
        """By name, the line and the value."""
        self.events: list[Event] = []
        self._nicks: dict[int, str] = {}
        self._names: dict[int, str] = {}
        self._note: list[str] | None = None
        for number, line in enumerate(re.split(r"\r?\n|\r", _decode(data)), 1):
            self._read(number, line.strip())
        if not self._nicks:
            raise BadRecord(
                None, "This is not a GCG record: it has no players and no moves.", "not_gcg"
            )

    @property
    def players(self) -> list[str]:
        return [
            self._names.get(seat) or self._nicks.get(seat) or f"Player {seat + 1}"
            for seat in range(max(self._nicks) + 1)
        ]

    def _read(self, number: int, line: str) -> None:
        nick, colon, text = map(str.strip, _head(line).removeprefix(">").partition(":"))
        scored = _SCORE.search(line) is not None
        if pragma := _PRAGMA.match(line):
            self._pragma(number, pragma[1].lower(), pragma[2])
        elif line.startswith(">") and (self._note is None or scored or self._find(nick) >= 0):
            if not (nick and colon):
                raise BadRecord(number, "A move must begin with >nick: and this one does not.")
            if len(self.events) == MAX_EVENTS:
                raise BadRecord(
                    number, f"A record may have {MAX_EVENTS} moves at most.", "too_long"
                )
            self.events.append(Event(number, self._seat(number, nick), text))
            self._note = None
        elif self._note is not None:
            self._note.append(line)
        elif colon and scored:
            raise BadRecord(number, "This looks like a move, but it does not begin with >.")

    def _pragma(self, number: int, name: str, value: str) -> None:
        self._note = None
        if name == "note":
            self._note = self.events[-1].note if self.events else []
            self._note.append(value)
        elif (player := _PLAYER.fullmatch(name)) and value:
            self._declare(number, int(player[1]) - 1, *_head(value).split(maxsplit=1))
        else:
            self.pragmas[name] = number, value

    def _declare(self, number: int, seat: int, nick: str, name: str = "") -> None:
        if seat in self._names:
            raise BadRecord(
                number, f"Player {seat + 1} is named again. A file holds one game.", "two_games"
            )
        if any(other != seat and held == nick for other, held in self._nicks.items()):
            raise BadRecord(number, f"Two players have the nickname {nick}.", "same_nick")
        self._nicks[seat], self._names[seat] = nick, name

    def _find(self, nick: str) -> int:
        """The seat, or -1. Letter case counts only where it tells two players apart."""
        exact = [seat for seat, held in self._nicks.items() if held == nick]
        loose = [seat for seat, held in self._nicks.items() if held.lower() == nick.lower()]
        return [*exact, *loose, -1][0]

    def _seat(self, number: int, nick: str) -> int:
        if (seat := self._find(nick)) >= 0:
            return seat
        if len(self._names) > 1 or len(self._nicks) == MAX_PLAYERS:
            players = ", ".join(self._nicks.values())
            raise BadRecord(
                number, f"{nick[:40]} is not one of the players: {players}.", "unknown_player"
            )
        seat = min(set(range(MAX_PLAYERS)) - set(self._nicks))
        self._nicks[seat] = nick
        return seat


def _head(line: str) -> str:
    """As much as any move or name needs. Composing accents takes quadratic time at worst."""
    return unicodedata.normalize("NFC", line[:256])


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise BadRecord(None, f"A record may be {MAX_BYTES // 10**6} MB at most.", "too_long")
    if b"\0" in data:
        raise BadRecord(None, "This is not UTF-8 or Latin-1 text. Save it as UTF-8.", "encoding")
    # GCG has these two encodings, and files seldom say truly which one they use.
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("latin-1")
