"""A player keeps their seat, history and clock through whatever happens to the connection."""

import re

from playwright.async_api import expect

from tests.browser.driving import OUTAGE, PHONE, SLOW_LINK, another_tab, button
from tests.browser.pica import enter, play, rows, start, start_against
from tests.harness.client import eventually
from tests.harness.stored import skip_time

LOST = "Connection lost. Reconnecting…"
NEARLY_TEN_MINUTES = re.compile(r"^\s*(10:00|9:\d\d)\s*$")


async def test_the_countdown_ignores_the_devices_clock(new_page, connect, server):
    wrong_clock = """window.skew = -3 * 86400e3;
        window.Date = class extends Date {
            constructor(...given) { super(...(given.length ? given : [Date.now()])); }
            static now() { return super.now() + skew; }
        }"""
    ana, beto = await new_page("Ana", script=wrong_clock), await connect(server, "Beto")
    await start_against(ana, beto, tiempoTurno=600)
    timer = ana.get_by_role("timer")
    await expect(timer).to_have_text(NEARLY_TEN_MINUTES)
    await ana.evaluate("skew -= 3600e3")
    await expect(timer).not_to_have_text(await timer.inner_text())
    await expect(timer).to_have_text(NEARLY_TEN_MINUTES)


async def test_a_second_tab_has_the_same_seat_and_absence_is_seen(new_page):
    ana, beto = await new_page("Ana"), await new_page("Beto", viewport=PHONE)
    await beto.clock.install()
    await start(ana, beto, tiempoTurno=600)
    tab = await ana.context.new_page()
    await tab.goto(ana.url)
    await play(tab, "9876")
    await play(beto, "1234")
    for page in (ana, tab):
        await expect(rows(page)).to_have_text(["Opponent1123430", "Me1987620"])

    await tab.close()
    await ana.get_by_role("link", name="Home").click()
    await expect(beto.locator(".strip-away")).to_be_visible()
    await expect(button(beto, "Claim the win")).to_have_count(0)
    # Only the page's clock jumps, so the offer appears and the server still refuses it.
    await beto.clock.fast_forward(121_000)
    await button(beto, "Claim the win").click()
    await expect(beto.get_by_text("Nobody has been away long enough.")).to_be_visible()

    await ana.go_back()
    await expect(rows(ana)).to_have_count(2)
    await expect(beto.locator(".strip-away")).to_have_count(0)


async def test_a_move_made_during_an_outage_is_played_once(new_page, start_server):
    server = await start_server(base_path="/games")
    ana = await new_page("Ana", on=server, allow=OUTAGE)
    beto = await new_page("Beto", on=server, allow=OUTAGE)
    await start(ana, beto, tiempoTurno=600)
    assert "/games/r/" in ana.url
    await play(ana, "9876")
    for page in (ana, beto):
        await page.evaluate("navigator.serviceWorker.ready.then(() => true)")

    await server.kill()
    await expect(beto.get_by_text(LOST)).to_be_visible()
    await enter(beto, "1234")
    for page in (ana, beto):
        await page.reload()
    await expect(ana.get_by_text(LOST)).to_be_visible()
    await server.start()

    await expect(rows(ana)).to_have_text(["Opponent1123430", "Me1987620"])
    await expect(rows(beto)).to_have_text(["Me1123430", "Opponent1987620"])
    await expect(ana.get_by_role("timer")).to_have_text(NEARLY_TEN_MINUTES)
    for page in (ana, beto):
        await expect(page.get_by_text(LOST)).to_have_count(0)

    # Claiming needs the server's clock moved, and so a server of one's own, as here.
    await ana.get_by_role("link", name="Home").click()
    await expect(beto.locator(".strip-away")).to_be_visible()
    skip_time(server.database, 130)

    async def noticed():
        room = await beto.request.get(beto.url.replace("/r/", "/api/rooms/"))
        return (await room.json())["awayMs"][0] >= 120_000

    await eventually(noticed)
    await beto.reload()
    await button(beto, "Claim the win").click()
    await expect(beto.get_by_role("dialog", name="You won!")).to_be_visible()


async def test_a_move_that_never_left_outlasts_its_tab(new_page):
    ana, beto = await new_page("Ana", script=SLOW_LINK), await new_page("Beto")
    await start(ana, beto)
    await ana.evaluate("stall()")
    await enter(ana, "9876")
    await ana.close()
    await expect(rows(beto)).to_have_count(0)
    await expect(rows(await another_tab(ana))).to_have_text(["Me1987620"])
    await expect(rows(beto)).to_have_text(["Opponent1987620"])


async def test_a_move_whose_answer_is_lost_is_played_once(new_page, connect, server):
    ana, beto = await new_page("Ana", allow=OUTAGE), await connect(server, "Beto")
    sent = []

    def relay(socket):
        upstream = socket.connect_to_server()

        async def from_server(message):
            if len(sent) == 1 and '"result"' in message:
                await upstream.close()
                await socket.close()
            elif len(sent) != 1 or '"ok":true,"seq"' not in message:
                socket.send(message)

        def from_page(message):
            if '"guess"' in message:
                sent.append(message[message.index("[") :])
            upstream.send(message)

        upstream.on_message(from_server)
        socket.on_message(from_page)

    await ana.route_web_socket(re.compile("socket.io"), relay)
    await ana.reload()
    await start_against(ana, beto)
    await play(ana, "9876")
    assert sent == [sent[0]] * 2
    await expect(rows(ana)).to_have_text(["Me1987620"])
    await expect(ana.get_by_role("alert")).to_be_empty()


async def test_polling_serves_where_websockets_are_blocked(new_page, connect, server):
    blocked = """window.WebSocket = class {
        constructor() { setTimeout(() => this.onerror()); }
        close() {}
    }"""
    ana, beto = await new_page("Ana", script=blocked), await connect(server, "Beto")
    await start_against(ana, beto)
    await play(ana, "9876")
    await expect(rows(ana)).to_have_text(["Me1987620"])


async def test_an_outdated_tab_reloads_but_not_in_mid_game(new_page, connect, server):
    ana, beto = await new_page("Ana", allow=OUTAGE), await connect(server, "Beto")
    sockets = []
    await ana.route_web_socket(
        re.compile("socket.io"), lambda socket: sockets.append((socket, socket.connect_to_server()))
    )
    await ana.reload()
    await start_against(ana, beto)
    page = ana.locator("html")
    version = await page.get_attribute("data-version")
    await page.evaluate("page => page.dataset.version = 'older'")
    for end in sockets[0]:
        await end.close()

    await play(ana, "9876")
    assert len(sockets) == 2
    await expect(page).to_have_attribute("data-version", "older")
    await ana.get_by_role("link", name="Home").click()
    await expect(page).to_have_attribute("data-version", version)
