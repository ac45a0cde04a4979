"""Handling tiles, in solo games whose rack the test chooses."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.driving import PHONE, assert_accessible, button
from tests.browser.scrabble import (
    TOUCH_PHONE,
    drag,
    laid,
    middle,
    rack,
    racked,
    slots,
    square,
    start,
    start_alone,
    status,
    swipe,
    touch,
    view,
)


async def press(page, keys):
    for key in keys.split():
        await page.keyboard.press(key)


async def test_each_misplacement_is_named_and_a_refused_play_stays(new_page):
    ana = await new_page("Ana")
    await start_alone(ana, "HOPEST?")

    async def told(text):
        await expect(status(ana)).to_contain_text(text)

    await drag(racked(ana, "H"), square(ana, "A1"))
    await told("Start at the star")
    await drag(square(ana, "A1"), square(ana, "H8"))
    await told("needs at least two tiles")
    await drag(racked(ana, "P"), square(ana, "I10"))
    await told("in one row or one column")
    await drag(square(ana, "I10"), square(ana, "J8"))
    await told("Leave no gap: I8 is empty.")
    await drag(racked(ana, "T"), square(ana, "I8"))
    await told("HTP · 16 points. Not in the word list: HTP.")
    await button(ana, "Play").click()
    await expect(status(ana)).to_have_text("Not in the word list: HTP.")
    assert await laid(ana) == {"H8": "H", "I8": "T", "J8": "P"}

    await drag(racked(ana, "O"), square(ana, "I8"))
    await drag(racked(ana, "E"), square(ana, "K8"))
    await told("HOPE · 18 points. A valid word.")
    assert sorted(await rack(ana)) == [*"?ST____"]
    await assert_accessible(ana)
    await press(ana, "Enter")
    await told("You played HOPE for 18 points.")
    await expect(square(ana, "H8")).to_have_accessible_name("H8, H, 4 points, last play")

    await racked(ana, "S").click()
    await square(ana, "J8").click()
    await told("J8 already has a tile.")
    await square(ana, "B2").click()
    await told("must touch a tile")
    await drag(square(ana, "B2"), square(ana, "K8"), x=0.8)
    await told("HOPES · 11 points.")
    await drag(racked(ana, "?"), square(ana, "L7"))
    await assert_accessible(ana)
    await press(ana, "Escape")
    await expect(racked(ana, "?")).to_be_visible()
    await drag(racked(ana, "?"), square(ana, "L7"))
    await press(ana, "a")
    await told("AS 2 + HOPES 11 = 13 points. All valid words.")
    assert await laid(ana) == {"L7": "a", "L8": "S"}
    await button(ana, "Recall tiles").click()
    assert await laid(ana) == {}

    await button(ana, "Check a word").click()
    await ana.get_by_role("textbox").fill(" zen ")
    await expect(ana.locator(".scr-verdict")).to_have_text("ZEN is a valid word.")
    await ana.keyboard.type("q")
    await expect(ana.locator(".scr-verdict")).not_to_contain_text("is a valid word")
    await press(ana, "Escape")

    await button(ana, "Reset").click()
    await button(ana.get_by_role("dialog"), "Reset").click()
    await told("A fresh board")
    await expect(ana.locator(".scr-grid .scr-tile")).to_have_count(0)


async def test_tiles_trade_places_slide_shuffle_and_swap(new_page):
    ana = await new_page("Ana")
    await start_alone(ana, "AEINRST")
    a, b, c, d, e, f, g = await rack(ana)
    await drag(slots(ana).nth(0), slots(ana).nth(2))
    assert await rack(ana) == [c, b, a, d, e, f, g]
    await drag(slots(ana).nth(6), slots(ana).nth(1), x=0.05)
    assert await rack(ana) == [c, g, b, a, d, e, f]
    await slots(ana).nth(0).click()
    await slots(ana).nth(6).click()
    assert await rack(ana) == (before := [f, g, b, a, d, e, c])
    await button(ana, "Shuffle").click()
    assert await rack(ana) != before
    assert sorted(await rack(ana)) == sorted(before)

    await drag(racked(ana, "A"), square(ana, "H8"))
    await drag(racked(ana, "T"), square(ana, "I9"), y=0.08)
    assert await laid(ana) == {"H8": "A", "I8": "T"}, "a near miss falls into line"
    await drag(square(ana, "H8"), square(ana, "I8"))
    assert await laid(ana) == {"H8": "T", "I8": "A"}
    await drag(square(ana, "I8"), racked(ana, "E"))
    await drag(racked(ana, "S"), square(ana, "O8"), x=1.4)
    assert await laid(ana) == {"H8": "T", "I8": "E", "O8": "S"}
    await drag(square(ana, "O8"), ana.locator("h1"))
    assert await laid(ana) == {"H8": "T", "I8": "E"}

    await drag(square(ana, "I8"), button(ana, "Swap"))
    await expect(status(ana)).to_contain_text("Swapped E for")
    state = (await view(ana))["state"]
    if (drawn := state["rack"][-1]) != "?":
        assert await laid(ana) == {"H8": "T", "I8": drawn}
    assert state["moves"] == []
    counts = await ana.locator(".scr-unseen dd").all_text_contents()
    assert counts == [str(count) for count in state["unseen"].values()]


async def test_spanish_tiles_can_be_typed_on_any_keyboard(new_page):
    ana = await new_page("Ana", locale="es-ES")
    await start_alone(ana, ["CH", "LL", "RR", "Ñ", "C", "A", "?"], language="es")

    async def typed(keys):
        await press(ana, f"Escape {keys}")
        return " ".join((await laid(ana)).values())

    assert await typed("c h a l l r r ;") == "CH A LL RR Ñ"
    assert await typed("c a n Shift+R r") == "C A Ñ rr"
    assert await typed("l l l l") == "LL ll"
    assert await typed("e c Backspace ~") == "e Ñ"
    assert await typed("k") == ""
    await expect(status(ana)).to_have_text("Este juego de fichas no tiene K.")
    assert await typed("o o") == "o"
    await expect(status(ana)).to_have_text("No tienes O en el atril.")
    await press(ana, "Escape")
    assert await typed(str((await rack(ana)).index("RR") + 1)) == "RR"
    for key in ("ñ", "á"):
        await ana.get_by_role("grid").dispatch_event("keydown", {"key": key})
    assert await laid(ana) == {"H8": "RR", "I8": "Ñ", "J8": "A"}

    await press(ana, "Escape ArrowUp ArrowUp Space c a l l a")
    assert await laid(ana) == {"H7": "C", "H8": "A", "H9": "LL", "H10": "a"}
    await press(ana, "Enter")
    await expect(status(ana)).to_contain_text("Jugaste CALLA por 24 puntos.")
    await press(ana, "r")
    await expect(status(ana)).to_contain_text("Elige antes una casilla")
    await square(ana, "G8").click()
    await press(ana, "c h ; Backspace Backspace")
    assert await laid(ana) == {}, "the cursor steps over the board's tile both ways"


async def test_the_board_fits_a_phone_either_way_and_zooms(new_page):
    ana = await new_page("Ana", **TOUCH_PHONE, color_scheme="dark")
    await start(ana)
    for width, height, least in ((1024, 768, 440), (640, 360, 300), (360, 640, 350)):
        await ana.set_viewport_size({"width": width, "height": height})
        for part in (".scr-window", ".scr-rack", ".scr-actions", ".scr-tools", ".scr-status"):
            await expect(ana.locator(part)).to_be_in_viewport(ratio=1)
        assert (await ana.locator(".scr-window").bounding_box())["width"] >= least
        await assert_accessible(ana)

    async def square_size():
        return (await square(ana, "H8").bounding_box())["width"]

    await button(ana, "Zoom in").tap()
    assert await square_size() >= 44
    letter = next(letter for letter in await rack(ana) if letter != "?")
    await swipe(racked(ana, letter), square(ana, "J6"))
    await expect(ana.locator(".scr-grid .laid")).to_have_count(1)
    assert await laid(ana) == {"J6": letter}
    await button(ana, "Zoom out").tap()
    assert await square_size() < 24

    points = [await middle(square(ana, name)) for name in ("C12", "A12", "E12", "G12")]
    await touch(ana, points[:2], points[2:])
    await expect(button(ana, "Zoom out")).to_be_visible()
    await expect(square(ana, "D12")).to_be_in_viewport()
    assert await square_size() >= 44
    await ana.get_by_role("button", name="Bag 93").tap()
    await expect(ana.get_by_role("dialog")).to_contain_text("93 in the bag.")


async def test_a_zoomed_board_scrolls_under_a_tile_held_at_its_edge(new_page):
    ana = await new_page("Ana", viewport=PHONE)
    await start(ana)
    await button(ana, "Zoom in").click()
    await expect(square(ana, "O15")).not_to_be_in_viewport()
    letter = next(letter for letter in await rack(ana) if letter != "?")
    await ana.mouse.move(**await middle(racked(ana, letter)))
    await ana.mouse.down()
    for part, corner in ((0.02, "A1"), (0.98, "O15")):
        await ana.mouse.move(**await middle(ana.locator(".scr-window"), part, part), steps=2)
        await expect(square(ana, corner)).to_be_in_viewport(ratio=0.99)
    await ana.mouse.up()
    await expect(square(ana, "O15").locator(".laid")).to_have_text(letter)


async def test_letters_around_a_tile_are_no_digraph_and_the_score_hides_none(new_page):
    ana = await new_page("Ana")
    await start_alone(ana, "RR?ALSE", language="es")
    await press(ana, "l a Enter")
    await expect(status(ana)).to_contain_text("You played LA")
    await square(ana, "I7").click()
    await press(ana, "Space r r")
    assert await laid(ana) == {"I7": "R", "I9": "R"}
    await expect(status(ana)).to_contain_text("RAR")
    beside = await middle(square(ana, "J9"))
    assert await middle(ana.locator(".scr-score b")) == pytest.approx(beside, abs=1)


async def test_the_verdict_on_many_words_fits_a_small_phone(new_page):
    ana = await new_page("Ana", viewport=PHONE, locale="es-ES")
    await start_alone(ana, "RETAINS")
    await press(ana, "r e t a i n s Enter")
    await expect(status(ana)).to_contain_text("Jugaste RETAINS")
    await square(ana, "H9").click()
    for slot, letter in enumerate(await rack(ana), 1):
        await press(ana, f"{slot} q" if letter == "?" else str(slot))
    await expect(ana.locator(".scr-grid .laid")).to_have_count(7)
    await expect(ana.locator(".scr-play b")).to_have_text(re.compile(r"[5-9]\d|\d{3}"))
    line = status(ana).get_by_role("status")
    await expect(line).to_contain_text("en la lista")
    assert await line.evaluate("line => line.scrollHeight <= line.clientHeight + 2")


async def test_on_a_slow_link_no_old_verdict_stands_for_new_tiles(new_page):
    ana, flowing = await new_page("Ana"), asyncio.Event()

    def relay(socket):
        server = socket.connect_to_server()

        async def from_page(message):
            await flowing.wait()
            server.send(message)

        socket.on_message(from_page)

    flowing.set()
    await ana.route_web_socket(re.compile("socket.io"), relay)
    await start_alone(ana, "HOPEST?")
    await press(ana, "h o p")
    await expect(status(ana)).to_contain_text("HOP · 16 points. A valid word.")
    flowing.clear()
    await press(ana, "e")
    await expect(status(ana)).to_have_text("Checking your tiles…")
    await expect(ana.locator(".scr-play b, .scr-score")).to_have_count(0)
    await press(ana, "Enter")
    await expect(status(ana)).to_have_text("Sending your move…")
    flowing.set()
    await expect(status(ana)).to_contain_text("You played HOPE for 18 points.")
