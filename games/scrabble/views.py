"""What each viewer is shown and told."""

from collections.abc import Callable
from typing import NotRequired, TypedDict, TypeVar

from pydantic import TypeAdapter

from tertulia.games.interface import Json, Refusal
from tertulia.games.scrabble import clock, rules
from tertulia.games.scrabble.board import CENTRE, EMPTY, PREMIUMS, SIZE
from tertulia.games.scrabble.facts import Fact
from tertulia.games.scrabble.inputs import Question
from tertulia.games.scrabble.notation import write_play
from tertulia.games.scrabble.state import State
from tertulia.games.scrabble.tiles import ALPHABETS, RACK_SIZE, names_of, spell

T = TypeVar("T")

_QUESTIONS: TypeAdapter[Question] = TypeAdapter(Question)
_SQUARES: dict[str, Json | None] = {EMPTY: None} | {
    code: {"letter": spell(code.upper()), "blank": code.islower()}
    for alphabet in ALPHABETS.values()
    for code in alphabet.letters + alphabet.letters.lower()
}
_PREMIUM_NAMES = {"d": "DL", "t": "TL", "D": "DW", "T": "TW"}


class View(TypedDict):
    board: list[list[Json | None]]
    rack: list[str] | None
    rackSizes: list[int]
    scores: list[int]
    left: list[bool]
    bag: int
    unseen: dict[str, int]
    moves: list[Json]
    lastPlay: int | None
    canChallenge: bool
    goingOut: bool
    maxExchange: int
    stallingMoves: list[str]
    canCheckWords: bool
    lostTurns: list[int]
    clocks: list[int] | None
    clockRunning: int | None
    racks: NotRequired[list[list[str]]]


def view(state: State, viewer: int | None) -> View:
    hidden = state.bag + "".join(rack for seat, rack in enumerate(state.racks) if seat != viewer)
    standing = [i for i, e in enumerate(state.entries) if e.kind == "play" and not e.withdrawn]
    shown: View = {
        "board": _rows([_SQUARES[code] for code in state.board]),
        "rack": None if viewer is None else names_of(state.racks[viewer]),
        "rackSizes": [len(rack) for rack in state.racks],
        "scores": list(state.scores),
        "left": [seat not in state.playing for seat in range(len(state.racks))],
        "bag": len(state.bag),
        "unseen": {spell(code): hidden.count(code) for code in state.alphabet.counts},
        "moves": [entry.public for entry in state.entries],
        "lastPlay": standing[-1] if standing else None,
        "canChallenge": state.open_play is not None
        and viewer in state.playing
        and viewer != state.open_play.entry.seat,
        "goingOut": state.going_out,
        "maxExchange": rules.max_exchange(state),
        "stallingMoves": rules.stalling_moves(state),
        "canCheckWords": _can_check_words(state),
        "lostTurns": list(state.lost_turns),
        "clocks": clock.clocks(state),
        "clockRunning": clock.running(state),
    }
    if state.outcome:
        shown["racks"] = [names_of(rack) for rack in state.racks]
    return shown


def result(fact: Fact, viewer: int | None) -> Json | None:
    details: dict[str, object] = {"score": 0, "words": []}
    if fact["type"] == "play":
        details = {
            "score": fact["score"],
            "words": fact["words"],
            "position": fact["position"],
            "tiles": fact["tiles"],
            "bingo": len(fact["tiles"]) == RACK_SIZE,
        }
    elif fact["type"] == "exchange":
        details["count"] = len(fact["tiles"])
        if viewer == fact["seat"]:
            details["tiles"] = fact["tiles"]
    elif fact["type"] != "pass":
        return None
    return {"jugadorId": fact["seat"], "turno": fact["number"], "type": fact["type"], **details}


def answer(state: State, viewer: int | None, asked: Json, lexicon: rules.Lexicon) -> Json:
    question, can_check = _QUESTIONS.validate_python(asked), _can_check_words(state)
    if question.type == "word":
        if not can_check:
            raise Refusal("no_checking", "Words cannot be checked until this game is over.")
        codes = state.alphabet.encode(question.word.strip())
        return {"word": spell(codes), "valid": codes in lexicon()}
    play = rules.examine(state, viewer, question.tiles)
    words = play.spelled_words
    return {
        "score": play.score,
        "words": words,
        "wordScores": [word.score for word in play.words],
        "position": write_play(play)[0],
        "bingo": len(play.tiles) == RACK_SIZE,
        "invalid": rules.invalid_words(state, words, lexicon) if can_check else None,
    }


def about(word_lists: Callable[[str], list[str]]) -> Json:
    return {
        "premiums": _rows([_PREMIUM_NAMES.get(mark) for mark in PREMIUMS]),
        "centre": {"row": CENTRE // SIZE, "col": CENTRE % SIZE},
        "rackSize": RACK_SIZE,
        "languages": {
            language: {
                "tiles": [
                    {"letter": spell(code), "value": alphabet.values[code], "count": count}
                    for code, count in alphabet.counts.items()
                ],
                "wordLists": word_lists(language),
            }
            for language, alphabet in ALPHABETS.items()
        },
    }


def _can_check_words(state: State) -> bool:
    return state.options.challenge == "void" or state.outcome is not None


def _rows(squares: list[T]) -> list[list[T]]:
    return [squares[start : start + SIZE] for start in range(0, len(squares), SIZE)]
