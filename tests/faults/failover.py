"""A node's death as players see it: the real page in Chromium, behind the real proxy."""

import asyncio
import tempfile
from pathlib import Path
from time import monotonic

from playwright.async_api import expect

from tests.browser import pica
from tests.faults.installation import installation
from tests.harness.chromium import running_chromium
from tests.harness.proxies import running_proxy

_TOKEN = "a-token-for-the-metrics"
_SETTLE_SECONDS = 2.5
"""For the proxy to trust a restarted node again."""


async def in_browsers(postgres, configure, kills):
    """Times from `kill -9` until a guess typed just afterwards is on the opponent's screen."""
    with tempfile.TemporaryDirectory() as folder:
        async with (
            installation(postgres, metrics_token=_TOKEN) as site,
            running_proxy(configure, Path(folder) / "proxy", site.nodes) as proxy,
            running_chromium() as browser,
        ):
            pages = [await _guest_page(browser, proxy.url, name) for name in ("Ana", "Beto")]
            await pica.start(*pages, tiempoTurno=60)
            seconds = []
            for turn in range(kills):
                node = await _node_in_use(site)
                mover, opponent = pages[turn % 2], pages[1 - turn % 2]
                began = monotonic()
                await node.kill()
                await pica.enter(mover, "9876")
                await pica.rows(opponent).nth(turn).wait_for()
                seconds.append(round(monotonic() - began, 2))
                await node.start()
                await asyncio.sleep(_SETTLE_SECONDS)
            for page in pages:
                await expect(pica.rows(page)).to_have_count(kills)
    return {"kills": kills, "s from a kill to the next guess on screen": sorted(seconds)}


async def _guest_page(browser, url, name):
    context = await browser.new_context(ignore_https_errors=True, reduced_motion="reduce")
    await context.request.post(f"{url}/api/guests", data={"name": name})
    page = await context.new_page()
    await page.goto(url)
    await page.locator("main").wait_for()
    return page


async def _node_in_use(site):
    for node in site.nodes:
        if "\ntertulia_connections 0.0\n" not in await site.metrics(node, _TOKEN):
            return node
    raise AssertionError("No browser is connected")
