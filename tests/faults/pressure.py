"""Clients that ask too much of a node. Each scenario returns its figures, or raises."""

import asyncio
from contextlib import asynccontextmanager, suppress
from time import monotonic

from tests.faults.crowd import DARTS, PICA, playing
from tests.faults.installation import installation
from tests.faults.line import Dropped
from tests.harness import pica
from tests.harness.client import WAIT_SECONDS, eventually

SLACK_MEGABYTES = 25
"""Caches fill, and the allocator keeps some of what was freed."""
_TOKEN = "a-token-for-the-metrics"


@asynccontextmanager
async def _beside_a_game(postgres):
    """With the default limits. The bystanders must never be refused or timed out."""
    async with (
        installation(postgres, rate_limits="on") as site,
        playing(site, 2, [PICA, DARTS], turn_seconds=WAIT_SECONDS) as bystanders,
    ):
        yield site, bystanders
    assert not bystanders.refusals
    bystanders.figures["longest s for a bystander's move"] = round(bystanders.longest_wait, 2)


async def _sit_down(lines):
    sala = (await lines[0].do("create", game="pica-y-fija", first=0, tiempoTurno=None))["sala"]
    await lines[1].do("join", sala=sala)
    for line, digits in zip(lines, pica.SECRETS, strict=True):
        await line.do("move", sala=sala, id="s", move={"type": "secret", "digits": digits})
    return sala


async def deaf_and_flooding(postgres, rounds):
    """Each round, one client asks for a long game and never reads, and another floods."""
    async with _beside_a_game(postgres) as (site, bystanders):
        url = site.nodes[0].url
        lines = [await (await site.new_guest()).connect(url) for _ in range(2)]
        sala = await _sit_down(lines)
        for turn in range(500):
            guess = {"type": "guess", "digits": "9876"}
            await lines[turn % 2].do("move", sala=sala, id=str(turn), move=guess)
        before, peak = site.megabytes(), 0
        for _ in range(rounds):
            deaf, flooder = [await (await site.new_guest()).connect(url) for _ in range(2)]
            deaf.wire._writer.transport.pause_reading()
            pestering = asyncio.gather(_pester(deaf, sala, 0.02), _pester(flooder, sala, 0))
            while not pestering.done():
                peak = max(peak, site.megabytes())
                await asyncio.wait([pestering], timeout=0.05)
            await pestering
        assert peak < before + 2 * SLACK_MEGABYTES
    return {"clients dropped": 2 * rounds, "MB before": before, "peak": peak, **bystanders.figures}


async def _pester(line, sala, pause):
    """Until the server hangs up. Answering pings blindly leaves it no other ground to."""
    with suppress(Dropped):
        async with asyncio.timeout(2 * WAIT_SECONDS):
            while True:
                for _ in range(20):
                    await line.send(f'421["watch",{{"sala":"{sala}"}}]')
                await line.send("3")
                await asyncio.sleep(pause)
    line.hang_up()


async def stampede(postgres, clients, rounds):
    """All are in games. They vanish together, and come back together."""
    async with _beside_a_game(postgres) as (site, bystanders):
        url, few_at_once = site.nodes[0].url, asyncio.Semaphore(10)

        async def arrive_in_pair():
            async with few_at_once:
                guests = [await site.new_guest() for _ in range(2)]
                lines = [await guest.connect(url) for guest in guests]
                sala = await _sit_down(lines)
                return [(guest, sala, line) for guest, line in zip(guests, lines, strict=True)]

        async def come_back(guest, sala):
            while True:
                with suppress(Dropped):
                    line = await guest.connect(url)
                    await line.do("join", sala=sala)
                    return guest, sala, line
                await asyncio.sleep(1)

        pairs = await asyncio.gather(*(arrive_in_pair() for _ in range(clients // 2)))
        herd = [member for pair in pairs for member in pair]
        megabytes, seconds, bystanders.longest_wait = [site.megabytes()], [], 0
        for _ in range(rounds):
            began = monotonic()
            for *_, line in herd:
                line.hang_up()
            async with asyncio.timeout(4 * WAIT_SECONDS):
                herd = await asyncio.gather(*(come_back(guest, sala) for guest, sala, _ in herd))
            seconds.append(round(monotonic() - began, 1))
            await bystanders.plays_on()
            megabytes.append(site.megabytes())
        for *_, line in herd:
            line.hang_up()
        assert megabytes[-1] < 1.25 * megabytes[len(megabytes) // 2], megabytes
    figures = {"clients": clients, "s until all were back": seconds, "MB, by round": megabytes}
    return {**figures, **bystanders.figures}


async def many_games(postgres, games, tables=50):
    """Whole games without a pause, with new players and connections every twenty."""
    async with installation(postgres, metrics_token=_TOKEN) as site:
        played, megabytes = 0, []

        async def play_twenty():
            nonlocal played
            nodes = (site.nodes[0], site.nodes[-1])
            lines = [await (await site.new_guest()).connect(node.url) for node in nodes]
            for _ in range(20):
                win = {"type": "guess", "digits": pica.SECRETS[1]}
                await lines[0].do("move", sala=await _sit_down(lines), id="w", move=win)
                played += 1
                if played % (games // 10) == 0:
                    megabytes.append(site.megabytes())
            for line in lines:
                line.hang_up()

        async def keep_playing():
            for _ in range(games // tables // 20):
                await play_twenty()

        async def nothing_is_left():
            texts = [await site.metrics(node, _TOKEN) for node in site.nodes]
            gauges = ("rooms_in_memory", "connections", "players_online")
            return all(f"\ntertulia_{gauge} 0.0\n" in text for gauge in gauges for text in texts)

        began = monotonic()
        await asyncio.gather(*(keep_playing() for _ in range(tables)))
        seconds = round(monotonic() - began)
        await eventually(nothing_is_left)
    assert megabytes[-1] < megabytes[1] + SLACK_MEGABYTES, megabytes
    return {"games": played, "s": seconds, "MB, by tenth": megabytes}
