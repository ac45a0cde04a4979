"""Playing Pica y Fija on the page, which tests of the shell use as their example."""

from playwright.async_api import expect

from tests.browser.driving import join_room, open_room
from tests.harness.pica import SECRETS


async def enter(page, digits):
    """By keyboard, once the page would let it be sent."""
    await expect(page.locator(".pyf-send")).to_be_enabled()
    await page.locator(".pyf-slots input").fill(digits)
    await page.keyboard.press("Enter")


async def play(page, digits):
    await enter(page, digits)
    await expect(page.locator(".pyf-slots", has_text=digits)).to_have_count(0)


async def start(first, second, **create):
    """A game in which both have their secret, and `first` is to guess."""
    sala = await open_room(first, "pica-y-fija", **{"first": 0, **create})
    await join_room(second, sala)
    for page, digits in zip((first, second), SECRETS, strict=True):
        await play(page, digits)
    await expect(first.locator(".pyf-results")).to_be_visible()
    return sala


async def start_against(page, rival, **create):
    """The same against a client of the protocol, which costs far less than a second browser."""
    sala = await open_room(page, "pica-y-fija", **{"first": 0, **create})
    await rival.do("join", sala=sala)
    await rival.move(sala, type="secret", digits=SECRETS[1])
    await play(page, SECRETS[0])
    await expect(page.locator(".pyf-results")).to_be_visible()
    return sala


def rows(page):
    """Each row's text is its player, turn, guess, picas and fijas, run together."""
    return page.locator(".pyf-sheet tbody tr")
