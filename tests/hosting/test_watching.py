"""Metrics and logs."""

import subprocess
import sys

import orjson
from prometheus_client.parser import text_string_to_metric_families

from tests.harness import pica
from tests.harness.client import Client, eventually
from tests.harness.stored import execute, skip_time

TOKEN = "a-token-for-prometheus"


async def test_metrics_are_off_by_default(server):
    assert (await Client(server.url).http("GET", "/metrics"))[0] == 404


def test_a_server_without_metrics_does_not_load_their_library():
    check = "import sys, tertulia.server.serving; sys.exit('prometheus_client' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


async def test_metrics_need_the_token_and_count_play(start_server, connect):
    server = await start_server(metrics_token=TOKEN)
    ana, beto = await connect(server, "Ana"), await connect(server, "Beto")
    await pica.guess(ana, await pica.start(ana, beto))
    for stranger in (Client(server.url), Client(server.url, "ñ" * 20), ana):
        assert (await stranger.http("GET", "/metrics"))[0] == 401

    text = await Client(server.url, TOKEN).get("/metrics")
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    values = {(sample.name, *sample.labels.values()): sample.value for sample in samples}
    assert values["tertulia_entries_total", "pica-y-fija", "moved"] == 3
    assert values["tertulia_connections",] == values["tertulia_players_online",] == 2
    assert values["tertulia_healthy",] == values["tertulia_rooms_in_memory",] == 1
    assert values["tertulia_database_write_seconds_count",] >= 5


async def test_the_log_is_json_and_holds_no_secret_even_after_a_failure(start_server, connect):
    server = await start_server(log_level="info", metrics_token=TOKEN)
    ana, beto = await connect(server, "Ana"), await connect(server, "Beto")
    sala = await pica.start(ana, beto)
    await ana.http("GET", "/socket.io/?EIO=4&transport=polling&sid=a-session-id")
    await server.stop()
    # The error that this causes quotes the text that it could not read.
    broken = orjson.dumps({"kind": "opened", "game": "pica-y-fija", "options": {"length": "zq7"}})
    execute(server.database, "UPDATE entries SET body = :body WHERE seq = 1", body=broken)
    skip_time(server.database, 120)
    await server.start()
    await eventually(lambda: "Could not wake" in server.log)
    await server.stop()

    log = server.take_log()
    lines = [orjson.loads(line) for line in log.splitlines() if line.startswith("{")]
    assert len(lines) == len(log.splitlines()) - 2 * 3, "only the greetings are plain text"
    assert {line["message"] for line in lines} == {
        "Starting",
        "Stopped",
        f"Could not wake room {sala[:2]}****",
    }
    failure = next(line for line in lines if line["level"] == "error")
    assert "in before_opening" in failure["traceback"]
    assert failure["traceback"].endswith("ValidationError")
    for secret in (sala, ana.token, TOKEN, "zq7", "a-session-id"):
        assert secret not in log
