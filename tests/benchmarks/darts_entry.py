"""Whether a dart costs more in leg 35 of a match than in leg 1.

Usage: python -m tests.benchmarks.darts_entry

Both legs get the same darts, in turns, so that a busy machine slows both alike. Each run stops one
dart short of winning the leg, and is then undone.
"""

import asyncio
import json
import shutil
import time
from statistics import median
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from tests.browser.driving import PHONE
from tests.games.darts.oche import Oche
from tests.harness.client import Client
from tests.harness.process import ServerProcess

OPTIONS = {"mode": "x01", "legs": 19}
LEG = ("T20 S20 S20 S20 S5 S1 " * 4 + "S20 S1 S20 S1 S1 S1 S20 S20 D10").split()
RUN = LEG[:-1]
TYPE_AND_SEE = """async (beds) => {
    const scores = document.querySelector(".darts-scores");
    const figures = [...scores.querySelectorAll(".darts-score")];
    const shown = () => figures.map((figure) => figure.textContent).join();
    for (const bed of beds) {
        const before = shown();
        const drawn = new Promise((resolve) => {
            const check = () => shown() !== before && resolve(observer.disconnect());
            const observer = new MutationObserver(check);
            observer.observe(scores, { subtree: true, characterData: true, childList: true });
        });
        for (const key of [...bed, "Enter"]) {
            document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        }
        await drawn;
        await new Promise(requestAnimationFrame);
    }
}"""


def report(what, times):
    early, late = (median(each) * 1000 for each in times)
    print(f"{what}: {early:.3f} ms in leg 1, {late:.3f} ms in leg 35, ratio {late / early:.2f}")


def in_the_rules():
    oche, times = Oche(**OPTIONS), ([], [])
    legs = oche.state, oche.throw(" ".join(LEG * 34)).state
    assert oche["leg"] == 35
    for _ in range(200):
        for leg, taken in zip(legs, times, strict=True):
            oche.state, started = leg, time.process_time()
            for bed in RUN:
                json.dumps(oche.send("dart", bed=bed).view)
            taken.append((time.process_time() - started) / len(RUN))
    report("Rules and view, CPU", times)


async def throw(client, sala, beds):
    times = []
    for bed in beds:
        started = time.perf_counter()
        await client.move(sala, type="dart", bed=bed)
        times.append(time.perf_counter() - started)
    return times


async def compare(what, client, rooms, run, rounds):
    times = ([], [])
    for _ in range(rounds):
        for sala, taken in zip(rooms, times, strict=True):
            taken += await run(sala)
            for _ in RUN:
                await client.move(sala, type="undo")
    report(what, times)


async def through_the_server(server, browser):
    client = await (await Client(server.url).become_guest("Ana")).connect()
    table = {"game": "darts", "options": OPTIONS, "seats": [{"kind": "me"}] * 2, "first": 0}
    rooms = [(await client.do("create", **table))["sala"] for _ in range(2)]
    await throw(client, rooms[1], LEG * 34)
    await compare(
        "Move to acknowledgement", client, rooms, lambda sala: throw(client, sala, RUN), 10
    )

    page = await browser.new_page(viewport=PHONE)
    await page.context.add_cookies([{"name": "tertulia", "value": client.token, "url": server.url}])

    devtools = await page.context.new_cdp_session(page)

    async def busy_seconds():
        metrics = (await devtools.send("Performance.getMetrics"))["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    async def in_the_page(sala):
        await page.goto(f"{server.url}/r/{sala}")
        await page.locator(".darts-pad:enabled").wait_for()
        await devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        started = await busy_seconds()
        await page.evaluate(TYPE_AND_SEE, RUN)
        taken = await busy_seconds() - started
        await devtools.send("Performance.disable")
        return [taken / len(RUN)]

    await compare("The page, key press to new score, CPU", client, rooms, in_the_page, 3)
    await client.close()


async def main():
    in_the_rules()
    with TemporaryDirectory() as folder:
        server = await ServerProcess(folder).start()
        try:
            async with async_playwright() as playwright:
                browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
                await through_the_server(server, browser)
        finally:
            await server.stop()


if __name__ == "__main__":
    asyncio.run(main())
