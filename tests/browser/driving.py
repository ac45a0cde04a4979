"""What tests of any game do with a page."""

from pathlib import Path

import pytest

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
OUTAGE = ("net::ERR_", "WebSocket connection to")
"""For `allow`: what Chromium logs while the server is out of reach."""
REFUSED = ("the server responded with a status of 4",)
"""For `allow`: what Chromium logs when the HTTP API refuses."""

# After `stall()` the page's messages wait. `resume()` lets them go, and `drop()` lets them go but
# breaks the connection before their answers come. After `deafen()` no answer is heard.
SLOW_LINK = """{
    const send = WebSocket.prototype.send;
    let socket, held = null;
    WebSocket.prototype.send = function (data) {
        socket = this;
        held ? held.push(data) : send.call(this, data);
    };
    window.stall = () => { held = []; };
    window.resume = () => { for (const data of held) send.call(socket, data); held = null; };
    window.deafen = () => { socket.onmessage = null; };
    window.drop = () => { resume(); socket.close(); };
}"""

_AXE = Path(__file__).parents[2] / "tools/node_modules/axe-core/axe.min.js"
_CALL = """async ([module, name, ...values]) => {
    const version = document.documentElement.dataset.version;
    const address = new URL(`static/${version}/${module}`, document.baseURI);
    return (await import(address))[name](...values);
}"""


async def call(page, module, name, *values):
    """Calls a function of the running client."""
    return await page.evaluate(_CALL, [module, name, *values])


def room_code(page):
    return page.url.split("/r/")[1][:6]


async def another_tab(page):
    """The same address in the same browser. `page` may be closed."""
    tab = await page.context.new_page()
    await tab.goto(page.url)
    return tab


async def open_room(page, game, **fields):
    """Creates a room with these fields of the `create` command, goes to it, and gives its code."""
    assert await call(page, "shell/rooms.js", "createRoom", {"game": game, **fields}) is None
    await page.locator(".room, .gathering").wait_for()
    return room_code(page)


async def join_room(page, sala):
    """Takes a seat, or watches if there is none."""
    assert await call(page, "shell/rooms.js", "joinRoom", sala) is None
    await page.locator(".room, .gathering").wait_for()


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


async def resign(page):
    await button(page, "Menu").click()
    await button(page, "Resign").click()
    await button(page.get_by_role("dialog", name="Resign this game?"), "Resign").click()


async def assert_accessible(page):
    """axe-core finds nothing serious, and nothing makes the page scroll sideways."""
    if not _AXE.exists():
        pytest.skip("Install Node.js and run `npm ci` in tools/")
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_AXE.read_text())
    found = await page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")
    serious = [
        (violation["id"], node["html"], node["failureSummary"])
        for violation in found["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, serious
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
