"""Two people register, meet in the lobby and play; and the lobby's smaller journeys."""

import json
import re
from itertools import permutations

import pytest
from playwright.async_api import expect

from tests.browser import pica, scrabble
from tests.browser.driving import (
    OUTAGE,
    PHONE,
    REFUSED,
    assert_accessible,
    button,
    link,
    open_room,
    resign,
    room_code,
)
from tests.harness.lobby import PASSWORD, unique
from tests.harness.pica import SECRETS

# A headless browser shows no notifications and never loses the focus, so this records them.
IN_BACKGROUND = """window.notified = [];
    document.hasFocus = () => false;
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Notification.requestPermission = async () => "granted";
    const registration = window.ServiceWorkerRegistration?.prototype ?? {};
    registration.showNotification = (title) => notified.push(title)"""
RECORD_SOCKETS = """window.sockets = [];
    WebSocket = class extends WebSocket {
        constructor(...values) { super(...values); sockets.push(this) }
    }"""


async def go(page, name):
    await link(page.get_by_role("navigation"), name).click()


async def enter(page, action, name, password=PASSWORD):
    await go(page, "Account")
    await page.get_by_role("radio", name=action).check()
    await page.get_by_label("Name", exact=True).fill(name)
    await page.get_by_label("Password").fill(password)
    await button(page, action).click()


async def register(page, name):
    await enter(page, "Register", name)
    await expect(page.get_by_role("heading", name="Quick match")).to_be_visible()


async def open_challenge(page, name, game):
    await go(page, "Lobby")
    await page.get_by_label("Search for a player").fill(name.upper())
    await expect(page.locator(".people .list-row")).to_have_count(1)
    await button(page, f"Challenge {name}").click()
    await page.get_by_role("radio", name=game).check()


async def challenge(page, name, game="Darts"):
    await open_challenge(page, name, game)
    await button(page, "Send the challenge").click()


async def in_turn_order(pages):
    """Once they are at the table: who is to move, and who is not."""
    for page in pages:
        await expect(page.locator(".room-board")).to_be_visible()
    room = await scrabble.view(pages[0])
    return pages if room["toMove"][0] in room["mine"] else pages[::-1]


async def play_pica_y_fija(ana, beto):
    for page, digits in zip((ana, beto), SECRETS, strict=True):
        await pica.play(page, digits)
    if (await in_turn_order((ana, beto)))[0] is beto:
        await pica.play(beto, "9876")
    await pica.enter(ana, SECRETS[1])
    return pica.rows


async def play_darts(ana, beto):
    async def visit(page, total, left):
        await expect(button(page, "No score")).to_be_enabled()
        await page.keyboard.type(f"{total}\n")
        if left:
            await expect(page.locator(".darts-score", has_text=str(left))).to_be_visible()

    if (await in_turn_order((ana, beto)))[0] is beto:
        await visit(beto, 26, 475)
    for page, total, left in ((ana, 180, 321), (beto, 45, 0), (ana, 180, 141), (beto, 41, 0)):
        await visit(page, total, left)
    await visit(ana, 141, 0)
    await ana.get_by_role("dialog").locator(".primary").first.click()
    return lambda page: page.locator(".darts-score", has_text=re.compile("^0$"))


async def play_scrabble(ana, beto):
    """One word, from whoever first has a word of two letters, and then Beto resigns."""
    pages = await in_turn_order((ana, beto))
    while not (tiles := await two_letter_word(pages[0])):
        await scrabble.send_move(pages[0], type="exchange", tiles=await own_rack(pages[0]))
        pages = pages[::-1]
    await expect(pages[0].locator("h1")).to_have_text("Your turn")
    await scrabble.lay_by_keyboard(pages[0], tiles)
    await pages[0].keyboard.press("Enter")
    await expect(pages[1].locator("h1")).to_have_text("Your turn")
    await resign(beto)
    return lambda page: page.locator(".scr-grid .scr-tile")


async def own_rack(page):
    return (await scrabble.view(page))["state"]["rack"]


async def two_letter_word(page):
    words = "AD AM AN AS AT BE DO GO HE IF IN IS IT ME NO OF ON OR SO TO UP US WE"
    for pair in permutations(await own_rack(page), 2):
        if "".join(pair) in words.split():
            return [{"row": 7, "col": 7 + n, "letter": pair[n], "blank": False} for n in (0, 1)]
    return None


