import asyncio

from playwright.async_api import expect

from tests.browser.driving import (
    OUTAGE,
    PHONE,
    REFUSED,
    assert_accessible,
    button,
    resign,
    room_code,
)
from tests.browser.pica import play
from tests.harness.chromium import chromium_on_path

FIRST_PAGE_BYTES = 60_000
HINTED_FETCHES = """Object.fromEntries(performance.getEntriesByType("resource")
    .filter(({ name }) => name.includes("/api/"))
    .map(({ name, initiatorType }) => [name.split("/api/")[1], initiatorType]))"""
NOT_FETCHED = ("Failed to fetch dynamically imported module", "Event")


async def test_language_and_theme_follow_the_browser_and_then_the_switches(new_page):
    page = await new_page(locale="es-MX", viewport=PHONE, color_scheme="dark")
    body = page.locator("body")
    await expect(page.get_by_role("heading", name="Acerca una silla.")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("lang", "es")
    await assert_accessible(page)
    dark = await body.evaluate("body => getComputedStyle(body).backgroundColor")

    await button(page, "en: English").click()
    await button(page, "Settings").click()
    await page.get_by_role("radio", name="Light").check()
    await page.reload()
    await expect(page.get_by_role("heading", name="Pull up a chair.")).to_be_visible()
    await expect(body).not_to_have_css("background-color", dark)
    await assert_accessible(page)

    for card in await page.locator(".home-game").all():
        await button(card, "How to play").click()
        await expect(page.get_by_role("dialog").locator(".prose").first).not_to_be_empty()
        await page.keyboard.press("Escape")
        await expect(button(card, "How to play")).to_be_focused()


async def test_a_public_table_is_listed_joined_by_code_and_resigned(new_page):
    name = "<b>Ána</b> 🎲"
    ana, beto = await new_page(name, path="/new/pica-y-fija"), await new_page("Beto")
    listed = beto.locator(".home-open li", has_text=name)
    await ana.get_by_role("radio", name="5").check()
    await ana.get_by_label("Time per turn").select_option("Other…")
    await ana.get_by_label("How long").fill("2")
    await ana.get_by_label("Unit").select_option("days")
    await ana.get_by_label("Public table").check()
    await button(ana, "Open the table").click()
    await expect(listed).to_contain_text("5 digits · 2 days a turn")
    stranger = await new_page()
    await expect(stranger.locator(".home-open li", has_text=name)).to_be_visible()

    code = beto.get_by_label("Have a table's code?")
    await code.fill("ZZZZZZ")
    await code.press("Enter")
    await expect(beto.get_by_role("alert")).to_have_text("No table has that code.")
    await code.fill(" ".join(room_code(ana).lower()))
    await code.press("Enter")
    await expect(beto.get_by_role("timer")).to_contain_text(" d ")

    await resign(beto)
    await expect(ana.get_by_role("dialog", name="You won!")).to_contain_text("Beto resigned.")
    await button(beto, "See the board").click()
    await beto.go_back()
    await expect(beto.get_by_role("heading", name="Open tables")).to_be_visible()
    await expect(listed).to_have_count(0)


async def test_no_page_is_a_dead_end(new_page, server):
    ana = await new_page("Ana", path="/new/pica-y-fija", allow=(*OUTAGE, *NOT_FETCHED))
    await button(ana, "Open the table").click()
    await expect(ana.locator(".room-code")).to_be_visible()
    invitation = f"/r/{room_code(ana)}"
    stranger = await new_page(path=invitation, allow=REFUSED)
    await button(stranger, "Take a seat").wait_for()
    hinted = await stranger.evaluate(HINTED_FETCHES)
    assert hinted == dict.fromkeys(("me", "games", f"rooms/{room_code(ana)}"), "link")
    await button(stranger, "Take a seat").click()
    await expect(stranger.get_by_role("alert")).to_have_text("Write a name of up to 24 characters.")

    await button(ana, "Leave the table").click()
    await button(ana.get_by_role("dialog"), "Leave the table").click()
    await expect(ana.get_by_role("heading", name="Pull up a chair.")).to_be_visible()
    for path, title in (
        (invitation, "This table has closed"),
        ("/r/ZZZZZZ", "There is no table here"),
        ("/no/such/page", "There is no table here"),
        ("/new/constructor", "This server does not have that game."),
    ):
        await stranger.goto(server.url + path)
        await expect(stranger.get_by_role("heading", name=title)).to_be_visible()
        await expect(stranger.get_by_role("link", name="Home")).to_be_visible()

    await ana.context.set_offline(True)
    await ana.get_by_role("link", name="Ranking").click()
    await expect(ana.locator("main").get_by_role("status")).to_contain_text("cannot be reached")
    await ana.context.set_offline(False)
    await expect(ana.get_by_role("heading", name="Ranking")).to_be_visible()


async def test_a_stranger_plays_the_computer_after_one_tap_and_a_name(new_page):
    page = await new_page(viewport=PHONE)
    await button(page.get_by_role("region", name="Pica y Fija"), "Play the computer").click()
    await page.get_by_label("Your name").fill("Ana")
    await page.keyboard.press("Enter")
    await play(page, "0123")
    await play(page, "4567")
    await expect(page.locator(".pyf-sheet tbody")).to_contain_text("Opponent")

    await page.go_back()
    await page.get_by_role("navigation", name="Your games").get_by_role("link").click()
    await expect(page.locator(".pyf-sheet tbody")).to_contain_text("4567")


async def test_the_first_page_is_small(new_page, server):
    page = await new_page(path="/no/such/page", service_workers="block")
    session = await page.context.new_cdp_session(page)
    await session.send("Network.enable")
    await session.send("Network.setCacheDisabled", {"cacheDisabled": True})
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    # An open table of another test would load its game.
    await page.route("**/api/lobby", lambda route: route.fulfill(json={"rooms": []}))
    await page.goto(server.url, wait_until="networkidle")
    sizes = await asyncio.gather(*(request.sizes() for request in requests))
    total = sum(size["responseBodySize"] for size in sizes)
    print(f"The first page is {total} bytes in {len(sizes)} requests")
    assert total < FIRST_PAGE_BYTES
    assert not [request for request in requests if request.url.endswith(("/es.js", "/index.js"))]

    hinted = await page.locator("link[rel=modulepreload]").evaluate_all("a => a.map(l => l.href)")
    assert {name.rsplit("/", 1)[1] for name in hinted} >= {"preact.js", "card.js", "dialog.js"}

    manifest = await (await page.request.get(f"{server.url}/manifest.webmanifest")).json()
    for icon in manifest["icons"]:
        response = await page.request.get(f"{server.url}/{icon['src']}")
        assert response.headers["content-type"].startswith(icon["type"])


async def test_chromium_would_install_it(browser, server, tmp_path):
    # Nothing installs from an incognito window, which every ordinary context is.
    chromium = browser.browser_type
    launch = chromium.launch_persistent_context(
        tmp_path, executable_path=chromium_on_path(), channel="chromium"
    )
    async with await launch as profile:
        page = profile.pages[0]
        session = await profile.new_cdp_session(page)
        for path, installable in (("/healthz", False), ("/", True)):
            await page.goto(server.url + path)
            errors = (await session.send("Page.getInstallabilityErrors"))["installabilityErrors"]
            assert (not errors) == installable, errors
