import asyncio
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tertulia.server.lobby.matching import match
from tertulia.server.store.seeks import Seek
from tests.harness import lobby


def seek(player, rating, at=0, offer=b"darts"):
    return Seek(player, player, "node", offer, rating, at)


def matched(seeks, now=0, blocks=()):
    return [{early.player, late.player} for early, late in match(seeks, blocks, now)]


def test_the_nearest_rating_is_preferred():
    waiting = [seek("a", 1200), seek("b", 1500), seek("c", 1560), seek("d", 1580)]
    assert matched(waiting) == [{"c", "d"}]
    assert matched(waiting, now=2000) == [{"c", "d"}, {"a", "b"}]
    assert matched(waiting, blocks={("d", "c")}) == [{"b", "c"}]


@given(st.lists(st.tuples(st.integers(800, 2400), st.sampled_from([b"x", b"y"])), max_size=9))
def test_in_the_end_all_who_want_the_same_are_paired(wishes):
    seeks = [seek(str(n), rating, n, offer) for n, (rating, offer) in enumerate(wishes)]
    pairs = match(seeks, (), 60_000)
    assert all(early.offer == late.offer and early.at < late.at for early, late in pairs)
    assert len({one.player for pair in pairs for one in pair}) == 2 * len(pairs)
    assert len(pairs) == sum(count // 2 for count in Counter(s.offer for s in seeks).values())


async def test_a_crowd_is_paired_off_once_each(nodes, connect):
    crowd = [await connect(nodes[n % 2], f"P{n}") for n in range(8)]
    await asyncio.gather(*(player.do("seek", game="darts") for player in crowd))
    rooms = [await player.expect("salaLista") for player in crowd]
    assert set(Counter(room["sala"] for room in rooms).values()) == {2}
    assert {(r["public"], r["rated"], r["tiempoTurno"]) for r in rooms} == {(True, False, 180)}
    for player in crowd:
        await player.expect("seekEnded")
        assert len((await player.get("/api/me/games"))["rooms"]) == 1


async def test_nobody_meets_who_left_cancelled_blocked_or_wants_otherwise(nodes, connect):
    ana, gone, cancelled, blocked, other, beto = [await connect(nodes[n % 2]) for n in range(6)]
    wish = {"game": "pica-y-fija", "tiempoTurno": 77}
    await gone.do("seek", **wish)
    await gone.close()
    await gone.connect()
    await cancelled.do("seek", **{**wish, "tiempoTurno": 78})
    await cancelled.do("unseek")
    await other.do("seek", **{**wish, "tiempoTurno": 78})
    await ana.do("crowd")
    await ana.expect("crowd", seeking={"pica-y-fija": {"casual": 1, "rated": 0}})
    for player in (ana, beto):
        await player.http("PUT", f"/api/me/blocks/{blocked.id}")
    for player in (blocked, ana, beto):
        await player.do("seek", **wish)
    assert {p["id"] for p in (await ana.expect("salaLista"))["players"]} == {ana.id, beto.id}
    for player in (gone, cancelled, blocked, other):
        assert (await player.get("/api/me/games"))["rooms"] == []


async def test_a_second_device_replaces_the_seek(members, nodes, connect):
    ana, beto = members
    phone = await connect(nodes[1], as_=ana)
    await ana.do("seek", game="darts", rated=True)
    await phone.do("seek", game="darts", rated=True)
    await ana.expect("seekEnded")
    assert not ana.received("paired")
    await beto.do("seek", game="darts", rated=True)
    for device in (ana, phone, beto):
        assert (await device.expect("salaLista"))["rated"]


async def test_an_accepted_challenge_ends_a_seek(pair):
    ana, beto = pair
    assert await ana.refused("seek", game="darts", rated=True) == "needs_account"
    await ana.do("seek", game="darts", tiempoTurno=79)
    await lobby.meet(ana, beto)
    await ana.expect("seekEnded")