async def test_two_people_register_meet_and_play_each_game_rated(new_page):
    ana, beto = await new_page(), await new_page(viewport=PHONE, color_scheme="dark")
    her, him = unique("Ana"), unique("Beto")
    await register(ana, her)
    await register(beto, him)
    await assert_accessible(beto)

    games = {"Pica y Fija": play_pica_y_fija, "Darts": play_darts, "Scrabble": play_scrabble}
    for game, play in games.items():
        await open_challenge(ana, him, game)
        if game == "Darts":
            await ana.get_by_role("radio", name="X01").check()
        await ana.get_by_role("switch", name="Rated").check()
        await button(ana, "Send the challenge").click()
        # From the second game on, this lies over the last one's result screen.
        card = beto.get_by_role("region", name=f"{her} challenges you")
        await expect(card).to_contain_text(f"{game} · Rated")
        before = beto.url
        await button(card, "Accept").click()
        await expect(beto).not_to_have_url(before)
        await expect(ana).to_have_url(beto.url)
        trace = await play(ana, beto)
        for page in (ana, beto):
            await expect(page.locator(".tally")).to_contain_text(
                re.compile(r"1579 \(\+79\).*1421 \(−79\)")
            )

        await link(ana.locator(".result"), "Home").click()
        await go(ana, "Games")
        await ana.get_by_role("link", name=re.compile(f"{him}.*{game}.*Won")).click()
        await expect(ana.get_by_text("The game begins.")).to_be_visible()
        await expect(trace(ana)).to_have_count(0)
        await button(ana, "Next move").click()
        await expect(ana.get_by_role("slider")).to_have_value("1")
        await ana.keyboard.press("End")
        await expect(ana.locator(".replay-foot")).to_contain_text("You won!")
        await expect(trace(ana).first).to_be_visible()
        await link(ana, "My games").click()

    await link(beto.locator(".result"), "Replay").click()
    await button(beto, "Last move").click()
    await assert_accessible(beto)
    await link(beto, "My games").click()
    await expect(beto.locator(".verdict.loss")).to_have_count(3)
    await assert_accessible(beto)
    await go(beto, "Ranking")
    await beto.get_by_role("link", name=re.compile(f"{her}.*1579")).click()
    await expect(beto.locator(".profile-games b")).to_have_text(["1579?"] * 3)
    await button(beto, re.compile("^Darts")).click()
    await expect(beto.get_by_role("img", name="Rating, from 1500 to 1579")).to_be_visible()
    await expect(beto.locator(".figures div", has_text="3-dart average")).to_contain_text("167.00")
    await expect(beto.locator(".versus b")).to_have_text("0 – 1")
    await assert_accessible(beto)


async def test_an_account_from_guest_to_deletion(new_page):
    laptop = await new_page("Ana", allow=REFUSED)
    phone = await new_page(viewport=PHONE, allow=REFUSED)
    name = unique("Ana")
    sala = await open_room(laptop, "darts", seats=[{"kind": "me"}, {"kind": "me", "name": "Ben"}])
    await link(laptop, "Home").click()
    await register(laptop, name)

    await enter(phone, "Log in", name, "not my password")
    await expect(phone.get_by_role("alert")).to_have_text("That name and password do not match.")
    await assert_accessible(phone)
    await enter(phone, "Log in", name.lower())
    await expect(phone.get_by_role("heading", name="Quick match")).to_be_visible()
    await go(phone, "Games")
    await phone.get_by_role("link", name=re.compile("Your turn")).click()
    await expect(button(phone, "Change turn")).to_be_enabled()
    assert room_code(phone) == sala

    await go(laptop, "Account")
    await button(laptop, "Change password").click()
    await laptop.get_by_label("Current password").fill(PASSWORD)
    await laptop.get_by_label("New password").fill("otra contraseña")
    await laptop.keyboard.press("Enter")
    await expect(phone.get_by_label("Your name")).to_be_visible()

    async with laptop.expect_download() as download:
        await link(laptop, "Download my data").click()
    assert json.loads((await (await download.value).path()).read_text())["games"][0]["room"] == sala
    await button(laptop, "Log out").click()
    await expect(laptop.locator(".home")).to_be_visible()
    await enter(laptop, "Log in", name, "otra contraseña")
    await laptop.get_by_role("heading", name="Quick match").wait_for()
    await go(laptop, "Account")
    await button(laptop, "Delete my account").click()
    await laptop.get_by_role("dialog").get_by_label("Password").fill("otra contraseña")
    await button(laptop, "Delete for good").click()
    await expect(laptop.locator(".identity")).to_have_count(0)


