"""Opening a GCG file on the page, and stepping through it."""

from playwright.async_api import expect

from tests.browser.driving import PHONE, REFUSED, assert_accessible, button
from tests.browser.scrabble import square

RECORD = """#player1 inés Inés <b>Peña</b>
#player2 bo Bo
>inés: ACT?EIO 8H CAt +8 8
>bo: HEXIIII 9I EX +21 21
#note A <i>bluff</i>.
>bo: HEXIIII -- -21 0
>inés: EIOQSUU -QU +0 8
>bo: HEXIIII I8 .X +19 19
"""


async def choose(page, text):
    file = {"name": "game.gcg", "mimeType": "text/plain", "buffer": text.encode("latin-1")}
    await page.locator("input[type=file]").set_input_files(file)


async def test_a_record_opens_and_steps_both_ways(new_page):
    page = await new_page(viewport=PHONE)
    await page.get_by_role("link", name="Open a record").click()
    await choose(page, RECORD)
    tiles, told = page.locator(".scr-grid .scr-tile"), page.locator(".scr-step")
    await expect(told).to_contain_text("Inés <b>Peña</b> played CAT for 8 points.")
    await expect(square(page, "J8")).to_have_accessible_name("J8, blank as T, last play")
    await page.keyboard.press("ArrowRight")
    await expect(tiles).to_have_count(5)
    await expect(told).to_contain_text("A <i>bluff</i>.")
    await button(page, "Next move").click()
    await expect(tiles).to_have_count(3)
    await page.keyboard.press("End")
    await expect(told).to_contain_text("Line 8 records 19, but the play is worth 17.")
    await expect(page.locator(".scr-players b")).to_have_text(["8", "19"])
    await assert_accessible(page)
    await page.get_by_role("button", name="Swapped Q U").click()
    await expect(page.locator(".scr-players b")).to_have_text(["8", "0"])
    await button(page, "Start of the game").click()
    await expect(tiles).to_have_count(0)


async def test_a_broken_record_names_the_line_and_the_cause(new_page):
    page = await new_page(path="/scrabble/record", allow=REFUSED)
    await choose(page, RECORD.replace("9I EX", "1A EX"))
    await expect(page.get_by_role("alert")).to_have_text(
        "game.gcg could not be opened. Line 4: A play must touch a tile on the board."
    )
    await assert_accessible(page)
    await page.get_by_role("button", name="Español").click()
    await expect(page.locator(".scr-broken")).to_contain_text("Línea 4: La jugada no toca")
    await choose(page, RECORD)
    await expect(page.locator(".scr-move")).to_have_count(5)
    await expect(page.locator(".scr-broken")).to_be_empty()
