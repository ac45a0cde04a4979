"""Darts as it is played: on one phone, between two browsers, and on a TV."""

import re

from playwright.async_api import expect

from tests.browser.darts import SHARED, enter_by, key_in, shows, tap, tap_beds, to_throw
from tests.browser.driving import PHONE, assert_accessible, button, join_room, open_room

TV = {"width": 1920, "height": 1080}
# A headless browser has neither voices nor a screen, so these record what it is asked for.
RECORD_SPEECH = """window.spoken = [];
    speechSynthesis.speak = ({ text, lang }) => spoken.push(`${lang.slice(0, 2)}: ${text}`)"""
RECORD_WAKE_LOCKS = """window.locks = 0;
    const request = async () => (locks++, { release: () => locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } })"""
FITS = """() => [document.documentElement, document.querySelector(".room-board")]
    .every((box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth)"""


async def hears(page, text):
    await page.wait_for_function("(text) => spoken.at(-1) === text", arg=text)


async def test_tactics_on_one_phone(new_page):
    page = await new_page("Ana", viewport=PHONE, path="/new/darts", script=RECORD_WAKE_LOCKS)
    await page.get_by_label("Play the bull").uncheck()
    await page.locator(".create-seat select").select_option(index=1)
    await page.locator(".create-seat input").fill("Ben")
    await page.locator(".create-pair select").last.select_option(index=1)
    await page.locator(".create-submit button").click()
    await to_throw(page, "Ana")
    await page.wait_for_function("() => locks === 1")

    assert (await button(page, "Single 20").bounding_box())["height"] >= 44
    await assert_accessible(page)
    await enter_by(page, "On the scoreboard")
    await tap_beds(page, "S20 T20 T19")
    await to_throw(page, "Ben")
    await tap_beds(page, "T20 S20 D18")
    await shows(page, 20, 0)
    eighteens = page.get_by_role("row").filter(has=button(page, "Single 18"))
    await expect(eighteens.get_by_role("img").last).to_have_accessible_name("2 marks")
    assert await page.evaluate(FITS)
    await assert_accessible(page)

    await tap_beds(page, "T18")
    await tap(page, "Miss", "Change turn", "Change turn")
    for visit in ("T17 T16 T15", "T14 T13 T12"):
        await tap_beds(page, visit)
        await tap(page, "Change turn")
    await tap_beds(page, "T11 T10")
    await expect(page.get_by_role("dialog")).to_contain_text("wins it for Ana")
    await tap(page, "Cancel")
    await to_throw(page, "Ana")
    await tap_beds(page, "T10")
    await tap(page, "End the match")

    finish = page.get_by_role("dialog", name="Ana wins")
    await expect(finish).to_contain_text("Ana closed every number.")
    await tap(finish, "All statistics and the chart")
    await expect(finish.get_by_role("img", name=re.compile("^Ana: 0, 20"))).to_be_visible()
    await assert_accessible(page)
    assert await page.evaluate("locks") == 0
    await tap(finish, "Rematch")
    await to_throw(page, "Ben")
    await shows(page, 0, 0)
    await expect(page.locator(".darts-rounds")).to_have_text("Rounds won 1–0")


async def test_501_first_to_two_between_two_browsers_with_a_tv(new_page):
    ana, ben = await new_page("Ana", viewport=PHONE), await new_page("Ben")
    sala = await open_room(ana, "darts", options={"mode": "x01", "legs": 2}, first=0)
    tv = await new_page(viewport=TV, path=f"/r/{sala}/tv", script=RECORD_SPEECH)
    await expect(tv.locator(".darts-tv-waiting")).to_contain_text(sala)
    await tap(tv, "Caller")
    await join_room(ben, sala)

    await tap(ana, "1", "7", "9", "Enter")
    await expect(ana.get_by_text("A visit cannot score 179.")).to_be_visible()
    await expect(ana.locator(".darts-typed")).to_have_text("179")
    await tap(ana, "Erase", "Erase", "8", "0", "Enter")
    await shows(tv, 321, 501)
    await hears(tv, "en: One hundred and eighty!")
    await expect(button(ana, "7")).to_be_disabled()

    await key_in(ben, "100\n")
    await hears(tv, "en: 100.")
    await ben.keyboard.press("Control+z")
    await key_in(ben, "441l")
    await hears(tv, "en: 60.")
    assert (await tv.evaluate("spoken"))[-2:] == ["en: 100.", "en: 60."]

    await tap(ana, "1", "4", "1", "Left")
    await key_in(ben, "t20\n20\nm")
    await shows(tv, 141, 361)
    assert await tv.context.cookies() == []

    await tap(ana, "Statistics")
    await ana.get_by_role("radio", name="Score sheet").check()
    visits = ana.locator(".darts-sheet td")
    await expect(visits).to_have_text(["180 321", "60 441", "180 141", "80 361T20 20 Miss"])
    await assert_accessible(ana)
    await tap(ana, "Close")
    await hears(tv, "en: 80. Ana, you require 141.")
    await expect(tv.locator(".hinted [aria-hidden]")).to_have_text(["T20", "T19", "D12"])
    for page in (ana, ben, tv):
        await assert_accessible(page)
    assert await ana.evaluate(FITS)
    for essential in (".darts-score", ".darts-names", ".hinted", ".darts-won dd", ".darts-caption"):
        size = await tv.locator(essential).first.evaluate("(e) => getComputedStyle(e).fontSize")
        assert float(size.removesuffix("px")) >= 0.04 * TV["height"]

    await tap(ana, "Finish")
    await hears(tv, "en: Game shot, and the leg: Ana.")
    await expect(tv.locator(".darts-legs dd")).to_have_text(["1", "0"])
    for ben_throws, ana_throws in (("26", "180"), ("45", "180"), ("41", "101")):
        await key_in(ben, f"{ben_throws}\n")
        await to_throw(ben, "Ana")
        await key_in(ana, f"{ana_throws}\n")
        await to_throw(ana, "Ben")
    await key_in(ben, "n")
    await key_in(ana, "40\n")
    await tap(ana, "2 darts", "End the match")

    await expect(tv.locator(".darts-tv-result")).to_have_text("Match to Ana")
    await hears(tv, "en: Game shot, and the match: Ana!")
    await expect(ben.locator(".result tr", has_text="3-dart average")).to_contain_text("150.30")
    await tap(ana, "Rematch")
    await ben.locator(".rematch .primary", has_text="Accept").click()
    await shows(tv, 501, 501)
    await to_throw(tv, "Ben")


