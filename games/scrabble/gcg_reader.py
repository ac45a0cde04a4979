"""Replays a GCG file."""

import re
from dataclasses import replace

from tertulia.games.interface import IllegalMove
from tertulia.games.scrabble.board import EMPTY_BOARD, score_play
from tertulia.games.scrabble.entries import Entry
from tertulia.games.scrabble.gcg_lines import BadRecord, Event, Sheet
from tertulia.games.scrabble.notation import read_play, read_rack
from tertulia.games.scrabble.record import GameRecord, Step
from tertulia.games.scrabble.tiles import (
    BLANK,
    ENGLISH,
    RACK_SIZE,
    SPANISH,
    Alphabet,
    from_rack,
)

DISTRIBUTIONS = {"english": ENGLISH, "spanish": SPANISH}

_EVENT = re.compile(
    r"""(?: (?P<rack>[^\s()0-9+-]{1,30}) \s )?
    (?: (?P<withdrawn>--)
      | - (?: (?P<count>[0-7]) | (?P<exchanged>[^\s0-9]{0,30}) )
      | \( (?P<bonus>challenge) \)
      | \( (?P<time>time) \)
      | \( (?P<settled>[^\s()]{0,90}) \)
      | (?P<position>[a-z]?[0-9]{1,3}[a-z]?) \s (?P<word>[^\s0-9+]{1,60}) )
    \s \+?(?P<score>-?[0-9]{1,6}) (?: \s (?P<total>[+-]?[0-9]{1,6}) )? (?: \s | $ )""",
    re.VERBOSE | re.IGNORECASE,
)


def read_gcg(data: bytes) -> GameRecord:
    """The game in a file, or BadRecord."""
    sheet = Sheet(data)
    first, *others = _alphabets(sheet)
    record = _replay(sheet, first)
    for alphabet in others if record.mismatches else ():
        try:
            record = min(record, _replay(sheet, alphabet), key=lambda r: len(r.mismatches))
        except BadRecord:
            continue
    return record


def _alphabets(sheet: Sheet) -> list[Alphabet]:
    """The tile sets that the file may use. Where it does not say, its scores will tell."""
    if "tile-distribution" in sheet.pragmas:
        line, name = sheet.pragmas["tile-distribution"]
        if name.lower() not in DISTRIBUTIONS:
            raise BadRecord(
                line, f"The tiles are {name[:40]}; only English and Spanish are known.", "tile_set"
            )
        return [DISTRIBUTIONS[name.lower()]]
    moves = " ".join(event.text.partition("+")[0] for event in sheet.events).upper()
    return [SPANISH] if re.search(r"Ñ|\[(CH|LL|RR)\]", moves) else [ENGLISH, SPANISH]


def _replay(sheet: Sheet, alphabet: Alphabet) -> GameRecord:
    board, totals = EMPTY_BOARD, [0] * len(sheet.players)
    steps: list[Step] = []
    latest: Entry | None = None
    for event in sheet.events:
        try:
            step = _step(event, board, totals[event.seat], latest, alphabet)
        except IllegalMove as error:
            raise BadRecord(event.line, error.message, error.code) from error
        steps.append(step)
        entry = step.entry
        board, totals[event.seat] = entry.applied_to(board), entry.total
        if entry.kind == "play":
            latest = entry
        elif entry.kind == "withdrawn":
            index = next(i for i, earlier in enumerate(steps) if earlier.entry is latest)
            steps[index] = steps[index]._replace(entry=replace(steps[index].entry, withdrawn=True))
            latest = None
    title, lexicon = (sheet.pragmas.get(name, (0, ""))[1] for name in ("title", "lexicon"))
    return GameRecord(alphabet, title, lexicon, sheet.players, steps)


def _step(event: Event, board: str, before: int, latest: Entry | None, alphabet: Alphabet) -> Step:
    found = _EVENT.match(" ".join(event.text.split()))
    if not found:
        cause = f"{event.text[:60]!r} is not a move. A play reads RACK 8D WORD +26 26."
        raise BadRecord(event.line, cause)
    score, rack, play = int(found["score"]), read_rack(found["rack"] or "", alphabet), None
    if len(rack) > RACK_SIZE:
        raise BadRecord(
            event.line, f"The rack {found['rack']} has over {RACK_SIZE} tiles.", "too_many_tiles"
        )
    total = int(found["total"]) if found["total"] else before + score
    entry = Entry(event.seat, "pass", score, total, rack)
    if found["position"]:
        # Some programs put the tiles played through in parentheses.
        word = re.sub("[()]", "", found["word"])
        placement = read_play(board, found["position"], word, alphabet)
        if len(placement) > RACK_SIZE:
            raise BadRecord(
                event.line, f"{word} puts down over {RACK_SIZE} tiles.", "too_many_tiles"
            )
        if from_rack(placement.values()).count(BLANK) > alphabet.counts[BLANK]:
            raise BadRecord(
                event.line,
                f"{word} has too many blanks. Lower case means a blank.",
                "too_many_blanks",
            )
        play = score_play(board, placement, alphabet)
        position, words = found["position"].upper(), tuple(play.spelled_words)
        entry = replace(entry, kind="play", placement=placement, position=position, words=words)
    elif found["withdrawn"]:
        if latest is None or latest.seat != event.seat:
            raise BadRecord(
                event.line,
                "This withdraws a play, but the last is not this player's.",
                "nothing_to_withdraw",
            )
        entry = replace(entry, kind="withdrawn", placement=latest.placement, words=latest.words)
    elif found["exchanged"] or int(found["count"] or 0):
        letters = read_rack(found["exchanged"] or "", alphabet)
        count = len(letters) or int(found["count"])
        entry = replace(entry, kind="exchange", letters=letters, count=count)
    elif found["bonus"] or found["time"]:
        entry = replace(entry, kind="bonus" if found["bonus"] else "time")
    elif found["settled"] is not None:
        letters = read_rack(found["settled"], alphabet)
        own = score < 0 or (score == 0 and sorted(letters) == sorted(rack))
        entry = replace(entry, kind="rack" if own else "out", letters=letters)
    return Step(entry, board, play, event.line, "\n".join(event.note).strip())
