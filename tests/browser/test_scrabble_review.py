"""Scrabble's review, after a game against a bot and for an opened record."""

from playwright.async_api import expect

from tests.browser.driving import PHONE, assert_accessible, button, call, resign, room_code
from tests.browser.scrabble import laid, name_of, send_move, start
from tests.browser.test_scrabble_records import choose


async def test_a_game_against_a_bot_and_then_its_review(new_page, server):
    page = await new_page("Ana", viewport=PHONE)
    await start(page, seats=[{"kind": "me"}, {"kind": "bot", "level": "hard"}])
    for turn in range(3):
        asked = {"sala": room_code(page), "question": {"count": 20}}
        best = (await call(page, "shell/socket.js", "send", "advise", asked))["answer"]["best"]
        if turn:
            await send_move(page, type=best[0]["type"], tiles=best[0]["tiles"])
        else:
            await send_move(page, type="pass")
        await expect(page.locator(".scr-move")).to_have_count(2 * turn + 2)
    await resign(page)
    address = f"{server.url}/api/rooms/{room_code(page)}/review"
    await page.get_by_role("link", name="Review").first.click()

    mine = page.locator(".scr-overview > ol > li").first
    await expect(mine).to_contain_text("Best 2")
    await expect(page.get_by_role("img", name="Ana: 0; ")).to_be_visible()
    await button(page, "End of the game").click()
    await button(mine, "Biggest miss").click()
    await expect(page.locator(".scr-choices [aria-pressed=true]")).to_contain_text("Pass")
    # If the best choices are all exchanges, the first play shown is the one that scores most.
    verdict = (await (await page.request.get(address)).json())["moves"][0]["review"]
    missed = next(c for c in (*verdict["best"], verdict["top"]) if c["type"] == "play")
    await page.locator(".scr-choices button", has=page.locator("[translate] b")).first.click()
    await expect(page.locator(".scr-grid .laid")).to_have_count(len(missed["tiles"]))
    assert set(await laid(page)) == set(map(name_of, missed["tiles"]))
    await assert_accessible(page)
    for width, height in ((360, 640), (640, 360)):
        await page.set_viewport_size({"width": width, "height": height})
        await page.evaluate("scrollTo(0, 0)")
        await page.locator(".scr-choices button").last.click()
        await expect(page.locator(".scr-window")).to_be_in_viewport(ratio=0.99)
        assert (await page.locator(".scr-window").bounding_box())["width"] >= 300


async def test_an_opened_record_is_reviewed(new_page):
    page = await new_page(path="/scrabble/record", color_scheme="dark")
    await choose(page, ">ana: AEINRST 8G AT +4 4\n>bo: 7H HE +14 14")
    verdict = page.locator(".scr-commentary")
    await expect(verdict).to_contain_text("Blunder")
    await expect(page.locator(".scr-overview")).to_contain_text("1 bingo missed")
    await verdict.get_by_role("button").first.click()
    await expect(page.locator(".scr-grid .laid")).to_have_count(7)
    await assert_accessible(page)
    await button(page, "Next move").click()
    await expect(verdict).to_contain_text("only part of this rack")
