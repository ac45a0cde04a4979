"""The files on the "adding a game" page make a whole game, with no change to the server."""

import re
import shutil
from pathlib import Path

from playwright.async_api import expect

from tests.browser.driving import button, join_room, open_room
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


async def test_nim_gets_rooms_timers_spectators_and_replay(tmp_path, start_server, new_page):
    install_nim(tmp_path / "source")
    server = await start_server(command=("env", f"PYTHONPATH={tmp_path / 'source'}", COMMAND))
    ana, beto, fan = [await new_page(name, on=server) for name in ("Ana", "Beto", "Cleo")]
    await expect(ana.get_by_text("Take the last stick.")).to_be_visible()
    sala = await open_room(ana, "nim", options={"sticks": 6}, first=0, tiempoTurno=600)
    await join_room(beto, sala)
    await join_room(fan, sala)
    await button(ana, "Take 3").click()
    await expect(fan.locator(".nim")).to_contain_text("Sticks: 3")
    stored.skip_time(server.database, 601)
    await button(ana, "Take 3").click()
    await expect(ana.get_by_text("Only 2 left.")).to_be_visible()
    await button(ana, "Take 2").click()
    await expect(fan.get_by_text("Ana took the last stick.").first).to_be_attached()
