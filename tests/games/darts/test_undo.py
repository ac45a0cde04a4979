"""Taking entries back."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tertulia.games.interface import IllegalMove
from tests.games.darts import kit
from tests.games.darts.oche import GAME, Oche


def remote(seats=2, **options):
    return Oche(owners=range(seats), mode="x01", **options)


def everything(oche):
    stored = [GAME.statistics(oche.state, seat) for seat in oche.state.seats]
    shown = oche.view, oche.ask("statistics"), oche.ask("chart"), list(oche.history)
    return oche.state, GAME.turn(oche.state), shown, stored


@settings(max_examples=80)
@given(st.integers(0, 10**6), st.integers(1, 120))
def test_as_many_undos_as_entries_restore_the_state_and_the_statistics(seed, length):
    rng = Random(seed)
    options, seats = kit.setup(rng)
    oche, past = Oche(seats, **{**options, "legs": 2, "sets": 2}), []
    for _ in range(length):
        before = everything(oche)
        try:
            if rng.random() < 0.03:
                oche.time_out()
            else:
                oche.send(**kit.entry(oche.state, rng), unlessFinal=True)
        except IllegalMove:
            continue
        past.append(before)
    for before in reversed(past):
        assert everything(oche.send("undo", 0)) == before
    assert oche.refusal("undo") == "nothing_to_undo"


def test_undo_has_no_limit():
    oche = Oche().throw("MISS " * 3000)
    assert oche.reopened() == oche.state
    for _ in range(3000):
        oche.send("undo")
    assert (oche.state, oche.history) == (Oche().state, [])


def test_undoing_a_mistaken_finish_takes_the_leg_and_the_set_away():
    oche = remote(start=40, sets=2).visits(40)
    assert (oche["sets"], oche.figures(0)["highestFinish"]) == ([1, 0], 40)
    oche.send("undo", 0)
    assert (oche["sets"], oche["legs"], oche["scores"], oche.mover) == ([0, 0], [0, 0], [40, 40], 0)
    assert oche.figures(0)["highestFinish"] is None


def test_a_finished_match_is_final():
    assert remote(start=40).visits(40).refusal("undo", 0) == "game_over"


def test_ones_own_latest_entries_need_no_consent_even_out_of_turn():
    oche = remote().visits(60, 45).throw("S1 S2 S3")
    for _ in range(3):
        oche.send("undo", 0)
    assert oche["scores"] == [441, 456]
    assert oche.refusal("undo", 0) == "needs_consent"


def test_an_opponent_agrees_to_go_back_to_ones_own_entry():
    oche = remote().visits(60).throw("T20 -").send("askUndo", 0, own=True)
    assert oche["undoRequest"] == {"seat": 0, "entries": 3, "waiting": [1]}
    assert oche.refusal("answerUndo", 0, accept=True) == "no_undo_asked"
    assert oche.refusal("askUndo", 0) == "undo_pending"
    oche.send("answerUndo", 1, accept=True)
    assert (oche.view, oche.history) == (remote().view, [])


def test_a_request_ends_by_refusal_withdrawal_or_the_next_entry():
    for end in (
        lambda oche: oche.send("answerUndo", 1, accept=False),
        lambda oche: oche.send("answerUndo", 0, accept=False),
        lambda oche: oche.throw("MISS"),
    ):
        oche = end(remote().visits(60, 45).send("askUndo", 0))
        assert (oche["undoRequest"], oche["scores"]) == (None, [441, 456])
        assert oche.refusal("answerUndo", 1, accept=True) == "no_undo_asked"


def test_everyone_who_loses_an_entry_must_agree():
    oche = remote(3).visits(60, 45, 26).send("askUndo", 0, own=True)
    assert oche.send("answerUndo", 2, accept=True)["scores"] == [441, 456, 475]
    assert oche.send("answerUndo", 1, accept=True)["scores"] == [501] * 3


def test_bots_and_seats_on_ones_own_device_always_agree():
    oche = Oche(owners=(0, 0, 2), bots=[2], mode="x01").visits(60, 45, 26)
    assert oche.send("undo", 0, own=True)["scores"] == [441, 501, 501]
    assert oche.send("undo", 1)["scores"] == [501] * 3


def test_a_timeout_is_not_ones_own_to_undo():
    oche = remote().time_out()
    assert oche.refusal("undo", 0) == "needs_consent"
    assert oche.send("askUndo", 0).send("answerUndo", 1, accept=True).mover == 0


def test_an_undo_never_brings_back_a_leaver():
    oche = Oche(owners=(0, 1, 0), mode="x01").visits(60, 45).leave(1)
    assert oche.refusal("undo", 1) == "already_left"
    oche.send("undo", 0)
    assert (oche.mover, oche["left"], oche["scores"]) == (2, [1], [441, 501, 501])
    assert oche.send("undo", 0).visits(100).mover == 2
