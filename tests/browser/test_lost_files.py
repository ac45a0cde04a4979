"""Whichever request a bad link loses, the page gets there by itself."""

import pytest
from playwright.async_api import expect

from tests.browser.driving import OUTAGE
from tests.harness.pica import seat

LOST = (*OUTAGE, "dynamically imported module", "Event")
NO_WAITING = "setTimeout = ((wait) => (run, ms) => wait(run, ms > 2000 ? ms : ms / 10))(setTimeout)"


@pytest.fixture
async def finished(server, connect):
    ana, beto = await connect(server, "Ana"), await connect(server, "Beto")
    sala = await seat(ana, beto)
    await beto.do("resign", sala=sala)
    return f"{server.url}/r/{sala}"


@pytest.mark.parametrize(
    ("request_", "page_", "sign"),
    [
        ("shell/router.js", "", ".result"),
        ("shell/style.css", "", ".result"),
        ("vendor/socket.io.js", "", ".result"),
        ("pica-y-fija/board.js", "", ".result"),
        ("api/rooms/*/replay?*", "/replay", ".replay-foot"),
    ],
)
async def test_a_lost_request_is_made_again(new_page, finished, request_, page_, sign):
    page = await new_page(
        "Caro", path="/no/page", allow=LOST, script=NO_WAITING, service_workers="block"
    )
    await page.route(f"**/{request_}", lambda route: route.abort(), times=1)
    async with page.expect_event("requestfailed"):
        await page.goto(finished + page_, wait_until="commit")
    await expect(page.locator(sign)).to_be_visible()
    await expect(page.locator("body")).to_have_css("margin", "0px")
