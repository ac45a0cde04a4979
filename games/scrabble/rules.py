"""What each move, timeout and departure makes happen."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from tertulia.games.interface import IllegalMove, NotYourTurn
from tertulia.games.scrabble import clock, ending
from tertulia.games.scrabble.board import Play, score_play
from tertulia.games.scrabble.facts import Challenged, Exchanged, Fact, Played, placed_tiles
from tertulia.games.scrabble.inputs import Move, TileInput, read_placement
from tertulia.games.scrabble.notation import write_play
from tertulia.games.scrabble.state import State, evolve
from tertulia.games.scrabble.tiles import RACK_SIZE, from_rack, names_of, spell, without
from tertulia.games.scrabble.words import WordList

CHALLENGE_BONUS = {"five": 5, "ten": 10}

Lexicon = Callable[[], WordList]
"""Called only when a word must be judged, so that all else works without the list."""


def deal(state: State, rng: Random) -> list[Fact]:
    seats = len(state.racks)
    tiles = names_of(_pick(state.alphabet.full_bag, seats * RACK_SIZE, rng))
    return [{"type": "deal", "seat": seat, "drawn": tiles[seat::seats]} for seat in range(seats)]


def decide(state: State, seat: int, move: Move, lexicon: Lexicon, rng: Random) -> list[Fact]:
    _require_playing(state, seat)
    if move.type == "challenge":
        return _follow(state, _challenge(state, seat, move.words, lexicon))
    if move.type == "reset":
        if not state.solo:
            raise IllegalMove("solo_only", "Only a solo game can be reset.")
        return [{"type": "reset", "undone": state.results}, *deal(state, rng)]
    if seat != state.mover:
        raise NotYourTurn
    if state.going_out and move.type != "pass":
        raise IllegalMove("going_out", "Pass to accept the last play, or challenge it.")
    if move.type == "play":
        return _follow(state, _play(state, seat, move.tiles, lexicon, rng))
    if move.type == "exchange":
        return _follow(state, _exchange(state, seat, move.tiles, rng))
    return _follow(state, {"type": "pass", "seat": seat, "number": state.turns_played[seat] + 1})


def time_out(state: State, seat: int) -> list[Fact]:
    if clock.until_loss(state) == 0:
        return leave(state, seat, "overtime")
    return _follow(state, {"type": "timeout", "seat": seat})


def leave(state: State, seat: int, reason: str) -> list[Fact]:
    _require_playing(state, seat)
    left: Fact = {"type": "left", "seat": seat, "reason": reason}
    others = [other for other in state.playing if other != seat]
    return _follow(state, left) if len(others) > 1 else [left, ending.end(others, reason)]


def examine(state: State, seat: int | None, tiles: Sequence[TileInput]) -> Play:
    """A play's words and score, if it is well placed and `seat` holds its tiles."""
    placement = read_placement(tiles, state.alphabet)
    if seat is not None:
        _require_tiles(state, seat, from_rack(placement.values()))
    play = score_play(state.board, placement, state.alphabet)
    for digraph in state.alphabet.digraphs:
        if any(digraph in word.letters.upper() for word in play.words):
            message = f"{digraph} is one tile, and two cannot stand for it."
            raise IllegalMove("split_digraph", message, letter=digraph)
    return play


def invalid_words(state: State, words: Iterable[str], lexicon: Lexicon) -> list[str]:
    valid = lexicon()
    return [word for word in dict.fromkeys(words) if state.alphabet.encode(word) not in valid]


def max_exchange(state: State) -> int:
    enough = len(state.bag) >= state.alphabet.exchange_minimum
    return min(len(state.bag), RACK_SIZE) if enough else 0


def stalling_moves(state: State) -> list[str]:
    """Which of a pass and an exchange would end the game, for want of a score."""
    if state.outcome or state.going_out or not ending.scoreless_turns(state):
        return []
    moves: list[Fact] = [
        {"type": "pass", "seat": state.mover, "number": 0},
        {"type": "exchange", "seat": state.mover, "number": 0, "tiles": [], "drawn": []},
    ]
    return [move["type"] for move in moves if _follow(state, move)[-1]["type"] == "end"]


