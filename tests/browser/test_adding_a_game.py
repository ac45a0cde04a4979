"""The files on the "adding a game" page make a whole game, with no change to the server."""

import re
import shutil
from pathlib import Path

from playwright.async_api import expect

from tests.browser.driving import button, join_room, room_code
from tests.harness import stored
from tests.harness.process import COMMAND

ROOT = Path(__file__).parents[2]


def replace(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def install_nim(folder):
    package = folder / "tertulia"
    for part in ("games", "web", "server"):
        shutil.copytree(ROOT / part, package / part, ignore=shutil.ignore_patterns("*.nb?"))
    page = (ROOT / "docs/adding-a-game.md").read_text()
    for path, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)```", page, re.MULTILINE | re.DOTALL):
        (package / path).parent.mkdir(parents=True, exist_ok=True)
        (package / path).write_text(text)
    games, cards = package / "games/registry.py", package / "web/games/registry.js"
    replace(games, "\nGAMES", "from tertulia.games.nim import Nim\nGAMES")
    replace(games, "= [", "= [Nim,")
    replace(cards, "import", 'import nim from "./nim/card.js";\nimport')
    replace(cards, "({", "({nim,")


async def test_nim_gets_challenges_timers_spectators_rematch_and_replay(
    tmp_path, start_server, new_page
):
    install_nim(tmp_path / "source")
    server = await start_server(command=("env", f"PYTHONPATH={tmp_path / 'source'}", COMMAND))
    beto, fan = [await new_page(name, on=server) for name in ("Beto", "Cleo")]
    await expect(fan.get_by_text("Take the last stick.")).to_be_visible()
    ana = await new_page("Ana", on=server, path="/lobby")
    await button(ana, "Challenge Beto").click()
    await ana.get_by_role("radio", name="Nim").check()
    await ana.get_by_role("radio", name="12").check()
    await ana.get_by_label("Time per turn").select_option(label="5 minutes")
    await button(ana, "Send the challenge").click()
    await button(beto, "Accept").click()

    async def sticks_left(count, pages=(ana, beto, fan)):
        for page in pages:
            await expect(page.locator(".nim p")).to_have_text(f"Sticks: {count}")

    await sticks_left(12, (ana, beto))
    await join_room(fan, sala := room_code(ana))
    await expect(button(fan, "Take 1")).to_be_disabled()
    first, second = (ana, beto) if await button(ana, "Take 1").is_enabled() else (beto, ana)
    for page, left in ((first, 9), (second, 6), (first, 3)):
        await button(page, "Take 3").click()
        await sticks_left(left)
    stored.skip_time(server.database, 301)
    await sticks_left(2)
    await button(first, "Take 3").click()
    await expect(first.get_by_text("Only 2 left.")).to_be_visible()
    await button(first, "Take 2").click()
    winner = "Ana" if first is ana else "Beto"
    await expect(fan.locator(".result")).to_contain_text(f"{winner} took the last stick.")

    await button(ana, "Rematch").click()
    await expect(beto.locator(".rematch")).to_contain_text("Ana")
    await beto.locator(".rematch .primary").click()
    await sticks_left(12)

    await ana.goto(f"{server.url}/games")
    await ana.locator(f"a[href$='/r/{sala}/replay']").click()
    for left in (12, 9, 6, 3, 2):
        await sticks_left(left, [ana])
        await ana.keyboard.press("ArrowRight")
    await expect(ana.locator(".replay-foot")).to_contain_text(f"{winner} took the last stick.")
