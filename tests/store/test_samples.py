"""Every release opens what every earlier one stored. make_sample.py keeps the samples."""

import gzip

import orjson
import pytest

from tertulia.server.hosting import backups
from tertulia.server.settings import Settings
from tests.harness.client import Client
from tests.store.make_sample import SAMPLES


def as_far_as(answer, kept):
    """Leaves out the fields that later releases added."""
    if isinstance(answer, dict) and isinstance(kept, dict):
        return {key: as_far_as(answer[key], kept[key]) for key in kept.keys() & answer.keys()}
    if isinstance(answer, list) and isinstance(kept, list) and len(answer) == len(kept):
        return [*map(as_far_as, answer, kept)]
    return answer


@pytest.mark.parametrize("name", sorted(file.stem for file in SAMPLES.glob("*.zip")))
async def test_a_kept_sample_opens_unchanged_and_plays_on(name, database, start_server, tmp_path):
    kept = orjson.loads(gzip.decompress((SAMPLES / f"{name}.json.gz").read_bytes()))
    settings = Settings(data=tmp_path / "data", database=database)
    backups.restore(settings, SAMPLES / f"{name}.zip", replace=False)
    server = await start_server(database=database)

    seen = set()
    for token, path, before in kept["answers"]:
        assert as_far_as(await Client(server.url, token).get(path), before) == before, path
        seen.add((before.get("game"), before.get("status")))
    games = ("pica-y-fija", "scrabble", "darts")
    assert seen >= {(game, status) for game in games for status in ("playing", "finished")}

    assert (await Client(server.url).http("POST", "/api/logins", json=kept["login"]))[0] == 200
    for token, sala, move in kept["next_moves"]:
        player = await Client(server.url, token).connect()
        await player.do("move", sala=sala, id="after-the-upgrade", move=move)
        await player.close()
