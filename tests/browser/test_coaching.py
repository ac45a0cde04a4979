"""Playing a bot, asking for a hint and opening the review, in Pica y Fija and darts."""

import re

from playwright.async_api import expect

from tests.browser import pica
from tests.browser.driving import PHONE, assert_accessible, button, open_room, resign


def against(level):
    return {"first": 0, "seats": [{"kind": "me"}, {"kind": "bot", "level": level}]}


async def open_review(page):
    await page.get_by_role("link", name="Review", exact=True).first.click()
    await expect(page.get_by_role("heading", name="Review", exact=True)).to_be_visible()


async def test_pica_y_fija_with_hints_and_then_the_review(new_page):
    page = await new_page("Ana", viewport=PHONE)
    await open_room(page, "pica-y-fija", options={"length": 6, "repeats": True}, **against("easy"))
    await pica.play(page, "271828")

    await button(page, "Hint").click()
    hint = page.get_by_role("dialog", name="Hint")
    await expect(hint).to_contain_text("1,000,000 secrets fit your clues.")
    await assert_accessible(page)
    suggestion = hint.get_by_role("button", name=re.compile("^Guess"))
    digits = (await suggestion.inner_text()).split()[1]
    await suggestion.click()
    await expect(pica.rows(page)).to_have_count(2)
    await pica.play(page, digits)
    await expect(pica.rows(page)).to_have_count(4)
    await resign(page)

    await open_review(page)
    steps = page.locator(".pyf-review section.seat-0 li")
    await expect(steps).to_have_count(2)
    first, again = await steps.all()
    await expect(first).to_contain_text("1,000,000 →")
    await expect(again).to_contain_text("Clue 1 had already ruled this number out.")
    await expect(again).to_contain_text("Better:")
    await again.locator("summary").click()
    await expect(again.get_by_role("img", name=re.compile("^Place"))).to_have_count(6)
    await assert_accessible(page)


async def test_there_is_no_hint_against_a_person(new_page):
    ana, bo = await new_page("Ana"), await new_page("Bo")
    await pica.start(ana, bo)
    await expect(button(ana, "Hint")).to_have_count(0)


async def test_darts_with_advice_and_chances_and_then_the_review(new_page):
    page = await new_page("Ana", viewport=PHONE)
    sala = await open_room(page, "darts", options={"mode": "x01", "start": 301}, **against(60))
    tv = await new_page("Telly", path=f"/r/{sala}/tv")
    await expect(tv.locator(".darts-chances")).to_contain_text(re.compile(r"^\s*5\d%"))

    await page.keyboard.type("180\n")
    await expect(page.locator(".darts-news")).to_contain_text("Computer:")
    for screen in (page, tv):
        await expect(screen.locator(".darts-chances")).to_contain_text(re.compile(r"^\s*[5-9]\d%"))
    await button(page, "Where to aim").click()
    advice = page.get_by_role("dialog", name="Where to aim")
    await expect(advice.locator(".darts-route b")).to_have_count(3)
    await expect(advice).to_contain_text("rough guess: 3 darts")
    await assert_accessible(page)
    await button(advice, "Close").click()
    await page.keyboard.type("121\n")
    await page.get_by_role("dialog").locator(".primary").click()

    await open_review(page)
    await expect(page.locator(".darts-swings")).to_contain_text("Turning point:")
    await expect(page.locator(".darts-heat")).to_have_count(2)
    await expect(page.locator(".darts-landings")).to_have_count(1)
    await assert_accessible(page)
