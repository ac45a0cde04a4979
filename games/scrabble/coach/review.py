"""The best choices at each turn of a game, and what the actual one gave up."""

from collections.abc import Iterator, Sequence

from tertulia.games.interface import Json
from tertulia.games.scrabble.board import EMPTY, EMPTY_BOARD, score_play
from tertulia.games.scrabble.coach.bots import as_move
from tertulia.games.scrabble.coach.generator import Choice
from tertulia.games.scrabble.coach.players import Players
from tertulia.games.scrabble.coach.position import Position
from tertulia.games.scrabble.entries import Entry
from tertulia.games.scrabble.notation import write_play
from tertulia.games.scrabble.record import GameRecord, Step
from tertulia.games.scrabble.state import State
from tertulia.games.scrabble.tiles import (
    BLANK,
    RACK_SIZE,
    Alphabet,
    from_rack,
    names_of,
    spell,
    without,
)

SHOWN = 5
GRADES = ((1, "best"), (5, "good"), (12, "inaccuracy"), (25, "mistake"))
"""A turn gets the first grade whose limit is above the points that it gave up."""

_TURNS = ("play", "exchange", "pass", "timeout")
_LONGEST_STALL = 12


def record_of(state: State, names: Sequence[str]) -> GameRecord:
    """A game played here, as if it had been read from a file."""
    steps: list[Step] = []
    board = EMPTY_BOARD
    for entry in state.entries:
        play = score_play(board, entry.placement, state.alphabet) if entry.kind == "play" else None
        steps.append(Step(entry, board, play, len(steps) + 1))
        board = entry.applied_to(board)
    return GameRecord(state.alphabet, "", state.options.word_list, list(names), steps)


def describe(choice: Choice, position: Position, alphabet: Alphabet) -> Json:
    """The move that makes a choice, and what there is to know about it."""
    shown = {
        **as_move(choice, position.rack),
        "score": choice.score,
        "leave": names_of(alphabet.sort(choice.leave)),
        "worth": round(choice.worth, 1),
    }
    if not choice.tiles:
        return shown
    play = score_play(position.board, choice.tiles, alphabet)
    where, word = write_play(play)
    spelled = spell(play.words[0].letters)
    bingo = len(choice.tiles) == RACK_SIZE
    return {**shown, "position": where, "word": word, "spelled": spelled, "bingo": bingo}


def review(record: GameRecord, players: Players, word_list: str) -> Json:
    shown, verdicts = record.shown(), list(judge_steps(record, players))
    moves = [
        {**move, "review": verdict} for move, verdict in zip(shown["moves"], verdicts, strict=True)
    ]
    summary = [
        _summary([move["review"] for move in moves if move["seat"] == seat and move["review"]])
        for seat in range(len(record.players))
    ]
    return {**shown, "moves": moves, "wordList": word_list, "summary": summary}


def judge_steps(record: GameRecord, players: Players) -> Iterator[Json | None]:
    """A verdict for each step, or None where there was no choice or no rack is known."""
    seats, scoreless = len(record.players), 0
    for step in record.steps:
        entry = step.entry
        seats -= entry.kind == "left"
        # No game lasts through so long a stall, and a file full of them must not take minutes.
        if entry.kind in _TURNS and scoreless < _LONGEST_STALL:
            yield _judge(step, seats, players)
        else:
            yield None
        if entry.kind in _TURNS:
            scoreless = 0 if entry.placement and not entry.withdrawn else scoreless + 1


def _judge(step: Step, seats: int, players: Players) -> Json | None:
    entry, board, alphabet = step.entry, step.board, players.alphabet
    spent = from_rack(entry.placement.values()) + entry.letters
    rack = entry.rack + without(spent, entry.rack)
    if len(rack) > RACK_SIZE:
        rack = spent
    if not 0 < len(rack) <= RACK_SIZE or rack.count(BLANK) > alphabet.counts[BLANK]:
        return None
    unseen = len(without(alphabet.full_bag, from_rack(board.replace(EMPTY, "")) + rack))
    bag = max(unseen - RACK_SIZE * (seats - 1), 0)
    max_exchange = min(bag, RACK_SIZE) if bag >= alphabet.exchange_minimum else 0
    position = Position(board, rack, bag, max_exchange, seats - 1)
    # Some records give only the tiles that were played.
    partial = bag > 0 and len(rack) < RACK_SIZE
    by_score = players.generator.best(board, rack, SHOWN if partial else 1)
    ranked = by_score if partial else players.strategy.rank(position, SHOWN)
    played = None if partial else _played(step, position, players)
    lost = round(max(ranked[0].worth - played.worth, 0), 1) if played else None
    top = by_score[0] if by_score else None
    if top and not partial:
        top = players.strategy.weigh(position, top.tiles, top.score, top.leave)
    return {
        "partial": partial,
        "endgame": not bag and seats == 2,
        "best": [describe(choice, position, alphabet) for choice in ranked],
        "top": describe(top, position, alphabet) if top else None,
        "played": describe(played, position, alphabet) if played else None,
        "lost": lost,
        "grade": None if lost is None else next((g for at, g in GRADES if lost < at), "blunder"),
        "unlisted": _unlisted(entry, players),
    }


def _played(step: Step, position: Position, players: Players) -> Choice | None:
    entry, rack = step.entry, position.rack
    if step.play and not entry.withdrawn:
        leave = without(rack, from_rack(entry.placement.values()))
        return players.strategy.weigh(position, entry.placement, step.play.score, leave)
    if entry.kind == "exchange" and not entry.letters:
        return None
    return players.strategy.weigh(position, {}, 0, without(rack, entry.letters))


def _unlisted(entry: Entry, players: Players) -> list[str]:
    return [word for word in entry.words if players.alphabet.encode(word) not in players.words]


def _summary(verdicts: Sequence[Json]) -> Json:
    judged = [verdict for verdict in verdicts if verdict["lost"] is not None]
    lost = sum(verdict["lost"] for verdict in judged)
    grades = [verdict["grade"] for verdict in judged]
    return {
        "turns": len(judged),
        "lost": round(lost, 1),
        "lostPerTurn": round(lost / len(judged), 1) if judged else None,
        "grades": {name: grades.count(name) for name in (*dict(GRADES).values(), "blunder")},
        "missedBingos": sum(
            bool(verdict["best"][0].get("bingo")) and not verdict["played"].get("bingo")
            for verdict in judged
            if verdict["lost"]
        ),
    }