async def test_undoing_past_an_opponents_entry_asks_them(new_page):
    ana, ben = await new_page("Ana", viewport=PHONE), await new_page("Ben", viewport=PHONE)
    await join_room(ben, await open_room(ana, "darts", options={"mode": "x01"}, first=0))
    await tap(ana, "Score 60")
    await tap(ben, "Score 45")
    await shows(ana, 441, 456)
    keys = await ana.locator(".darts-pad").bounding_box()
    answers = (("Decline", (441, 456), "Nothing was undone"), ("Allow", (501, 501), "Undone"))
    for answer, scores, news in answers:
        await tap(ana, "Undo", "Ask")
        await expect(ana.locator(".darts-asking")).to_be_visible()
        assert await ana.locator(".darts-pad").bounding_box() == keys
        await tap(ben.get_by_role("dialog", name="Ana asks to undo"), answer)
        await expect(ana.locator(".darts-asking")).to_be_hidden()
        await shows(ana, *scores)
        await expect(ana.locator(".darts-flash")).to_have_text(news)


async def test_the_keypad_and_the_drawn_board_enter_single_darts(new_page):
    page = await new_page("Ana", viewport=PHONE, has_touch=True)
    await open_room(page, "darts", options={"mode": "x01", "start": 170}, seats=SHARED, first=0)
    await enter_by(page, "Keypad")
    await tap(page, "Treble", "Treble 20", "Single 5", "Outer bull, 25")
    await shows(page, 80, 170)
    for key in await page.locator(".darts button").all():
        box = await key.bounding_box()
        assert min(box["width"], box["height"]) >= 44

    await enter_by(page, "Dartboard")
    await page.locator("[data-bed=T19]").tap()
    await page.locator(".darts-board .miss").tap()
    await page.locator("[data-bed=D25]").tap()
    await shows(page, 80, 63)
    await expect(page.locator(".darts-news")).to_have_text("Ben: T19 Miss Bull → 107")
    assert await page.evaluate(FITS)
    await page.reload()
    await expect(page.locator(".darts-board")).to_be_visible()


async def test_quick_typing_loses_nothing_and_stops_at_a_refusal(new_page):
    page = await new_page("Ana")
    await open_room(page, "darts", options={"mode": "x01", "start": 301}, seats=SHARED, first=0)
    await key_in(page, "60\n45\nt20\n20\n1\n100\n")
    await shows(page, 160, 156)
    await key_in(page, "200l")
    await expect(page.get_by_text("What is left cannot be more than 160.")).to_be_visible()
    await page.keyboard.press("Escape")
    await key_in(page, "60\nb100\n2")
    await expect(page.get_by_role("dialog")).to_be_visible()
    await page.keyboard.press("Escape")
    await shows(page, 100, 156)


async def test_eight_play_cricket_on_a_phone_with_a_spanish_caller(new_page):
    page = await new_page(
        "Ana", viewport=PHONE, locale="es", color_scheme="dark", script=RECORD_SPEECH
    )
    seats = [{"kind": "me", "name": f"<b>Jugadora {number}</b>"} for number in range(8)]
    await open_room(page, "darts", options={"mode": "cricket", "legs": 2}, seats=seats, first=7)
    await to_throw(page, "<b>Jugadora 7</b>")
    await tap(page, "Locutor", "Triple 20", "Doble 20", "Fallo")
    await hears(page, "es: 5 marcas.")
    assert await page.evaluate(FITS)
    await assert_accessible(page)
