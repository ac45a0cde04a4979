"""Playing Scrabble on the page, by mouse, finger and keyboard."""

import re
from collections import Counter

from playwright.async_api import expect

from tests.browser.driving import PHONE, button, call, join_room, open_room, room_code
from tests.harness.client import Client

TOUCH_PHONE = {"viewport": PHONE, "has_touch": True, "is_mobile": True}


def square(page, name):
    return page.locator(f'[data-row="{int(name[1:]) - 1}"][data-col="{ord(name[0]) - 65}"]')


def name_of(tile):
    return f"{chr(65 + tile['col'])}{tile['row'] + 1}"


def slots(page):
    return page.locator(".scr-rack .scr-slot")


def racked(page, letter):
    label = re.compile("^blank" if letter == "?" else f"^{letter},")
    return page.locator(".scr-rack").get_by_role("button", name=label).first


def status(page):
    return page.locator(".scr-status")


async def rack(page):
    """By slot, with "_" for a tile that lies on the board."""
    return await slots(page).evaluate_all(
        "all => all.map(slot => slot.querySelector('b') ? slot.querySelector('b').textContent"
        " || '?' : '_')"
    )


async def laid(page):
    """The tiles laid out, by square. A blank is in lower case."""
    found = await page.locator(".scr-grid .laid").evaluate_all(
        "all => all.map(tile => [tile.parentNode.ariaLabel.split(',')[0],"
        " tile.querySelector('b').textContent, tile.matches('.blank')])"
    )
    return {name: letter.lower() if blank else letter for name, letter, blank in found}


async def view(page):
    origin = page.url.split("/r/")[0]
    return await (await page.request.get(f"{origin}/api/rooms/{room_code(page)}")).json()


async def send_move(page, **move):
    """Plays as this page's player, but behind the page's back."""
    fields = {"sala": room_code(page), "id": f"t{(await view(page))['seq']}", "move": move}
    answer = await call(page, "shell/socket.js", "send", "move", fields)
    assert answer["ok"], answer


async def start(first, *others, **create):
    seats = [{"kind": "me"}] + [{"kind": "open"}] * len(others)
    sala = await open_room(first, "scrabble", **{"first": 0, "seats": seats, **create})
    for page in others:
        await join_room(page, sala)
    for page in (first, *others):
        await expect(slots(page)).to_have_count(7)


async def start_alone(page, letters, **options):
    """A solo game, where swaps are free, with exactly these seven tiles in some order."""
    origin = page.url.rstrip("/")
    (cookie,) = await page.context.cookies()
    player = await Client(origin, cookie["value"]).connect()
    made = await player.do("create", game="scrabble", options=options, seats=[{"kind": "me"}])
    state = (await player.expect("salaLista"))["state"]
    while spare := Counter(state["rack"]) - Counter(letters):
        await player.move(made["sala"], type="exchange", tiles=[*spare.elements()])
        state = (await player.expect("result"))["state"]
    await player.close()
    await page.goto(f"{origin}/r/{made['sala']}")
    await expect(slots(page)).to_have_count(7)


async def middle(target, x=0.5, y=0.5):
    box = await target.bounding_box()
    return {"x": box["x"] + box["width"] * x, "y": box["y"] + box["height"] * y}


async def drag(source, target, x=0.5, y=0.5):
    """With the mouse, to a point given in parts of the target's size."""
    mouse = source.page.mouse
    await mouse.move(**await middle(source))
    await mouse.down()
    await mouse.move(**await middle(target, x, y), steps=2)
    await mouse.up()


async def touch(page, *paths):
    """Real touch input. Each path is where one finger goes down, and where it lifts."""
    session = await page.context.new_cdp_session(page)
    for part in (0, 0.25, 0.5, 0.75, 1):
        points = [{k: a[k] + (b[k] - a[k]) * part for k in "xy"} for a, b in paths]
        kind = "touchMove" if part else "touchStart"
        await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await session.detach()


async def swipe(source, target, x=0.5, y=0.5):
    await touch(source.page, (await middle(source), await middle(target, x, y)))


async def lay_by(put, page, tiles):
    """`put(tile, square)` moves one tile."""
    for tile in tiles:
        await put(
            racked(page, "?" if tile["blank"] else tile["letter"]), square(page, name_of(tile))
        )
        if tile["blank"]:
            await button(page.get_by_role("dialog"), tile["letter"]).click()


async def lay_by_keyboard(page, tiles):
    tiles = sorted(tiles, key=lambda tile: (tile["row"], tile["col"]))
    await page.keyboard.press("ArrowUp")
    cursor = await page.get_by_role("grid").get_attribute("aria-activedescendant")
    rows, cols = tiles[0]["row"] + 1 - int(cursor[5:]), tiles[0]["col"] + 65 - ord(cursor[4])
    keys = (
        ["ArrowDown"] * rows + ["ArrowUp"] * -rows + ["ArrowRight"] * cols + ["ArrowLeft"] * -cols
    )
    keys += ["Space"] * (tiles[0]["row"] != tiles[-1]["row"])
    keys += [f"Shift+{t['letter']}" if t["blank"] else t["letter"].lower() for t in tiles]
    for key in keys:
        await page.keyboard.press(key)
