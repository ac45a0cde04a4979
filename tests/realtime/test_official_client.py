import json
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent


def test_the_official_client_plays_with_its_default_settings(server):
    if not (shutil.which("node") and (HERE / "../../tools/node_modules/socket.io-client").exists()):
        pytest.skip("Install Node.js, then run `npm ci` in tools/")
    command = ["node", HERE / "official_client.mjs", server.url]
    report = json.loads(subprocess.run(command, check=True, capture_output=True, timeout=60).stdout)
    results = [body for event, body in report["told"] if event == "result"]
    clues = [(r["jugadorId"], r["turno"], r["intento"], r["picas"], r["fijas"]) for r in results]
    assert clues == [(0, 1, "5687", 2, 2), (1, 1, "4321", 4, 0), (0, 2, "5678", 0, 4)]
    assert [body["winners"] for event, body in report["told"] if event == "finished"] == [[0]]
    assert report["burst"] == [{"ok": True}] * 40
    assert report["binary"]["code"] == "bad_request"
