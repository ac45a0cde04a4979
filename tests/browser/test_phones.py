"""What a family meets around a game: the waiting room, a change of device, a small screen."""

from playwright.async_api import expect

from tests.browser import pica
from tests.browser.driving import PHONE, assert_accessible, button, call, link, open_room
from tests.harness.lobby import PASSWORD, unique
from tests.harness.pica import SECRETS, guess

SIDEWAYS = {"width": 640, "height": 360}
RECORD_SHIFTS = """window.shifted = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value)))
        .observe({ type: "layout-shift" })"""
UNCOVERED = """(element) => {
    const { left, right, top, height } = element.getBoundingClientRect();
    const at = (x) => document.elementFromPoint(x, top + height / 2);
    return [left + 6, right - 6].every((x) => element.contains(at(x)));
}"""


async def be_challenged(page, server, rival):
    me = await (await page.request.get(f"{server.url}/api/me")).json()
    await rival.do("challenge", to=me["player"]["id"], game="darts")
    await expect(button(page, "Accept")).to_be_visible()


async def test_the_waiting_rooms_chat_carries_on_into_the_game(new_page, connect, server):
    ana = await new_page("Ana", viewport=PHONE)
    beto, caro = await connect(server, "Beto"), await connect(server, "Caro")
    seats = [{"kind": "me"}, {"kind": "open"}, {"kind": "open"}]
    sala = await open_room(ana, "darts", seats=seats)
    await expect(button(ana, "Copy link")).to_be_in_viewport(ratio=1)
    await beto.do("join", sala=sala)
    await beto.do("say", sala=sala, text="Caro is coming")
    await expect(ana.locator(".toast")).to_contain_text("Caro is coming")
    box = ana.get_by_label("Write a message")
    await box.fill("Good")
    await box.press("Enter")
    await beto.expect("chat", text="Good")
    await assert_accessible(ana)

    await box.fill("Half a thou")
    await caro.do("join", sala=sala)
    messages = button(ana, "Messages")
    await messages.click()
    await expect(ana.get_by_role("log")).to_contain_text("Caro is coming")
    await expect(box).to_have_value("Half a thou")

    # What is said while one is away is marked on one's return.
    await button(ana, "Close").click()
    await link(ana, "Home").click()
    await caro.do("say", sala=sala, text="Where is Ana?")
    await ana.go_back()
    await expect(messages).to_have_attribute("data-unread", "true")


async def test_a_guest_takes_a_game_to_another_device(new_page, connect, server):
    name, beto = unique("Ana"), await connect(server, "Beto")
    phone = await new_page(name, viewport=PHONE)
    sala = await pica.start_against(phone, beto, tiempoTurno=600)
    await button(phone, "Menu").click()
    await link(phone, "Play on another device").click()
    await phone.get_by_label("Password").fill(PASSWORD)
    await button(phone, "Show what I type").click()
    await expect(phone.get_by_label("Password")).to_have_attribute("type", "text")
    await button(phone, "Register").click()
    await expect(phone.locator(".pyf-results")).to_be_visible()

    tablet = await new_page(path=f"/r/{sala}", locale="es")
    await link(tablet, "Ya tengo cuenta").click()
    await tablet.get_by_label("Nombre", exact=True).fill(name)
    await button(tablet, "Entrar").click()
    password = tablet.get_by_label("Contraseña")
    await expect(password).to_have_js_property("validationMessage", "Rellena este campo.")
    await password.fill(PASSWORD)
    await password.press("Enter")
    await pica.play(tablet, "9876")
    await expect(pica.rows(phone)).to_have_text(["Me1987620"])


async def test_nothing_covers_what_there_is_to_press(new_page, connect, server):
    ana, beto = await new_page("Ana", viewport=SIDEWAYS), await connect(server, "Beto")
    sala = await pica.start_against(ana, beto, first=1, options={"lastChance": True})
    await guess(beto, sala, SECRETS[0])
    await expect(ana.locator(".seat-0 > .pyf-last")).to_be_visible()
    await beto.do("resign", sala=sala)
    await button(ana, "See the board").click()
    assert await button(ana, "Result").evaluate(UNCOVERED)

    await call(ana, "shell/router.js", "navigate", "/no/page")
    other = await beto.do("create", game="darts", first=0)
    await call(ana, "shell/socket.js", "send", "join", {"sala": other["sala"]})
    await call(ana, "shell/socket.js", "send", "unwatch", {"sala": other["sala"]})
    await beto.move(other["sala"], type="endTurn")
    await expect(ana.locator(".inbox-call")).to_be_visible()
    assert await link(ana, "Home").evaluate(UNCOVERED)
    await button(ana.locator(".inbox"), "Close").click()
    await ana.go_back()
    await button(ana, "See the board").click()

    await ana.set_viewport_size(PHONE)
    await be_challenged(ana, server, beto)
    assert await button(ana, "Menu").evaluate(UNCOVERED)
    await link(ana, "Home").click()
    assert await link(ana, "Account").evaluate(UNCOVERED)


async def test_pages_arrive_without_jumping(new_page, connect, server):
    page = await new_page("Ana", viewport=PHONE, script=RECORD_SHIFTS)
    await be_challenged(page, server, await connect(server, "Beto"))
    await button(page, "Keep it in the lobby for later").click()
    for path, last in (
        ("/lobby", ".people:has(.list):has(.badge)"),
        ("/leaderboard", ".list, .list-empty"),
    ):
        await page.goto(server.url + path)
        await expect(page.locator(last)).to_be_visible()
        await page.evaluate("new Promise(requestIdleCallback)")
        assert await page.evaluate("shifted") < 0.02, path


async def test_the_computers_level_is_chosen_from_the_home_page(new_page):
    page = await new_page("Ana", viewport=PHONE, reduced_motion="no-preference")
    await link(page.get_by_role("region", name="Pica y Fija"), "Choose a level").click()
    await expect(page.get_by_label("Player 2", exact=True)).to_be_in_viewport()
    await page.get_by_label("Player 2", exact=True).select_option("Computer · Hard")
    await button(page, "Start the game").click()
    await expect(page.locator(".strip")).to_contain_text("Hard")
    await expect(page.get_by_role("timer")).to_have_count(0)

    await button(page, "Menu").click()
    await expect(page.get_by_role("dialog")).to_have_css("animation-name", "rise")
    await page.emulate_media(reduced_motion="reduce")
    await expect(page.get_by_role("dialog")).to_have_css("animation-name", "none")