async def test_a_challenge_is_declined_withdrawn_or_kept_and_notifies(new_page):
    her, him = unique("<i>Ana"), unique("Beto")
    ana, beto = await new_page(her), await new_page(him, path="/lobby", script=IN_BACKGROUND)
    await beto.get_by_role("switch", name="Notify me").click()
    await go(beto, "Play")
    card = beto.get_by_role("region", name=f"{her} challenges you")

    await challenge(ana, him)
    await expect(card.locator(".guest")).to_be_visible()
    await assert_accessible(beto)
    await beto.wait_for_function("(text) => notified.includes(text)", arg=f"{her} challenges you")
    await button(card, "Decline").click()
    await expect(ana.get_by_text(f"{him} declined your challenge.")).to_be_visible()

    await challenge(ana, him)
    await expect(card).to_be_visible()
    await button(ana, "Withdraw").click()
    await expect(card).to_have_count(0)

    # Ana is busy at another table when Beto gets round to it, and is not pulled away.
    await challenge(ana, him, "Pica y Fija")
    await button(card, "Keep it in the lobby for later").click()
    await expect(card).to_have_count(0)
    busy = await open_room(ana, "darts", seats=[{"kind": "me"}, {"kind": "me"}])
    await go(beto, "Lobby")
    await beto.reload()
    await button(beto, "Challenges 1").click()
    await button(card, "Accept").click()
    invitation = ana.get_by_role("link", name="Your game has begun")
    await expect(invitation).to_be_visible()
    assert room_code(ana) == busy
    await invitation.click()
    for page, digits in zip((ana, beto), SECRETS, strict=True):
        await pica.play(page, digits)
    if (await in_turn_order((ana, beto)))[0] is ana:
        await pica.play(ana, "9876")
    await beto.wait_for_function("() => notified.some((text) => text.startsWith('Your turn'))")


async def test_a_challenger_who_lost_the_connection_is_called_to_the_game(
    new_page, server, connect
):
    beto = await connect(server, unique("Beto"))
    ana = await new_page("Ana", allow=OUTAGE, script=RECORD_SOCKETS)
    await open_challenge(ana, beto.player["name"], "Pica y Fija")
    await ana.get_by_label("Time per turn").select_option("1 day")
    await button(ana, "Send the challenge").click()
    await expect(button(ana, "Withdraw")).to_be_visible()
    await ana.context.set_offline(True)
    await ana.evaluate("sockets.forEach((socket) => socket.close())")
    await expect(button(ana, "Withdraw")).to_have_count(0)
    made = (await beto.expect("challenged"))["challenge"]
    sala = (await beto.do("answer", challenge=made, accept=True))["sala"]
    await ana.context.set_offline(False)
    await link(ana, f"Your turn at table {sala}").click()
    await pica.play(ana, SECRETS[0])


@pytest.fixture
async def quick_match(new_page):
    """Two guests whom a quick match has seated, the second on a phone."""
    her = unique("Ana")
    ana = await new_page(her, path="/lobby")
    beto = await new_page("Beto", path="/lobby", viewport=PHONE)
    await button(ana, re.compile("^Scrabble")).click()
    await go(ana, "Games")
    await expect(ana.get_by_text("Looking for an opponent…")).to_be_visible()
    await button(beto, re.compile("^Scrabble.*1 waiting")).click()
    await in_turn_order((ana, beto))
    return ana, beto, her


async def say(page, text):
    await page.get_by_label("Write a message").fill(text)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("log")).to_contain_text(text)


async def test_a_quick_match_is_watched_and_talked_about(new_page, quick_match):
    ana, beto, her = quick_match
    caro = await new_page("Caro", path="/lobby")
    await caro.get_by_label("Search for a player").fill(her)
    await link(caro, f"Watch {her} play").click()
    await say(caro, "Play QUIZ")
    await say(ana, "<b>¡Suerte!</b> 你好")
    await expect(ana.get_by_role("log")).not_to_contain_text("QUIZ")
    await expect(button(beto, "Messages")).to_have_attribute("data-unread", "true")
    await button(beto, "Messages").click()
    await expect(beto.get_by_role("log")).to_contain_text("<b>¡Suerte!</b> 你好")
    await assert_accessible(beto)

    await button(beto.get_by_role("log"), re.compile(her)).click()
    await button(beto, "Block").click()
    await expect(beto.get_by_role("log")).to_be_empty()
    await say(beto, "Quiet at last")
    await resign(ana)
    await expect(ana.locator(".chat-lines")).to_contain_text("Play QUIZ")
