"""Takes the README's pictures, from a real server and browser, into docs/images.

Run it from the project's folder: `.venv/bin/python -m tools.take_screenshots`.
"""

import asyncio
from base64 import b64encode
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.async_api import expect

from tertulia.games.scrabble.coach import bots
from tertulia.games.scrabble.game import Scrabble
from tests.browser import pica, scrabble
from tests.browser.driving import PHONE, button, open_room
from tests.harness.chromium import running_chromium
from tests.harness.client import Client
from tests.harness.process import ServerProcess

IMAGES = Path(__file__).parents[1] / "docs/images"
SCRABBLE_TURNS = 10
FRAME = "border: 6px solid #2a1d16; border-radius: 24px; margin: 8px"


async def pica_y_fija(page, beto):
    sala = await pica.start_against(page, beto, tiempoTurno=None)
    for mine, theirs in (("1234", "9870"), ("5678", "2468"), ("4058", "1352"), ("4765", "1243")):
        await pica.play(page, mine)
        await beto.move(sala, type="guess", digits=theirs)
    await expect(pica.rows(page)).to_have_count(8)
    await page.keyboard.type("45")


async def word_game(page, beto, folder):
    players = Scrabble(folder).coach().players("en")

    def best_move(room):
        return bots.next_move(players, "greedy", room["state"], [], Random(0))

    sala = await open_room(page, "scrabble", first=0)
    await beto.do("join", sala=sala)
    for _ in range(SCRABBLE_TURNS // 2):
        await scrabble.send_move(page, **best_move(await scrabble.view(page)))
        await beto.move(sala, **best_move(await beto.snapshot(sala)))
    await expect(scrabble.status(page)).to_contain_text("Beto")


async def darts(page, beto):
    sala = await open_room(page, "darts", options={"mode": "x01", "legs": 3}, first=0)
    await beto.do("join", sala=sala)
    for mine, theirs in ((100, 85), (140, 60), (140, 180)):
        await scrabble.send_move(page, type="visit", total=mine)
        await beto.move(sala, type="visit", total=theirs)
    await expect(page.locator(".darts-score")).to_have_text(["121", "176"])
    await expect(page.locator(".darts-chances")).to_contain_text("%")
    await expect(button(page, "No score")).to_be_enabled()


async def take_pictures(browser, server):
    context = await browser.new_context(
        viewport={"width": 1280, "height": 720}, locale="en-GB", reduced_motion="reduce"
    )
    page = await context.new_page()
    await page.goto(server.url, wait_until="networkidle")
    await page.screenshot(path=IMAGES / "home.png")

    await context.request.post(f"{server.url}/api/guests", data={"name": "Ana"})
    beto = await (await Client(server.url).become_guest("Beto")).connect()
    await page.set_viewport_size(PHONE)
    phones = ""
    for play in (pica_y_fija, lambda *both: word_game(*both, server.folder), darts):
        await page.goto(server.url, wait_until="networkidle")
        await play(page, beto)
        picture = b64encode(await page.screenshot()).decode()
        phones += f'<img style="{FRAME}" src="data:image/png;base64,{picture}">'
    await beto.close()

    sheet = await context.new_page()
    await sheet.set_content(f'<div style="display: inline-flex">{phones}</div>')
    await sheet.locator("div").screenshot(path=IMAGES / "games.png", omit_background=True)
    await context.close()


async def main():
    with TemporaryDirectory() as folder:
        server = await ServerProcess(folder).start()
        try:
            async with running_chromium() as browser:
                await take_pictures(browser, server)
        finally:
            await server.stop()


if __name__ == "__main__":
    asyncio.run(main())
