"""What tests do with the page of a darts match."""

import re

from playwright.async_api import expect

from tests.browser.driving import button

SHARED = [{"kind": "me"}, {"kind": "me", "name": "Ben"}]
RINGS = {"S": "Single", "D": "Double", "T": "Treble"}


async def shows(page, *scores):
    await expect(page.locator(".darts-score")).to_have_text([str(score) for score in scores])


async def to_throw(page, name):
    await expect(page.locator(".darts-side[aria-current=true]")).to_contain_text(name)


async def tap(page, *names):
    for name in names:
        await button(page, name).click()


async def tap_beds(page, beds):
    await tap(page, *(f"{RINGS[bed[0]]} {bed[1:]}" for bed in beds.split()))


async def key_in(page, text):
    """Waits for this page's turn, then types."""
    await expect(button(page, re.compile("No score|Change turn"))).to_be_enabled()
    await page.keyboard.type(text)


async def enter_by(page, way):
    await tap(page, "How to enter scores", re.compile(f"^{way}"))
