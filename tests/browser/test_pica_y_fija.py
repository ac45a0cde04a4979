import re

from playwright.async_api import expect

from tests.browser.driving import PHONE, assert_accessible, button, join_room, open_room, room_code
from tests.browser.pica import enter, play, rows, start_against
from tests.harness.pica import guess


async def tap(page, digits, send):
    for digit in digits:
        await button(page.get_by_role("group", name="Keypad"), digit).tap()
    await button(page, send).tap()


async def test_two_strangers_play_to_a_win_and_a_rematch(new_page):
    ana = await new_page()
    card = ana.get_by_role("region", name="Pica y Fija")
    await card.get_by_role("link", name="Play with friends").click()
    await ana.get_by_label("Time per turn").select_option("5 minutes")
    await ana.get_by_label("Who starts").select_option("Me")
    await assert_accessible(ana)
    await button(ana, "Open the table").click()
    await ana.get_by_label("Your name").fill("Ana")
    await ana.keyboard.press("Enter")
    await expect(ana.get_by_alt_text("QR code of the link")).to_be_visible()
    await expect(ana.get_by_label("Link to this table")).to_have_value(ana.url)
    await assert_accessible(ana)
    sala = room_code(ana)

    beto = await new_page(path=f"/r/{sala}", viewport=PHONE, has_touch=True, color_scheme="dark")
    await expect(beto.get_by_role("heading", name="Ana invites you to Pica y Fija")).to_be_visible()
    await assert_accessible(beto)
    await beto.get_by_label("Your name").fill("Beto")
    await button(beto, "Take a seat").tap()

    await expect(ana.get_by_role("heading", name="Choose your secret")).to_be_visible()
    await ana.keyboard.type("0123\n")
    await expect(ana.get_by_role("heading", name="Beto is choosing a secret…")).to_be_visible()
    await tap(beto, "4567", "Lock in")
    await expect(ana).to_have_title(re.compile("Your turn"))
    await play(ana, "4675")
    await expect(beto).to_have_title(re.compile("Your turn"))
    await expect(ana).to_have_title("Pica y Fija · Tertulia")
    await button(beto, "9: not marked").tap()
    await tap(beto, "0189", "Guess")
    await expect(rows(ana)).to_have_text(["Opponent1018902", "Me1467531"])

    await beto.reload()
    await expect(rows(beto)).to_have_text(["Me1018902", "Opponent1467531"])
    await expect(button(beto, "9: crossed out")).to_be_visible()
    await expect(beto.get_by_role("img", name="4 5 6 7")).to_be_visible()
    await expect(beto.get_by_role("timer")).to_have_text(re.compile(r"[45]:\d\d"))
    await expect(button(beto, "Guess")).to_be_disabled()
    await assert_accessible(beto)
    await assert_accessible(ana)
    for choice, shown in (("Mine", "Me1467531"), ("Opponent’s", "Opponent1018902")):
        await ana.get_by_role("radio", name=choice).check()
        await expect(rows(ana)).to_have_text([shown])
    await expect(ana.locator(".log")).to_contain_text("Ana tried 4675: 3 picas, 1 fija.")

    await enter(ana, "4567")
    await expect(ana.get_by_role("dialog", name="You won!")).to_contain_text("Ana found the secret")
    lost = beto.get_by_role("dialog", name="You lost")
    await expect(lost.get_by_role("img", name="0 1 2 3")).to_be_visible()
    await assert_accessible(beto)

    await button(ana, "Rematch").click()
    await button(beto, "Decline").tap()
    await expect(ana.get_by_text("The rematch was declined.")).to_be_visible()
    await button(beto, "Rematch").tap()
    await button(ana, "Accept").click()
    for page, secret in ((ana, "1357"), (beto, "2468")):
        await expect(page.get_by_role("heading", name="Choose your secret")).to_be_visible()
        await play(page, secret)
    assert room_code(ana) == room_code(beto) != sala
    await expect(button(beto, "9: not marked")).to_be_visible()
    await enter(beto, "1357")
    await expect(ana.locator(".tally b")).to_have_text(["1", "1"])


async def test_variants_refusals_and_a_spectator_in_spanish(new_page):
    ana, beto = await new_page("Ana", locale="es-CO", viewport=PHONE), await new_page("Beto")
    options = {"length": 6, "repeats": True, "lastChance": True}
    sala = await open_room(ana, "pica-y-fija", options=options, first=0)
    await join_room(beto, sala)
    await enter(ana, "11")
    await expect(ana.get_by_role("alert")).to_have_text("Usa exactamente 6 cifras.")
    await expect(ana.get_by_label("Tu secreto", exact=True)).to_have_value("11")
    await play(ana, "112233")
    await play(beto, "000999")
    await play(ana, "000999")
    await expect(beto.get_by_text("Last chance: one guess to draw.")).to_be_visible()
    await assert_accessible(ana)

    caro = await new_page("Caro", path=f"/r/{sala.lower()}", locale="es")
    await expect(rows(caro)).to_have_text(["Ana100099906"])
    await expect(caro.locator(".pyf-secrets .pyf-digits")).to_have_text(["??????"] * 2)
    await expect(caro.locator(".pyf-entry")).to_have_count(0)
    await expect(ana.get_by_role("img", name="1 mirando")).to_be_visible()

    await enter(beto, "112233")
    draw = caro.get_by_role("dialog", name="Empate")
    await expect(draw.locator(".pyf-digits")).to_have_text(["112233", "000999"])


async def test_a_turn_that_runs_out_passes_without_a_row(new_page, connect, server):
    ana, beto = await new_page("Ana"), await connect(server, "Beto")
    await beto.do("join", sala=await open_room(ana, "pica-y-fija", tiempoTurno=1, first=1))
    await expect(ana.locator(".result")).to_contain_text("Beto ran out of time three turns")
    await expect(ana.locator(".log")).to_contain_text("Time ran out for Beto.")
    await expect(rows(ana)).to_have_count(0)


async def test_sounds_and_music_play_until_muted(new_page, connect, server):
    count_notes = """window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) {
            document.documentElement.dataset.notes = ++window.notes;
            start.call(this, at);
        }"""
    ana, beto = await new_page("Ana", script=count_notes), await connect(server, "Beto")
    sala = await start_against(ana, beto)
    await play(ana, "9876")
    await button(ana, "Mute").click()
    before = await ana.evaluate("notes")
    assert before > 0
    await guess(beto, sala)
    await expect(rows(ana)).to_have_count(2)
    assert await ana.evaluate("notes") == before

    await button(ana, "Menu").click()
    await ana.get_by_label("Background music").check()
    await expect(ana.locator("html")).not_to_have_attribute("data-notes", str(before))
