import pytest

from tests.harness import pica

CHANGES = ("result", "state", "turn", "finished")


def timeless(events):
    return [
        [name, {field: value for field, value in body.items() if field != "remainingMs"}]
        for name, body in events
        if name in CHANGES
    ]


async def pica_y_fija(ana, beto, sala):
    await pica.pick_secrets(ana, beto, sala)
    await pica.guess(ana, sala)


async def scrabble(ana, beto, sala):
    rack = (await ana.snapshot(sala))["state"]["rack"]
    await ana.move(sala, type="exchange", tiles=rack[:3])
    await beto.move(sala, type="pass")


async def darts(ana, beto, sala):
    """Long enough for a second page."""
    for _ in range(18):
        for player in (ana, beto):
            for _ in range(3):
                await player.move(sala, type="dart", bed="MISS")
    await ana.move(sala, type="dart", bed="T20")
    await ana.move(sala, type="undo")


@pytest.mark.parametrize("play", [pica_y_fija, scrabble, darts])
async def test_a_replay_tells_each_viewer_what_they_were_told_live(server, connect, play):
    viewers = ana, beto, caro = [await connect(server) for _ in range(3)]
    sala = await pica.seat(ana, beto, game=play.__name__.replace("_", "-"))
    await caro.do("watch", sala=sala)
    await play(ana, beto, sala)
    assert (await ana.http("GET", f"/api/rooms/{sala}/replay"))[1]["code"] == "not_finished"
    await beto.do("resign", sala=sala)
    await ana.do("rematch", sala=sala)

    for viewer in viewers:
        await viewer.expect("finished")
        start = await viewer.expect("salaLista")
        first, second = [await viewer.get(f"/api/rooms/{sala}/replay?page={n}") for n in (0, 1)]
        assert first["snapshot"]["state"] == start["state"]
        steps = first["steps"] + second["steps"]
        live = [event for event in timeless(viewer.events) if event[1]["seq"] > start["seq"]]
        assert timeless(event for step in steps for event in step) == live
        assert first["total"] == len(steps)
        if play is darts:
            assert len(second["snapshot"]["history"]) == first["size"]
