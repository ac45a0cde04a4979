"""The browser's back button closes a dialog, or returns to a page as it was left."""

from playwright.async_api import expect

from tests.browser.driving import PHONE, button


async def test_back_closes_a_dialog_and_never_needs_a_second_press(new_page):
    page = await new_page(path="/account", viewport=PHONE)
    dialog, home = page.get_by_role("dialog"), page.locator(".home")
    await page.get_by_role("link", name="Play", exact=True).click()
    await button(page, "Settings").click()
    await button(dialog, "Close").click()
    await button(page.locator(".home-game").last, "Play the computer").click()
    await expect(dialog).to_be_visible()
    scrolled = await page.evaluate("scrollY")
    assert scrolled > 0
    await page.go_back()
    await expect(dialog).to_have_count(0)
    await page.wait_for_function("(top) => scrollY === top", arg=scrolled)

    # The form gives way to its table, though the name was asked for in between.
    await page.locator(".home-game").last.get_by_role("link", name="Play with friends").click()
    await button(page, "Open the table").click()
    await page.get_by_label("Your name").fill("Ana")
    await page.keyboard.press("Enter")
    await button(page.locator(".gathering"), "How to play").click()
    await button(dialog, "Close").click()
    await page.go_back()
    await expect(home).to_be_visible()
    await page.wait_for_function("() => scrollY > 0")
    await page.go_back()
    await expect(page.locator(".account")).to_be_visible()


async def test_a_list_is_as_it_was_left(new_page):
    page = await new_page("Ana", path="/games")
    darts = page.get_by_role("radio", name="Darts")
    await darts.check()
    await page.get_by_role("link", name="My profile").click()
    await expect(page.get_by_role("heading", name="Ana")).to_be_visible()
    await page.go_back()
    await expect(darts).to_be_checked()

    await page.go_forward()
    await page.get_by_role("link", name="Games", exact=True).click()
    await expect(page.get_by_role("radio", name="All")).to_be_checked()


async def test_a_dialog_on_a_tabs_first_page_leaves_nothing_to_go_back_through(new_page):
    opener = await new_page()
    async with opener.context.expect_page() as opened:
        await opener.evaluate("open(location.href, '', 'noopener')")
    page = await opened.value
    for close in (button(page, "Close").click, page.go_back):
        await button(page, "Settings").click()
        await page.wait_for_function("() => navigation.canGoBack")
        await close()
        await expect(page.get_by_role("dialog")).to_have_count(0)
        await page.wait_for_function("() => !navigation.canGoBack")
