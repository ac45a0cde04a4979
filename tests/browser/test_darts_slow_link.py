"""Darts entered ahead of the server are not lost, doubled or given to the wrong player."""

from playwright.async_api import expect

from tests.browser.darts import SHARED, enter_by, key_in, shows, tap, tap_beds, to_throw
from tests.browser.driving import (
    OUTAGE,
    PHONE,
    SLOW_LINK,
    another_tab,
    button,
    open_room,
    room_code,
)
from tests.harness.stored import skip_time


async def stalled(new_page, server, options, **fields):
    page = await new_page("Ana", on=server, viewport=PHONE, script=SLOW_LINK, allow=OUTAGE)
    await open_room(page, "darts", options=options, seats=SHARED, first=0, **fields)
    await to_throw(page, "Ana")
    await page.evaluate("stall()")
    return page


async def thrown(page, server):
    await expect(page.locator(".sending")).to_have_count(0)
    snapshot = await (await page.request.get(f"{server.url}/api/rooms/{room_code(page)}")).json()
    return [(each["jugadorId"], each.get("bed", each.get("total"))) for each in snapshot["history"]]


async def test_waiting_darts_show_and_are_played_once_through_a_drop_or_reload(new_page, server):
    page = await stalled(new_page, server, {"mode": "cricket"})
    await tap_beds(page, "T20 S19")
    await expect(page.locator(".sending")).to_have_text(["T20", "19"])
    await tap(page, "Change turn", "Single 15", "Undo", "Double 16")
    await expect(page.locator(".sending")).to_have_text("T20 · 19 · Change turn · D16")
    await page.evaluate("drop()")
    assert await thrown(page, server) == [(0, "T20"), (0, "S19"), (1, "D16")]

    # The first of these is played, though the page is reloaded before it hears so.
    await page.evaluate("stall()")
    await tap_beds(page, "S18 S17 T15")
    await page.evaluate("deafen(); resume(); location.reload()")
    await expect(page.locator(".darts-visit .thrown")).to_contain_text(["T15"])
    assert (await thrown(page, server))[3:] == [(1, "S18"), (1, "S17"), (0, "T15")]


async def test_waiting_darts_outlast_their_tab(new_page, server):
    page = await stalled(new_page, server, {"mode": "cricket"})
    beds = ["T20", "S19", "S18", "D17", "S16", "T15", "S20"]
    await tap_beds(page, " ".join(beds))
    await page.close()
    again = await another_tab(page)
    await expect(again.locator(".darts-visit .thrown")).to_have_text(["20Thrown: Single 20"])
    assert await thrown(again, server) == list(zip([0, 0, 0, 1, 1, 1, 0], beds, strict=True))
    assert await again.evaluate("Object.keys(localStorage).filter(k => /unanswered/.test(k))") == []


async def test_a_sleeping_tab_does_not_ask_about_darts_that_another_has_sent(new_page, server):
    page = await stalled(new_page, server, {"mode": "cricket"})
    await tap_beds(page, "T20 S19 S18 D17")
    await expect((await another_tab(page)).locator(".darts-visit .thrown")).to_contain_text(["D17"])
    await page.evaluate("resume()")
    await expect(page.locator(".sending")).to_have_count(0)
    await tap_beds(page, "S16")
    assert [bed for _, bed in await thrown(page, server)] == ["T20", "S19", "S18", "D17", "S16"]
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_darts_wait_all_the_same_where_storage_is_full(new_page, server):
    page = await stalled(new_page, server, {"mode": "cricket"})
    await page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); } }")
    await tap_beds(page, "T20 S19")
    await page.evaluate("drop()")
    assert await thrown(page, server) == [(0, "T20"), (0, "S19")]


async def test_darts_behind_an_unseen_bust_are_asked_about(new_page, server):
    page = await stalled(new_page, server, {"mode": "x01", "start": 50, "legs": 2})
    await enter_by(page, "Keypad")
    for answer, name in (("Cancel", "Ben"), ("Yes, enter it", "Ana")):
        await tap(page, "Treble", "Treble 20", "Single 5", "Single 1")
        await page.evaluate("resume()")
        await expect(page.get_by_role("dialog")).to_contain_text(f"5, 1. Did {name} throw that?")
        await tap(page, answer)
        played = await thrown(page, server)
        await page.evaluate("stall()")
    assert played == [(0, "T20"), (1, "T20"), (0, "S5"), (0, "S1")]


async def test_darts_that_a_timeout_overtook_do_not_go_to_the_next_player(new_page, start_server):
    server = await start_server()
    page = await stalled(new_page, server, {"mode": "cricket"}, tiempoTurno=600)
    await page.keyboard.type("t20\n19\n")
    skip_time(server.database, 601)
    await to_throw(page, "Ben")
    for _ in ("unanswered", "asked about"):
        await page.reload()
        await expect(page.get_by_role("dialog")).to_contain_text("T20, 19. Did Ben throw that?")
    await tap(page, "Cancel")
    assert await thrown(page, server) == []


async def test_totals_behind_a_refused_one_are_listed(new_page, server):
    page = await stalled(new_page, server, {"mode": "x01"})
    await key_in(page, "60\n179\n45\n")
    await page.evaluate("resume()")
    told = "A visit cannot score 179. Not entered: 179, 45."
    await expect(page.get_by_role("dialog")).to_contain_text(told)
    await shows(page, 441, 501)


async def test_a_fourth_dart_cannot_be_tapped_against_someone_elsewhere(new_page, connect, server):
    ben, page = await connect(server, "Ben"), await new_page("Ana", script=SLOW_LINK)
    await ben.do("join", sala=await open_room(page, "darts", first=0))
    await to_throw(page, "Ana")
    await page.evaluate("stall()")
    await tap_beds(page, "S20 S19 S18")
    await expect(button(page, "Single 17")).to_be_disabled()
    await tap(page, "Undo", "Single 17")
    await page.evaluate("resume()")
    assert await thrown(page, server) == [(0, "S20"), (0, "S19"), (0, "S17")]