def _play(
    state: State, seat: int, tiles: Sequence[TileInput], lexicon: Lexicon, rng: Random
) -> Played:
    play = examine(state, seat, tiles)
    words = play.spelled_words
    if state.options.challenge == "void" and (invalid := invalid_words(state, words, lexicon)):
        message = f"Not in the word list: {', '.join(invalid)}."
        raise IllegalMove("invalid_words", message, words=invalid)
    kept = len(state.racks[seat]) - len(tiles)
    return {
        "type": "play",
        "seat": seat,
        "number": state.turns_played[seat] + 1,
        "tiles": placed_tiles(play.tiles),
        "position": write_play(play)[0],
        "words": words,
        "score": play.score,
        "drawn": names_of(_pick(state.bag, RACK_SIZE - kept, rng)),
    }


def _exchange(state: State, seat: int, typed: Sequence[str], rng: Random) -> Exchanged:
    tiles = "".join(map(state.alphabet.read_tile, typed))
    if not tiles:
        raise IllegalMove("no_tiles", "Choose at least one tile to exchange.")
    _require_tiles(state, seat, tiles)
    if len(tiles) > max_exchange(state):
        bag, needed = len(state.bag), max(len(tiles), state.alphabet.exchange_minimum)
        message = f"This exchange needs {needed} in the bag, which holds {bag}."
        raise IllegalMove("bag_too_small", message, bag=bag, needed=needed)
    return {
        "type": "exchange",
        "seat": seat,
        "number": state.turns_played[seat] + 1,
        "tiles": names_of(tiles),
        "drawn": names_of(_pick(state.bag, len(tiles), rng)),
    }


def _challenge(
    state: State, seat: int, typed: Sequence[str] | None, lexicon: Lexicon
) -> Challenged:
    mode = state.options.challenge
    if mode == "void":
        raise IllegalMove("no_challenges", "Every play of this game is checked as it is made.")
    if state.open_play is None:
        raise IllegalMove("nothing_to_challenge", "No play is open to a challenge.")
    play = state.open_play.entry
    if play.seat == seat:
        raise IllegalMove("own_play", "You cannot challenge your own play.")
    named = [spell(state.alphabet.encode(word.strip())) for word in typed or play.words]
    for word in named:
        if word not in play.words:
            raise IllegalMove("word_not_played", f"The play did not form {word}.", word=word)
    words = [word for word in play.words if word in named]
    invalid = invalid_words(state, words, lexicon)
    return {
        "type": "challenge",
        "seat": seat,
        "words": words,
        "invalid": invalid,
        "bonus": 0 if invalid else CHALLENGE_BONUS.get(mode, 0) * len(words),
        "losesTurn": not invalid and mode == "double",
    }


def _follow(state: State, fact: Fact) -> list[Fact]:
    """A fact and what comes of it: turns that are lost, and the end."""
    state = evolve(state, fact)
    if state.going_out:
        return [fact]
    if state.finisher is not None or ending.stalled(state):
        return [fact, *ending.settle(state)]
    if state.lost_turns[state.mover]:
        return [fact, *_follow(state, {"type": "lostTurn", "seat": state.mover})]
    return [fact]


def _pick(bag: str, wanted: int, rng: Random) -> str:
    return "".join(rng.sample(bag, min(wanted, len(bag))))


def _require_playing(state: State, seat: int) -> None:
    if seat not in state.playing:
        raise IllegalMove("left_game", "You have left this game.")


def _require_tiles(state: State, seat: int, tiles: str) -> None:
    if missing := without(tiles, state.racks[seat]):
        letter = spell(missing[0])
        raise IllegalMove("not_on_rack", f"Your rack lacks a {letter} tile.", letter=letter)
